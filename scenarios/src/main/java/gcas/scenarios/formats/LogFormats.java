package gcas.scenarios.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.io.FileErrors;
import gcas.io.RowInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiFunction;

/** Tells a log's format from its contents. */
public final class LogFormats {
  /** Enough to tell the formats apart, and less than a live stream's header and first row. */
  private static final int FIRST_BYTES = 8;

  /** Any CSV file, whose headings say all that is known of it. */
  record Plain(String title, RowInput rows) implements LogFormat {
    @Override
    public void offer(Channels channels) {}
  }

  private LogFormats() {}

  /** Opens a file or a folder, and waits for its first row. */
  public static Channels open(Path path, LogHints hints) {
    return open(path, hints, CsvInput::open);
  }

  /** The same for a file that may also be {@linkplain CsvInput#openColumns bare columns}. */
  public static Channels openColumns(Path path, LogHints hints) {
    return open(path, hints, CsvInput::openColumns);
  }

  private static Channels open(
      Path path, LogHints hints, BiFunction<InputStream, String, CsvInput> reader) {
    if (Files.isDirectory(path)) {
      return Channels.of(Px4Log.ofFolder(path, hints.columns.values()), hints);
    }
    try {
      return open(
          Files.newInputStream(path), path.toString(), Files.isRegularFile(path), hints, reader);
    } catch (IOException e) {
      throw FileErrors.cannotRead(path, e);
    }
  }

  /** Waits for the first row. Closing the channels closes the stream. */
  public static Channels open(InputStream in, String name, LogHints hints) {
    try {
      return open(in, name, false, hints, CsvInput::open);
    } catch (IOException e) {
      throw FileErrors.cannotRead(name, e);
    }
  }

  private static Channels open(
      InputStream source,
      String name,
      boolean isFile,
      LogHints hints,
      BiFunction<InputStream, String, CsvInput> reader)
      throws IOException {
    PushbackInputStream in = new PushbackInputStream(source, FIRST_BYTES);
    byte[] first = in.readNBytes(FIRST_BYTES);
    in.unread(first);
    String start = new String(first, UTF_8);
    boolean zipped = start.startsWith("PK\3\4");
    if (start.startsWith("ULog")) {
      in.close();
      throw new BadInputException(
          name + ": run PX4's ulog2csv on it, and give the folder it writes");
    }
    if (zipped || start.matches("(?is)FileType|\ufeffFileT") || name.matches("(?is).*\\.acmi")) {
      in.close();
      if (!isFile || start.startsWith("7z")) {
        throw new BadInputException(
            name + ": a Tacview recording must be a file, of text or zipped");
      }
      return Channels.of(new AcmiLog(new AcmiFile(Path.of(name), zipped), hints.aircraft), hints);
    }
    CsvInput csv = reader.apply(in, name);
    csv.blankCutRows();
    return Channels.of(
        JsbsimLog.of(csv)
            .or(() -> GarminLog.of(csv))
            .or(() -> Px4Log.ofTopic(csv))
            .or(() -> RosLog.of(csv))
            .orElseGet(() -> new Plain("CSV", csv)),
        hints);
  }
}
