package gcas.scenarios.log;

import gcas.io.FileErrors;
import gcas.scenarios.formats.Channels;
import gcas.scenarios.formats.LogFormats;
import gcas.scenarios.units.Dimension;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Opens the logs of one job, whatever their format. */
public final class LogOpener {
  /** Waits for the log's first row. */
  public LogReader open(Path file) {
    return LogReader.of(cells(file));
  }

  /** Reads a stream, waiting for its first row, and closes it. The name is for messages. */
  public LogReader open(InputStream in, String name) {
    return LogReader.of(LogFormats.open(in, name, signals()));
  }

  /** For a job that picks columns by their headings, and can do without a time. */
  public Channels cells(Path file) {
    try {
      return LogFormats.open(Files.newInputStream(file), file.toString(), signals());
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  private static Map<String, Dimension> signals() {
    Map<String, Dimension> signals = Signals.dimensions();
    signals.put(Signals.DISTANCE.name(), Signals.DISTANCE.dimension());
    return signals;
  }
}
