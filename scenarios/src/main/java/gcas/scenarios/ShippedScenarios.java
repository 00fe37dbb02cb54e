package gcas.scenarios;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import gcas.io.AtomicFile;
import gcas.io.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The scenarios that can be run by name. None of them needs another file. */
public final class ShippedScenarios {
  /** What the {@linkplain #schema schema} is called beside a copied scenario. */
  public static final String SCHEMA_FILE = "scenario.schema.json";

  private static final String SCHEMA_HINT = "# yaml-language-server: $schema=./" + SCHEMA_FILE;

  private static final List<String> NAMES =
      List.of(
          "dive",
          "shallow",
          "inverted",
          "speed",
          "arch-comp",
          "box",
          "damaged",
          "rare",
          "dive-recovery",
          "study",
          "study-gains",
          "waypoints",
          "u-turn",
          "altitude-hold",
          "speed-hold",
          "doublet",
          "reckless",
          "head-on",
          "unaware",
          "weakened",
          "cliff",
          "ridge",
          "valley",
          "gusty",
          "scheduled");

  private ShippedScenarios() {}

  public static List<String> names() {
    return NAMES;
  }

  /** The scenario's file, whose first line is a comment that describes it. */
  public static String yaml(String name) {
    if (!NAMES.contains(name)) {
      throw new IllegalArgumentException("no scenario is shipped as " + name);
    }
    return resource("shipped/" + name + ".yaml");
  }

  /** One line on what the scenario flies. */
  public static String description(String name) {
    return yaml(name).lines().findFirst().orElseThrow().substring("# ".length());
  }

  /** A JSON Schema of scenario files, by which an editor can complete and check one. */
  public static String schema() {
    return resource(SCHEMA_FILE);
  }

  /**
   * Writes a copy to edit, which points editors to a schema beside it. Nothing is overwritten, and
   * a schema that is already there stays.
   *
   * @param destination a new file whose name ends in .yaml or .yml, or else a folder
   * @return the files written, the scenario first
   * @throws BadInputException if the scenario's file exists, or cannot be written
   */
  public static List<Path> copy(String name, Path destination) {
    boolean namesFile = destination.toString().matches("(?is).*\\.ya?ml");
    Path file = namesFile ? destination : destination.resolve(name + ".yaml");
    if (Files.exists(file, NOFOLLOW_LINKS)) {
      throw new BadInputException(file + ": already exists; give the copy another name");
    }
    AtomicFile.write(file, SCHEMA_HINT + "\n" + yaml(name));
    Path schema = file.resolveSibling(SCHEMA_FILE);
    if (Files.exists(schema, NOFOLLOW_LINKS)) {
      return List.of(file);
    }
    AtomicFile.write(schema, schema());
    return List.of(file, schema);
  }

  private static String resource(String path) {
    try (InputStream in = ShippedScenarios.class.getResourceAsStream(path)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
