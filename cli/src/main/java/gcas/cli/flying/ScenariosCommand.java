package gcas.cli.flying;

import gcas.cli.options.Subcommand;
import gcas.cli.output.Failures;
import gcas.cli.output.Json;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.scenarios.ShippedScenarios;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code gcas scenarios}. */
@Command(
    description = "List the shipped scenarios, or copy one out to edit.",
    footer = {"", "Example: gcas scenarios dive my-dive.yaml"})
public final class ScenariosCommand extends Subcommand {
  /** What a shell offers where a scenario is expected. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ShippedScenarios.names().iterator();
    }
  }

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "NAME",
      completionCandidates = Names.class,
      description = "The scenario to copy. Without it, all are listed.")
  @Nullable String name;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "TO",
      description = "A new .yaml file, or a folder. By default, NAME.yaml here.")
  Path destination = Path.of("");

  @Override
  protected Summary execute(Terminal terminal) {
    return name == null ? list() : copy(name.toLowerCase(Locale.ROOT));
  }

  private static Summary list() {
    List<String> names = ShippedScenarios.names();
    Summary summary = new Summary().line("Shipped scenarios:");
    names.forEach(each -> summary.row(each, ShippedScenarios.description(each)));
    return summary
        .line("Fly one with 'gcas run NAME', or copy it to edit with 'gcas scenarios NAME'.")
        .put(
            "scenarios",
            names.stream()
                .map(
                    each ->
                        Json.object(
                            "name", each, "description", ShippedScenarios.description(each)))
                .toList());
  }

  private Summary copy(String known) {
    if (!ShippedScenarios.names().contains(known)) {
      throw Failures.unknown("scenario", known, ShippedScenarios.names());
    }
    List<String> written =
        ShippedScenarios.copy(known, destination).stream().map(Path::toString).toList();
    return new Summary().put("files", written).line("Wrote " + String.join(", ", written));
  }
}
