package gcas.campaigns.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import gcas.io.AtomicFile;
import gcas.io.FileErrors;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * The rows of an unfinished batch, kept so that it can be stopped at any moment. A second file gets
 * a mark now and then: the length of the rows so far, and the checksum of those since the last
 * mark. Whatever follows the last mark that holds is flown again. So neither file need ever be
 * forced to the disk, which would hold up every thread.
 */
final class Journal implements AutoCloseable {
  private static final long MARK_EVERY_NS = 250_000_000;

  final Path rows;

  private final Path marks;
  private final FileChannel channel;
  private final OutputStream out;
  private final CRC32C sinceMark = new CRC32C();
  private final boolean resumed;
  private long markedNs = System.nanoTime();

  /** Opens the journal of the batch with this fingerprint, and no other's. */
  Journal(Path folder, String fingerprint) throws IOException {
    rows = Files.createDirectories(folder).resolve(fingerprint + ".csv");
    marks = folder.resolve(fingerprint + ".marks");
    channel = FileChannel.open(rows, CREATE, READ, WRITE);
    out = Channels.newOutputStream(channel);
    try {
      cutToLastSoundMark();
    } catch (IOException e) {
      channel.close();
      throw e;
    }
    resumed = channel.position() > 0;
  }

  private void cutToLastSoundMark() throws IOException {
    long soundRows = 0;
    long soundMarks = 0;
    try (FileChannel saved = FileChannel.open(marks, CREATE, READ, WRITE)) {
      BufferedReader lines = new BufferedReader(Channels.newReader(saved, ISO_8859_1));
      for (String line; (line = lines.readLine()) != null && holds(line); ) {
        if (soundMarks + line.length() >= saved.size()) {
          break; // it lacks its line end, so the next mark would run into it
        }
        soundRows = channel.position();
        soundMarks += line.length() + 1;
      }
      saved.truncate(soundMarks);
    }
    channel.truncate(soundRows).position(soundRows);
    sinceMark.reset();
  }

  /** Reads the rows on to where this mark says it was made. */
  private boolean holds(String mark) throws IOException {
    if (!mark.matches("\\d{1,18} \\d+")) {
      return false;
    }
    long end = Math.min(channel.size(), Long.parseLong(mark.substring(0, mark.indexOf(' '))));
    ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
    for (long left; (left = end - channel.position()) > 0; ) {
      channel.read(buffer.clear().limit((int) Math.min(left, buffer.capacity())));
      sinceMark.update(buffer.flip());
    }
    return mark.equals(nextMark());
  }

  private String nextMark() throws IOException {
    String mark = channel.position() + " " + sinceMark.getValue();
    sinceMark.reset();
    return mark;
  }

  /** Whether {@link #rows} begins with a header and rows from an earlier try. */
  boolean isResumed() {
    return resumed;
  }

  /** Adds whole lines, and marks the progress if it is time to. */
  void add(byte[] lines) {
    try {
      out.write(lines);
      sinceMark.update(lines);
      if (System.nanoTime() - markedNs > MARK_EVERY_NS) {
        mark();
      }
    } catch (IOException e) {
      throw FileErrors.cannotWrite(rows, e);
    }
  }

  private void mark() throws IOException {
    Files.writeString(marks, nextMark() + "\n", ISO_8859_1, APPEND);
    markedNs = System.nanoTime();
  }

  /** Copies the rows out, so that a batch stopped later on still has nothing to fly again. */
  void publish(Path file) throws IOException {
    mark();
    AtomicFile.write(file, copy -> Files.copy(rows, copy));
  }

  /** A journal with no mark has nothing to carry on from, and is not left behind. */
  @Override
  public void close() throws IOException {
    channel.close();
    if (Files.size(marks) == 0) {
      Files.delete(rows);
      Files.delete(marks);
    }
  }
}
