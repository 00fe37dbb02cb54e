package gcas.cli.output;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import gcas.io.AtomicFile;
import gcas.io.BadInputException;
import gcas.io.FileErrors;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder of results. Files are written to a hidden draft, and {@link #finish} moves them into
 * place together; closing without it leaves the earlier results as they were.
 *
 * <pre>{@code
 * try (OutputFolder folder = output.open(terminal, name, inputFile)) {
 *   write(folder.file("runs.csv"));
 *   return folder.finish(summary);
 * }
 * }</pre>
 */
public final class OutputFolder implements AutoCloseable {
  public static final String SUMMARY = "summary.json";
  private static final String REPORT = "report.html";
  private static final String HIDDEN = ".gcas";

  private final Path folder;
  private final String command;
  private final List<Path> inputs;
  private final FileChannel lock;
  private final Path draft;
  private final Path resume;
  private final Path ledger;
  private List<WrittenFiles.Entry> ours = List.of();
  private @Nullable Path checkpoints;
  private boolean keepsCheckpoints;

  private OutputFolder(Path folder, String command, List<Path> inputs) throws IOException {
    this.folder = folder;
    this.command = command;
    this.inputs = inputs;
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path hidden = Files.createDirectories(unlinked(folder.resolve(HIDDEN)));
    draft = hidden.resolve("draft");
    resume = unlinked(hidden.resolve("resume-" + command));
    ledger = hidden.resolve("files");
    lock =
        FileChannel.open(
            unlinked(hidden.resolve("lock")), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  /** Through a link, we would be writing and deleting somewhere else. */
  private static Path unlinked(Path path) {
    if (Files.isSymbolicLink(path)) {
      throw new BadInputException(path + " is a link; remove it or choose another --out");
    }
    return path;
  }

  /** Waits for any other command that is writing to the folder. */
  public static OutputFolder open(
      Path folder, String command, List<Path> inputs, Terminal terminal) {
    try {
      OutputFolder opened = new OutputFolder(folder, command, inputs);
      try {
        opened.begin(terminal);
      } catch (IOException | RuntimeException e) {
        opened.lock.close();
        throw e;
      }
      return opened;
    } catch (IOException e) {
      throw FileErrors.cannotWrite(folder, e);
    }
  }

  private void begin(Terminal terminal) throws IOException {
    if (lock.tryLock() == null) {
      terminal.err().println("gcas: waiting for another gcas that is writing to " + folder);
      lock.lock();
    }
    ours = WrittenFiles.readIntact(ledger, folder);
    deleteTree(draft);
    Files.createDirectory(draft);
  }

  /** Where the results will be once finished, for messages. Do not write there. */
  public Path path() {
    return folder;
  }

  /**
   * Where to write a result, such as {@code runs.csv} or {@code worst/7.html}. Ask before the long
   * work, since this refuses a name that is taken by an input or by a file that we did not write.
   */
  public Path file(String name) {
    try {
      requireReplaceable(name);
      Path file = draft.resolve(name);
      Files.createDirectories(file.resolveSibling(""));
      return file;
    } catch (IOException e) {
      throw FileErrors.cannotWrite(folder.resolve(name), e);
    }
  }

  public Path report() {
    return file(REPORT);
  }

  /** The draft itself, for a library call that writes several files into a folder. */
  public Path draft() {
    return draft;
  }

  /**
   * A hidden folder for the checkpoints of the job with this name. It survives a failure or a kill,
   * and goes when that same job finishes. Other jobs' checkpoints stay, and the summary says so.
   */
  public Path checkpoints(String job) {
    try {
      checkpoints = unlinked(resume.resolve(job));
      Files.createDirectories(checkpoints); // What it returns may have been made absolute.
      return checkpoints;
    } catch (IOException e) {
      throw FileErrors.cannotWrite(resume, e);
    }
  }

  /** Lets the checkpoints outlast {@link #finish}, for results that a later run can add to. */
  public void keepCheckpoints() {
    keepsCheckpoints = true;
  }

  /** What stopped jobs of this command have left to carry on from. */
  private List<String> unfinished() throws IOException {
    if (!Files.isDirectory(resume)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(resume)) {
      return files
          .filter(
              file ->
                  Files.isRegularFile(file)
                      && (checkpoints == null || !file.startsWith(checkpoints)))
          .map(file -> String.valueOf(file.getParent()))
          .distinct()
          .sorted()
          .toList();
    }
  }

  /** Adds {@code summary.json}, moves everything into place, and tells the reader where it is. */
  public Summary finish(Summary summary) {
    try {
      List<String> unfinished = unfinished();
      if (!unfinished.isEmpty()) {
        summary.put("unfinished", unfinished);
      }
      for (String kept : unfinished) {
        summary.line(
            "Another "
                + command
                + " is unfinished here. Give its command again to finish it, or delete "
                + kept);
      }
      AtomicFile.write(file(SUMMARY), summary.json());
      List<String> names = publish();
      if (!keepsCheckpoints && unfinished.isEmpty()) {
        deleteTree(resume);
      } else if (!keepsCheckpoints && checkpoints != null) {
        deleteTree(checkpoints);
      }
      List<String> tops = names.stream().map(n -> n.replaceFirst("/.*", "/")).distinct().toList();
      return summary.line("Wrote " + String.join(", ", tops) + " to " + folder);
    } catch (IOException e) {
      throw FileErrors.cannotWrite(folder, e);
    }
  }

  /** The summary goes first and comes back last, so a folder that has one is whole. */
  private List<String> publish() throws IOException {
    ours = WrittenFiles.readIntact(ledger, folder);
    List<String> names = drafted();
    List<WrittenFiles.Entry> entries = new ArrayList<>();
    for (String name : names) {
      requireReplaceable(name);
      entries.add(
          new WrittenFiles.Entry(command, WrittenFiles.fingerprint(draft.resolve(name)), name));
    }
    // With old and new both listed, whatever a kill leaves behind is still known to be ours.
    WrittenFiles.write(ledger, Stream.concat(ours.stream(), entries.stream()).toList());
    Files.deleteIfExists(folder.resolve(SUMMARY));
    for (WrittenFiles.Entry old : ours) {
      if (names.contains(old.name())) {
        continue;
      }
      if (isStale(old)) {
        Files.deleteIfExists(folder.resolve(old.name()));
      } else {
        entries.add(old);
      }
    }
    for (String name : names) {
      Path target = folder.resolve(name);
      if (name.contains("/")) {
        Files.createDirectories(target.resolveSibling(""));
      }
      Files.move(draft.resolve(name), target, StandardCopyOption.ATOMIC_MOVE);
    }
    WrittenFiles.write(ledger, entries);
    return names;
  }

  /** Another command's data stay, since a quick run must not cost a long campaign its rows. */
  private boolean isStale(WrittenFiles.Entry old) throws IOException {
    return (old.command().equals(command) || old.name().equals(REPORT))
        && !isInput(folder.resolve(old.name()));
  }

  private List<String> drafted() throws IOException {
    try (Stream<Path> files = Files.walk(draft)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> draft.relativize(file).toString().replace('\\', '/'))
          .sorted(Comparator.comparing(SUMMARY::equals).thenComparing(Object::toString))
          .toList();
    }
  }

  private void requireReplaceable(String name) throws IOException {
    Path target = folder.resolve(name);
    if (name.contains("/")) {
      unlinked(target.resolveSibling(""));
    }
    if (!Files.exists(target, NOFOLLOW_LINKS)) {
      return;
    }
    if (isInput(target)) {
      throw new BadInputException(target + " is an input of this command; choose another --out");
    }
    if (ours.stream().noneMatch(entry -> entry.name().equals(name))) {
      throw new BadInputException(
          target + " was not written by gcas, or has been edited; move it or choose another --out");
    }
  }

  private boolean isInput(Path file) throws IOException {
    for (Path input : inputs) {
      if (Files.exists(input) && Files.exists(file) && Files.isSameFile(input, file)) {
        return true;
      }
    }
    return false;
  }

  private static void deleteTree(Path root) throws IOException {
    if (Files.exists(root, NOFOLLOW_LINKS)) {
      try (Stream<Path> paths = Files.walk(root)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  @Override
  public void close() {
    try (lock) {
      deleteTree(draft);
    } catch (IOException e) {
      throw FileErrors.cannotWrite(folder, e);
    }
  }
}
