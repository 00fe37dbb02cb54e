package gcas.cli.server;

import com.fasterxml.jackson.databind.JsonNode;
import gcas.io.BadInputException;
import gcas.scenarios.Scenario;
import java.util.ArrayList;
import java.util.List;

/** Loads the scenarios that requests name or hold. */
final class ServedScenarios {
  private final boolean allowCode;

  ServedScenarios(boolean allowCode) {
    this.allowCode = allowCode;
  }

  /** The request's scenario, with these overrides and then its own. */
  Scenario of(Request request, List<String> first) {
    JsonNode source = request.get("scenario").orElseThrow(() -> request.missing("scenario"));
    List<String> overrides = new ArrayList<>(first);
    overrides.addAll(request.overrides());
    request.whole("seed").ifPresent(seed -> overrides.add("seed=" + seed));
    return find(
        request, source.isTextual() ? source.asText() : source + "\n", overrides, allowCode);
  }

  /** A source with a line break in it is the scenario's own text. */
  Scenario find(Request request, String source, List<String> overrides, boolean wantsCode) {
    if (wantsCode && !allowCode) {
      throw new BadInputException("a command may have --allow-code only under serve --allow-code");
    }
    Scenario scenario =
        source.contains("\n")
            ? Scenario.parse(source, "scenario", wantsCode).with(overrides)
            : Scenario.load(source, overrides, wantsCode);
    // Supplying policies reads the scenario again, which would slow down every other request.
    return request.texts("policies").orElse(List.of()).isEmpty()
        ? scenario
        : scenario.withPolicies(request.policies());
  }
}
