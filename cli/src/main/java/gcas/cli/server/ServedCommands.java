package gcas.cli.server;

import gcas.cli.flying.ScenarioChanges;
import gcas.cli.options.Subcommand;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.BadInputException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;

/** The server's op that runs any command, as the command line would. */
final class ServedCommands {
  private final ServedScenarios scenarios;
  private final Function<String[], CommandLine> parser;
  private final Terminal terminal;

  ServedCommands(
      ServedScenarios scenarios, Function<String[], CommandLine> parser, Terminal server) {
    this.scenarios = scenarios;
    this.parser = parser;
    // The server's own input and output carry the requests and replies.
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
    terminal =
        new Terminal(InputStream.nullInputStream(), nowhere, server.err(), server.interactive());
  }

  Summary command(Request request) {
    request.allow("args", "set");
    List<String> args = new ArrayList<>(request.texts("args").orElse(List.of()));
    if (args.isEmpty()) {
      throw new BadInputException("the op command needs args, such as [\"run\", \"dive\"]");
    }
    args.addAll(1, request.overrides().stream().map(change -> "--set=" + change).toList());
    CommandLine line = parser.apply(args.toArray(String[]::new));
    if (line.isUsageHelpRequested()) {
      return reply(new Summary(), line.getUsageMessage(Ansi.OFF));
    }
    Subcommand command = line.getCommand();
    if (command instanceof ServeCommand) {
      throw new BadInputException("a server cannot run serve");
    }
    for (Object mixin : line.getMixins().values()) {
      if (mixin instanceof ScenarioChanges changes) {
        changes.finder =
            (source, overrides, code) -> scenarios.find(request, source, overrides, code);
      }
    }
    Summary summary = command.summaryIn(terminal);
    return reply(summary, summary.text());
  }

  private static Summary reply(Summary summary, String text) {
    return new Summary()
        .put("status", summary.status().code())
        .put("summary", summary.values())
        .put("text", text);
  }
}
