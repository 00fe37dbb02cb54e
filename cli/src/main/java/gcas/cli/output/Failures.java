package gcas.cli.output;

import gcas.io.BadInputException;
import gcas.io.Log;
import gcas.io.Suggestions;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever stopped a command into a message and an exit status. */
public final class Failures {
  private Failures() {}

  public static ExitStatus report(Throwable failure, PrintStream err) {
    Log.debug("the command failed", failure);
    err.println("gcas: " + Terminal.oneLine(explain(failure, err)));
    return status(failure);
  }

  public static ExitStatus status(Throwable failure) {
    return badInput(failure).isPresent() ? ExitStatus.BAD_INPUT : ExitStatus.OUR_FAULT;
  }

  /** One line on what went wrong. For a fault of ours, it also prints the stack trace. */
  public static String explain(Throwable failure, PrintStream err) {
    if (causes(failure).anyMatch(OutOfMemoryError.class::isInstance)) {
      return "out of memory; allow more, as in JAVA_OPTS=-Xmx8g";
    }
    return badInput(failure)
        .orElseGet(
            () -> {
              failure.printStackTrace(err);
              return "this is a fault in gcas; please report it with the stack trace: " + failure;
            });
  }

  private static Optional<String> badInput(Throwable failure) {
    if (failure instanceof ParameterException badArguments) {
      return Optional.of(describe(badArguments));
    }
    return causes(failure)
        .filter(
            cause -> cause instanceof BadInputException || cause instanceof InvalidPathException)
        .findFirst()
        .map(cause -> String.valueOf(cause.getMessage()));
  }

  /** Worker threads hand their failures over wrapped. */
  private static Stream<Throwable> causes(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
  }

  public static BadInputException unknown(String kind, String given, Collection<String> known) {
    return new BadInputException(
        "unknown " + kind + " " + Suggestions.quote(given) + "; " + Suggestions.hint(given, known));
  }

  private static String describe(ParameterException failure) {
    CommandSpec command = failure.getCommandLine().getCommandSpec();
    String seeHelp = "; see '" + command.name() + " --help'";
    if (failure instanceof UnmatchedArgumentException unmatched) {
      String given = unmatched.getUnmatched().get(0);
      if (!given.startsWith("-")) {
        return "unexpected "
            + Suggestions.quote(given)
            + "; put quotes round a value with spaces"
            + seeHelp;
      }
      String name = given.split("=", 2)[0];
      return String.valueOf(unknown("option", name, command.optionsMap().keySet()).getMessage());
    }
    if (failure.getCause() instanceof BadInputException cause
        && failure.getArgSpec() instanceof OptionSpec option) {
      return option.longestName() + ": " + cause.getMessage();
    }
    String message = String.valueOf(failure.getMessage()).replaceFirst("^Error: ", "");
    return Character.toLowerCase(message.charAt(0)) + message.substring(1) + seeHelp;
  }
}
