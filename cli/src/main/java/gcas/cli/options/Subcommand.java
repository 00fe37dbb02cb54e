package gcas.cli.options;

import gcas.cli.output.ExitStatus;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.BadInputException;
import gcas.io.Log;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * What every subcommand shares. To add one, extend this class, give it a {@code @Command} with a
 * description, and list it in {@code Main}.
 */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
public abstract class Subcommand {
  @Option(names = "--json", order = 1000, description = "Print only the summary, as JSON.")
  public boolean json;

  @Option(
      names = "--verbose",
      order = 1001,
      description = "Tell on standard error what is being done, and why.")
  boolean verbose;

  @Option(
      names = {"-h", "--help"},
      order = 1002,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Does the work. Bad input is thrown as a {@link BadInputException}. */
  protected abstract Summary execute(Terminal terminal);

  /** Does the work, and leaves it to the caller to show the summary. */
  public final Summary summaryIn(Terminal terminal) {
    if (verbose) {
      Log.turnOn();
    }
    Runtime runtime = Runtime.getRuntime();
    Log.debug(
        "Java {}, {} cores, at most {} MiB",
        Runtime.version(),
        runtime.availableProcessors(),
        runtime.maxMemory() >> 20);
    return execute(terminal);
  }

  public final ExitStatus runIn(Terminal terminal) {
    Summary summary = summaryIn(terminal);
    terminal.out().print(json ? summary.json() : summary.text());
    if (terminal.out().checkError()) {
      throw new BadInputException("standard output cannot be written");
    }
    return summary.status();
  }
}
