package gcas.campaigns.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcas.io.CsvInput;
import gcas.io.CsvWriter;
import gcas.io.FileErrors;
import gcas.scenarios.Scenario;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * All that decides a batch's rows. It keeps two batches from sharing a journal, and is stored
 * beside the rows, so that a flight is not flown again from files that have changed.
 *
 * @param name differs between any two batches whose rows could
 * @param build tells one build of gcas from another, which may round differently
 * @param files those that the flights read: scripts, tables, terrain and jars
 * @param cases the case file, if there is one
 */
public record Fingerprint(String name, String build, List<Input> files, List<Input> cases) {
  /** The name of the stored file. */
  public static final String FILE = "runs.inputs.csv";

  /** A file, and the SHA-256 of its contents. */
  public record Input(Path path, String checksum) {
    static Input of(Path file) {
      MessageDigest digest = sha256();
      try (InputStream in = Files.newInputStream(file)) {
        in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      } catch (IOException e) {
        throw FileErrors.cannotRead(file, e);
      }
      return new Input(
          file.toAbsolutePath().normalize(), HexFormat.of().formatHex(digest.digest()));
    }

    /** The same file, even if its folder has moved. A tile's name gives its place. */
    boolean isSameAs(Input other) {
      return checksum.equals(other.checksum)
          && Objects.equals(path.getFileName(), other.path.getFileName());
    }
  }

  /** Reads every input file. */
  public static Fingerprint of(Scenario scenario, Cases cases) {
    String text = scenario.toYaml();
    List<Input> files = filesOf(scenario);
    List<Input> caseFiles = cases.files().stream().map(Input::of).toList();
    List<String> contents = contents(Stream.concat(files.stream(), caseFiles.stream()));
    String all =
        List.of(text, cases.description(), cases.count(), cases.headings(), contents, thisBuild())
            .toString();
    return new Fingerprint(checksum(all).substring(0, 32), thisBuild(), files, caseFiles);
  }

  /** A name for other work on a scenario, which differs whenever its results could. */
  public static String nameOf(Scenario scenario, String work) {
    List<String> contents = contents(filesOf(scenario).stream());
    String all = List.of(scenario.toYaml(), work, contents, thisBuild()).toString();
    return checksum(all).substring(0, 32);
  }

  private static List<String> contents(Stream<Input> files) {
    return files.map(input -> input.path.getFileName() + " " + input.checksum).toList();
  }

  static List<Input> filesOf(Scenario scenario) {
    return scenario.portable().files().values().stream().map(Input::of).toList();
  }

  static String thisBuild() {
    CodeSource code = Fingerprint.class.getProtectionDomain().getCodeSource();
    if (code == null || !code.getLocation().getProtocol().equals("file")) {
      return "unknown";
    }
    File built = Path.of(URI.create(code.getLocation().toString())).toFile();
    return built.length() + "-" + built.lastModified();
  }

  public void write(Path file) {
    CsvWriter.write(
        file,
        csv -> {
          csv.row(List.of("kind", "checksum", "path"));
          csv.row(List.of("batch", name, ""));
          csv.row(List.of("build", build, ""));

          files.forEach(each -> csv.row(List.of("file", each.checksum, each.path.toString())));
          cases.forEach(each -> csv.row(List.of("cases", each.checksum, each.path.toString())));
        });
  }

  static Fingerprint read(Path file) {
    Map<String, List<Input>> kinds = new HashMap<>();
    try (CsvInput csv = CsvInput.open(file)) {
      while (csv.next()) {
        kinds
            .computeIfAbsent(csv.text(csv.column("kind")), kind -> new ArrayList<>())
            .add(
                new Input(Path.of(csv.text(csv.column("path"))), csv.text(csv.column("checksum"))));
      }
    }
    Function<String, List<Input>> all = kind -> kinds.getOrDefault(kind, List.of());
    UnaryOperator<String> one =
        kind -> all.apply(kind).stream().map(Input::checksum).findFirst().orElse("");
    return new Fingerprint(
        one.apply("batch"), one.apply("build"), all.apply("file"), all.apply("cases"));
  }

  private static String checksum(String text) {
    return HexFormat.of().formatHex(sha256().digest(text.getBytes(UTF_8)));
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
