package gcas.cli.options;

import static gcas.io.Suggestions.quote;

import gcas.cli.output.Json;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.BadInputException;
import gcas.io.Numbers;
import gcas.io.Suggestions;
import gcas.model.terrain.Site;
import gcas.scenarios.formats.LogAccount;
import gcas.scenarios.log.LogOpener;
import gcas.scenarios.log.LogReader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads a log, and how a summary says what was taken from it. */
public final class LogOptions {
  /** What a command's help says of its log. */
  public static final String KINDS =
      "CSV, JSBSim, Tacview or Garmin, or a folder from PX4's ulog2csv";

  private static final int MOST_SHOWN = 8;

  @Option(
      names = "--column",
      order = 850,
      paramLabel = "NAME=HEADING",
      description = "Say which column is which, as in --column alt_m=height. May be repeated.")
  Map<String, String> columns = new LinkedHashMap<>();

  @Option(
      names = "--aircraft",
      order = 851,
      paramLabel = "ID",
      description = "Which aircraft of a Tacview recording: its id, name, pilot or call sign.")
  @Nullable String aircraft;

  @Option(
      names = "--origin",
      order = 852,
      paramLabel = "LAT,LON",
      description = "Where north and east count from, in degrees. By default, the first position.")
  @Nullable String origin;

  private @Nullable LogOpener opener;

  public LogOpener opener() {
    if (opener == null) {
      opener = opener(Optional.empty());
    }
    return opener;
  }

  /** For a command that has found a place of its own, which --origin overrules. */
  public LogOpener opener(Optional<Site> usual) {
    return new LogOpener(
        columns,
        Optional.ofNullable(aircraft),
        Optional.ofNullable(origin).map(LogOptions::site).or(() -> usual));
  }

  private static Site site(String text) {
    double[] degrees =
        Stream.of(text.replaceAll("deg|°", "").split(",", -1))
            .mapToDouble(Numbers::parse)
            .toArray();
    if (degrees.length != 2
        || !(Math.abs(degrees[0]) <= Site.HIGHEST_LAT_DEG && Math.abs(degrees[1]) <= 360)) {
      throw new BadInputException(
          "--origin: "
              + quote(text)
              + " must be a latitude within 85 degrees and a longitude, as in 44.27,-71.3");
    }
    return new Site(degrees[0], degrees[1]);
  }

  /** Opens a file or a folder, or standard input for a dash. */
  public LogReader open(String log, Terminal terminal) {
    return log.equals("-")
        ? opener().open(terminal.in(), "standard input")
        : opener().open(Path.of(log));
  }

  /** Says what was taken from each log, unless it was plain CSV under our own names. */
  public Summary describe(Summary summary) {
    List<LogAccount> accounts = opener().accounts();
    if (accounts.stream().allMatch(LogAccount::isOrdinary)) {
      return summary;
    }
    accounts.stream().distinct().forEach(account -> tell(summary, account));
    summary.put("log", json(accounts.get(0)));
    return accounts.size() == 1
        ? summary
        : summary.put("other_logs", accounts.stream().skip(1).map(LogOptions::json).toList());
  }

  /** Says what was taken from one log, whatever its kind. */
  public static Summary describe(Summary summary, LogAccount account) {
    tell(summary, account);
    return summary.put("log", json(account));
  }

  private static void tell(Summary summary, LogAccount account) {
    summary.line("The log was read as " + account.format() + ".");
    account.notes().forEach(note -> summary.line("  " + note));
    summary.row("read", Suggestions.list(account.read().keySet()));
    LogAccount.byWay(account.derived())
        .forEach((how, names) -> summary.row("derived", names + ": " + how));
    List<String> unused = account.unused();
    if (!unused.isEmpty()) {
      String more =
          unused.size() > MOST_SHOWN ? " and " + (unused.size() - MOST_SHOWN) + " more" : "";
      summary.row("not used", Suggestions.list(unused.stream().limit(MOST_SHOWN).toList()) + more);
    }
  }

  private static Object json(LogAccount account) {
    return Json.object(
        "format", account.format(),
        "read", account.read(),
        "derived", account.derived(),
        "not_used", account.unused(),
        "notes", account.notes());
  }
}
