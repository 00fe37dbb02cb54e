package gcas.cli.output;

import gcas.io.AtomicFile;
import gcas.io.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.zip.CRC32C;

/** The record of which files in a folder we wrote. A file that was edited since is not ours. */
final class WrittenFiles {
  private static final String FORMAT = "gcas files ";
  private static final String HEADER = FORMAT + 1;

  /** One file, by its path within the folder. */
  record Entry(String command, String fingerprint, String name) {}

  private WrittenFiles() {}

  /** The entries whose files are still as we left them. */
  static List<Entry> readIntact(Path ledger, Path folder) throws IOException {
    List<Entry> entries = new ArrayList<>();
    if (Files.exists(ledger)) {
      List<String> lines = Files.readAllLines(ledger);
      String first = lines.isEmpty() ? HEADER : lines.get(0);
      if (!first.equals(HEADER)) {
        String writer = first.startsWith(FORMAT) ? "a newer gcas" : "another program";
        throw new BadInputException(
            ledger + " was written by " + writer + "; choose another --out");
      }
      for (String line : lines) {
        String[] cells = line.split("\t", 3);
        if (cells.length == 3 && isIntact(folder, cells[2], cells[1])) {
          entries.add(new Entry(cells[0], cells[1], cells[2]));
        }
      }
    }
    return entries;
  }

  static void write(Path ledger, Collection<Entry> entries) {
    StringBuilder text = new StringBuilder(HEADER).append('\n');
    for (Entry entry : entries) {
      text.append(String.join("\t", entry.command(), entry.fingerprint(), entry.name()));
      text.append('\n');
    }
    AtomicFile.write(ledger, text.toString());
  }

  static String fingerprint(Path file) throws IOException {
    CRC32C checksum = new CRC32C();
    byte[] buffer = new byte[1 << 16];
    try (InputStream in = Files.newInputStream(file)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        checksum.update(buffer, 0, count);
      }
    }
    return Files.size(file) + ":" + Long.toHexString(checksum.getValue());
  }

  private static boolean isIntact(Path folder, String name, String fingerprint) throws IOException {
    Path file = folder.resolve(name);
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        && file.toRealPath().startsWith(folder.toRealPath())
        && fingerprint(file).equals(fingerprint);
  }
}
