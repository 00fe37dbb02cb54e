package gcas.cli;

import gcas.cli.campaigns.AdaptCommand;
import gcas.cli.campaigns.BatchCommand;
import gcas.cli.campaigns.BatchRunner;
import gcas.cli.campaigns.CompareCommand;
import gcas.cli.campaigns.EnvelopeCommand;
import gcas.cli.campaigns.EstimateCommand;
import gcas.cli.campaigns.FalsifyCommand;
import gcas.cli.campaigns.PaperCommand;
import gcas.cli.campaigns.ProveCommand;
import gcas.cli.campaigns.Rehearsal;
import gcas.cli.campaigns.RerunCommand;
import gcas.cli.design.LinearizeCommand;
import gcas.cli.design.LqrCommand;
import gcas.cli.design.TrimCommand;
import gcas.cli.flying.CheckCommand;
import gcas.cli.flying.RunCommand;
import gcas.cli.flying.ScenariosCommand;
import gcas.cli.learning.IdentifyCommand;
import gcas.cli.learning.MonitorCommand;
import gcas.cli.learning.ReviewCommand;
import gcas.cli.learning.SmoothCommand;
import gcas.cli.learning.SurrogateCommand;
import gcas.cli.learning.WindCommand;
import gcas.cli.options.Subcommand;
import gcas.cli.output.ExitStatus;
import gcas.cli.output.Failures;
import gcas.cli.output.Terminal;
import gcas.cli.server.ServeCommand;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The entry point, and the list of subcommands. */
@Command(
    name = "gcas",
    description = "Flies, monitors and verifies F-16 ground-collision-avoidance scenarios.",
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    usageHelpWidth = 100,
    footer = {"", "Start with 'gcas run dive'. 'gcas COMMAND --help' lists a command's options."})
public final class Main {
  private Main() {}

  static Map<String, Class<? extends Subcommand>> subcommands() {
    Map<String, Class<? extends Subcommand>> all = new LinkedHashMap<>();
    all.put("run", RunCommand.class);
    all.put("scenarios", ScenariosCommand.class);
    all.put("batch", BatchCommand.class);
    all.put("rerun", RerunCommand.class);
    all.put("compare", CompareCommand.class);
    all.put("falsify", FalsifyCommand.class);
    all.put("prove", ProveCommand.class);
    all.put("estimate", EstimateCommand.class);
    all.put("envelope", EnvelopeCommand.class);
    all.put("monitor", MonitorCommand.class);
    all.put("adapt", AdaptCommand.class);
    all.put("paper", PaperCommand.class);
    all.put("check", CheckCommand.class);
    all.put("review", ReviewCommand.class);
    all.put("trim", TrimCommand.class);
    all.put("linearize", LinearizeCommand.class);
    all.put("lqr", LqrCommand.class);
    all.put("serve", ServeCommand.class);
    all.put("identify", IdentifyCommand.class);
    all.put("smooth", SmoothCommand.class);
    all.put("surrogate", SurrogateCommand.class);
    all.put("wind", WindCommand.class);
    all.put("completion", CompletionCommand.class);
    return all;
  }

  static CommandLine withEverySubcommand() {
    CommandLine line = new CommandLine(CommandSpec.forAnnotatedObject(new Main()));
    subcommands().forEach(line::addSubcommand);
    line.getHelpSectionMap().remove(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING);
    line.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, Main::listByJob);
    return line;
  }

  private static String listByJob(Help help) {
    Map<String, List<String>> jobs = new LinkedHashMap<>();
    jobs.put("Fly a scenario", List.of("run", "scenarios"));
    jobs.put(
        "Verify over many flights",
        List.of("batch", "rerun", "compare", "falsify", "estimate", "envelope", "prove"));
    jobs.put("Examine a flight log", List.of("review", "check", "monitor", "smooth"));
    jobs.put("Study and learn models", List.of("adapt", "paper", "identify", "surrogate", "wind"));
    jobs.put("Design a controller", List.of("trim", "linearize", "lqr"));
    jobs.put("Work with other programs", List.of("serve", "completion"));
    StringBuilder list = new StringBuilder();
    jobs.forEach(
        (job, names) -> {
          Map<String, Help> commands = new LinkedHashMap<>();
          names.forEach(name -> commands.put(name, help.subcommands().get(name)));
          list.append(help.createHeading("%n%s:%n", job)).append(help.commandList(commands));
        });
    return list.toString();
  }

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    // No option takes a date or a Groovy closure, and picocli would load the classes for them.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    Rehearsal.startIfAsked();
    System.exit(run(Terminal.system(), args));
  }

  /** Runs a command line to its end, and returns the exit status. */
  static int run(Terminal terminal, String... args) {
    return guard(terminal, () -> dispatch(terminal, args));
  }

  /**
   * Runs {@code batch ...} as {@link #main} does, but leaves the flying to a runner.
   *
   * @param runner its picocli options are added to those of the command
   * @return the exit status
   */
  public static int runBatch(Terminal terminal, BatchRunner runner, String... args) {
    return guard(
        terminal,
        () -> {
          boolean asksHelp = args.length == 0 || args[0].matches("help|--help|-h");
          if (!asksHelp && !args[0].equals("batch")) {
            throw Failures.unknown("command", args[0], List.of("batch"));
          }
          CommandLine line = new CommandLine(new BatchCommand(runner));
          line.getCommandSpec().addMixin("runner", CommandSpec.forAnnotatedObjectLenient(runner));
          return execute(line.setCommandName("gcas batch"), asksHelp, terminal, args);
        });
  }

  private static int guard(Terminal terminal, Supplier<ExitStatus> command) {
    try {
      return command.get().code();
    } catch (RuntimeException | Error failure) {
      return Failures.report(failure, terminal.err()).code();
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  private static ExitStatus dispatch(Terminal terminal, String[] args) {
    boolean asksHelp = args.length == 0 || args[0].equals("help");
    int nameAt = asksHelp ? 1 : 0;
    String name = nameAt < args.length ? args[nameAt] : "--help";
    if (!subcommands().containsKey(name)) {
      return answerWithoutSubcommand(name, terminal);
    }
    return execute(commandLine(name), asksHelp, terminal, args);
  }

  /** Picocli takes some milliseconds to inspect a command, so it is shown only this one. */
  private static CommandLine commandLine(String name) {
    Class<? extends Subcommand> type = subcommands().get(name);
    if (type == null) {
      throw Failures.unknown("command", name, subcommands().keySet());
    }
    CommandLine line = new CommandLine(type).setCommandName("gcas " + name);
    if (line.getCommand() instanceof ServeCommand serve) {
      serve.parseCommandsWith(args -> parse(commandLine(args[0]), args));
    }
    return line;
  }

  private static CommandLine parse(CommandLine line, String[] args) {
    line.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    line.parseArgs(Arrays.stream(args).skip(1).map(Main::shieldFormula).toArray(String[]::new));
    return line;
  }

  private static ExitStatus execute(
      CommandLine line, boolean asksHelp, Terminal terminal, String[] args) {
    if (asksHelp || parse(line, args).isUsageHelpRequested()) {
      line.usage(terminal.out(), Ansi.OFF);
      return ExitStatus.OK;
    }
    return line.<Subcommand>getCommand().runIn(terminal);
  }

  /** A space in front keeps {@code -2 < nz} from being taken for an option. */
  private static String shieldFormula(String arg) {
    return arg.matches("-[^-].*[<>=].*") ? " " + arg : arg;
  }

  private static ExitStatus answerWithoutSubcommand(String word, Terminal terminal) {
    switch (word) {
      case "--help", "-h" -> withEverySubcommand().usage(terminal.out(), Ansi.OFF);
      case "--version", "-V" -> {
        String version = Main.class.getPackage().getImplementationVersion();
        terminal.out().println("gcas " + Objects.requireNonNullElse(version, "(not packaged)"));
      }
      default -> throw Failures.unknown("command", word, subcommands().keySet());
    }
    return ExitStatus.OK;
  }
}
