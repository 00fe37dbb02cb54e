package gcas.cli.server;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import gcas.cli.output.Failures;
import gcas.cli.output.Json;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.FileErrors;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Answers each line of standard input with a line on standard output, whatever goes wrong. */
final class Server {
  private final Terminal terminal;
  private final Map<String, Function<Request, Summary>> ops = new LinkedHashMap<>();

  Server(boolean allowCode, Function<String[], CommandLine> parser, Terminal terminal) {
    this.terminal = terminal;
    ServedScenarios scenarios = new ServedScenarios(allowCode);
    ServedFlights flights = new ServedFlights(scenarios);
    ServedSteps steps = new ServedSteps(scenarios);
    ServedRates rates = new ServedRates(scenarios);
    ops.put("describe", flights::describe);
    ops.put("run", flights::run);
    ops.put("batch", flights::batch);
    ops.put("start", steps::start);
    ops.put("step", steps::step);
    ops.put("reset", steps::reset);
    ops.put("stop", steps::stop);
    ops.put("rates", rates::rates);
    ops.put("jacobians", rates::jacobians);
    ops.put("command", new ServedCommands(scenarios, parser, terminal)::command);
  }

  /** Returns at the end of the input, or when nobody reads the replies any more. */
  void serve() {
    Lines lines = new Lines(terminal.in());
    try {
      JsonGenerator out = Json.compact(new BufferedOutputStream(terminal.out(), 1 << 16));
      while (!terminal.out().checkError() && lines.hasNext()) {
        Map<String, @Nullable Object> reply = answer(lines);
        if (!reply.isEmpty()) {
          Json.write(reply, out);
          out.writeRaw('\n');
          out.flush();
        }
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead("standard input", e);
    }
  }

  /** The reply is empty for a blank line. */
  private Map<String, @Nullable Object> answer(Lines lines) throws IOException {
    Map<String, @Nullable Object> reply = new LinkedHashMap<>();
    try {
      Optional<Request> request = Request.parse(lines.next());
      if (request.isPresent()) {
        request.get().get("id").map(Server::plain).ifPresent(id -> reply.put("id", id));
        Summary summary = perform(request.get(), lines);
        reply.put("ok", true);
        reply.putAll(summary.values());
      }
    } catch (RuntimeException | Error failure) {
      reply.put("ok", false);
      reply.put("error", Failures.explain(failure, terminal.err()));
      reply.put("status", Failures.status(failure).code());
    }
    return reply;
  }

  private Summary perform(Request request, Lines lines) {
    ClientPolicies policies =
        new ClientPolicies(request.texts("policies").orElse(List.of()), lines, terminal.out());
    request.offer(policies);
    try {
      return op(request).apply(request);
    } catch (RuntimeException | Error failure) {
      policies.withdraw();
      throw failure;
    }
  }

  private Function<Request, Summary> op(Request request) {
    String name = request.text("op").orElseThrow(() -> request.missing("op"));
    Function<Request, Summary> op = ops.get(name);
    if (op == null) {
      throw Failures.unknown("op", name, ops.keySet());
    }
    return op;
  }

  private static Object plain(JsonNode id) {
    return id.isNumber() ? id.numberValue() : Request.yaml(id);
  }
}
