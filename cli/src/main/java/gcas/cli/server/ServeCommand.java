package gcas.cli.server;

import gcas.cli.options.Subcommand;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code gcas serve}. */
@Command(
    description = "Answer requests from another program, one JSON object a line.",
    footer = {
      "",
      "Example: echo '{\"op\": \"run\", \"scenario\": \"dive\", \"signals\": []}' | gcas serve",
      "The other ops are describe, batch, start, step and reset; see docs/serve.md."
    })
public final class ServeCommand extends Subcommand {
  @Option(
      names = "--allow-code",
      description = "Let scenarios load and run an autopilot from a jar.")
  boolean allowCode;

  @Override
  protected Summary execute(Terminal terminal) {
    new Server(allowCode, terminal).serve();
    json = false; // The replies were the output.
    return new Summary();
  }
}
