package gcas.cli.server;

import gcas.cli.options.Subcommand;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code gcas serve}. */
@Command(
    description = "Answer requests from another program, one JSON object a line.",
    footer = {
      "",
      "Example: echo '{\"op\": \"run\", \"scenario\": \"dive\", \"signals\": []}' | gcas serve",
      "docs/serve.md has the other ops, and docs/python.md the Python package that sends them."
    })
public final class ServeCommand extends Subcommand {
  @Option(
      names = "--allow-code",
      description = "Let scenarios load and run an autopilot from a jar.")
  boolean allowCode;

  @Option(
      names = "--owner",
      paramLabel = "PID",
      description = "End with the process that started this one, even in the middle of a request.")
  @Nullable Long owner;

  private @Nullable Function<String[], CommandLine> parser;

  /** Takes what reads a command line, from the class that knows all the commands. */
  public void parseCommandsWith(Function<String[], CommandLine> parser) {
    this.parser = parser;
  }

  @Override
  protected Summary execute(Terminal terminal) {
    if (owner != null) {
      OwnerWatch.start(owner);
    }
    new Server(allowCode, Objects.requireNonNull(parser), terminal).serve();
    json = false; // The replies were the output.
    return new Summary();
  }
}
