package gcas.cli;

import gcas.cli.options.Subcommand;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code gcas completion}. */
@Command(
    description = "Print a script that completes commands and options in bash and zsh.",
    footer = {"", "Example: source <(gcas completion)"})
final class CompletionCommand extends Subcommand {
  @Override
  protected Summary execute(Terminal terminal) {
    // Picocli would offer no file for a scenario or a log, since those may be other things too.
    String script =
        AutoComplete.bash("gcas", Main.withEverySubcommand())
            .replace("compopt +o default", "compopt -o default");
    Summary summary = new Summary().put("script", script);
    script.lines().forEach(summary::line);
    return summary;
  }
}
