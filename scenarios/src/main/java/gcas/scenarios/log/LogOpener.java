package gcas.scenarios.log;

import gcas.model.terrain.Site;
import gcas.scenarios.formats.Channels;
import gcas.scenarios.formats.LogAccount;
import gcas.scenarios.formats.LogFormats;
import gcas.scenarios.formats.LogHints;
import gcas.scenarios.formats.LogTable;
import gcas.scenarios.units.Dimension;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Opens the logs of one job, whatever their format. Their positions count from one origin. */
public final class LogOpener {
  private final LogHints hints;
  private final List<Channels> opened = new ArrayList<>();

  /** For logs that need no explaining. */
  public LogOpener() {
    this(Map.of(), Optional.empty(), Optional.empty());
  }

  /**
   * Takes what the user has said.
   *
   * @param columns the heading that holds each name, as {@code alt_m} for {@code field.altitude}
   * @param aircraft which to read, of a recording that has many
   * @param origin where north and east count from; by default the first position that is read
   */
  public LogOpener(Map<String, String> columns, Optional<String> aircraft, Optional<Site> origin) {
    Map<String, Dimension> signals = Signals.dimensions();
    signals.put(Signals.DISTANCE.name(), Signals.DISTANCE.dimension());
    hints = new LogHints(signals, columns, aircraft, origin);
  }

  /** Opens a file or a folder, and waits for its first row. */
  public LogReader open(Path path) {
    return LogReader.of(remember(LogFormats.open(path, hints)));
  }

  /** Reads a stream, waiting for its first row, and closes it. The name is for messages. */
  public LogReader open(InputStream in, String name) {
    return LogReader.of(remember(LogFormats.open(in, name, hints)));
  }

  /** For a job that picks columns by their headings, and can do without a time or a header. */
  public LogTable table(Path path) {
    return new LogTable(remember(LogFormats.openColumns(path, hints)));
  }

  private Channels remember(Channels log) {
    opened.add(log);
    return log;
  }

  /** Empty until it is given, or a latitude and longitude have been read. */
  public Optional<Site> origin() {
    return hints.origin();
  }

  /** What has been taken from each log, in the order that they were opened. */
  public List<LogAccount> accounts() {
    return opened.stream().map(Channels::account).toList();
  }
}
