package gcas.scenarios;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.io.FileErrors;
import gcas.io.Suggestions;
import gcas.scenarios.settings.Document;
import gcas.scenarios.vary.Overrides;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A scenario's text, parsed but not yet understood.
 *
 * @param name what to call the scenario unless it names itself
 * @param file where it came from, unless that was no file
 */
record ScenarioSource(Document document, String name, Optional<Path> file) {
  /** Parsed once, since a server may be asked for one hundreds of times a second. */
  private static final Map<String, ScenarioSource> SHIPPED = new ConcurrentHashMap<>();

  /** A file of this name comes before a shipped scenario, but a folder, such as of results, not. */
  static ScenarioSource find(String fileOrName) {
    Path file;
    try {
      file = Path.of(fileOrName);
    } catch (InvalidPathException e) {
      throw new BadInputException(quote(fileOrName) + " cannot be a file's name", e);
    }
    String name = fileOrName.toLowerCase(Locale.ROOT);
    if (ShippedScenarios.names().contains(name) && !Files.isRegularFile(file)) {
      return SHIPPED.computeIfAbsent(name, key -> of(ShippedScenarios.yaml(key), key, Path.of("")));
    }
    if (fileOrName.isEmpty() || Files.notExists(file)) {
      String hint =
          Suggestions.nearest(fileOrName, ShippedScenarios.names())
              .map(near -> "did you mean " + quote(near) + "?")
              .orElse("those are " + String.join(", ", ShippedScenarios.names()));
      throw new BadInputException(file + ": no such file, nor a shipped scenario; " + hint);
    }
    try (InputStream in = Files.newInputStream(file)) {
      Document document = Document.read(in, file.toString(), file.resolveSibling(""));
      String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.(ya?ml|json)$", "");
      return new ScenarioSource(document, stem, Optional.of(file));
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  static ScenarioSource of(String yaml, String name, Path folder) {
    InputStream in = new ByteArrayInputStream(yaml.getBytes(StandardCharsets.UTF_8));
    return new ScenarioSource(Document.read(in, name, folder), name, Optional.empty());
  }

  ScenarioSource with(List<String> overrides) {
    return new ScenarioSource(Overrides.apply(document, overrides), name, file);
  }
}
