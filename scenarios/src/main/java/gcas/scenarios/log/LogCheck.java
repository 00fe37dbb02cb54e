package gcas.scenarios.log;

import gcas.scenarios.stl.Requirement;
import gcas.scenarios.stl.Verdict;
import gcas.scenarios.stl.Vocabulary;
import gcas.scenarios.units.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Checks requirements against a log, holding in memory only the columns that they name. */
public final class LogCheck {
  private LogCheck() {}

  /** A verdict for each formula, and for each member of a named set. The reader is left open. */
  public static List<Verdict> check(LogReader reader, List<String> formulas) {
    List<Requirement> requirements = parse(reader, formulas);
    boolean readsModes = requirements.stream().anyMatch(Requirement::readsMode);
    List<String> needed = requirements.stream().flatMap(r -> r.signals().stream()).toList();
    FlightLog log = FlightLog.read(reader, needed, readsModes);
    return (readsModes ? parse(reader, formulas, log) : requirements)
        .stream().map(requirement -> requirement.check(log)).toList();
  }

  /** The requirements before any row is read, to learn which columns they need. */
  public static List<Requirement> parse(LogReader reader, List<String> formulas) {
    Vocabulary vocabulary = vocabulary(reader);
    return Requirement.parseAll(
        formulas, reader.hasModes() ? vocabulary.withAnyMode() : vocabulary);
  }

  /** The same once the log's modes are known, since a misspelt one would never hold. */
  public static List<Requirement> parse(LogReader reader, List<String> formulas, FlightLog log) {
    List<String> modes = new ArrayList<>(Signals.gcasModes());
    log.modes().stream().distinct().forEach(modes::add);
    return Requirement.parseAll(formulas, vocabulary(reader).withModes(modes));
  }

  /** Our signals are always known, so that a log that lacks one is told what to name its column. */
  private static Vocabulary vocabulary(LogReader reader) {
    Map<String, Dimension> names = Signals.dimensions();
    reader.columns().forEach(column -> names.putIfAbsent(column.name(), column.dimension()));
    return Vocabulary.of(names);
  }
}
