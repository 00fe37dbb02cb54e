package gcas.scenarios;

import gcas.io.FileErrors;
import gcas.scenarios.sections.TerrainSection;
import gcas.scenarios.settings.SettingsReader;
import gcas.tables.AircraftData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A scenario that names its files relative to itself. Saved in a folder with copies of those, it
 * flies the same anywhere. Of a folder of tiles or tables, it has only the files that are used.
 *
 * @param files the original of each copy, by the copy's path within the folder
 */
public record PortableScenario(String yaml, Map<String, Path> files) {
  private static final String TILES = TerrainSection.KEY + "." + TerrainSection.FILE;

  static PortableScenario of(
      ScenarioSource source, SettingsReader settings, Map<Path, List<Path>> tiles) {
    Map<String, Path> wanted = new LinkedHashMap<>(settings.files());
    List<String> changes = new ArrayList<>();
    if (wanted.keySet().removeIf(key -> key.startsWith(TILES))) {
      changes.add(TILES + "=");
    }
    Map<String, Path> files = new LinkedHashMap<>();
    settings.sidecars().forEach((key, file) -> files.put(key + "/" + plainName(file), file));
    int index = 0;
    for (Map.Entry<Path, List<Path>> tile : tiles.entrySet()) {
      String key = TILES + "." + index++;
      wanted.put(key, tile.getKey());
      tile.getValue().forEach(sidecar -> files.put(key + "/" + plainName(sidecar), sidecar));
    }
    wanted.forEach(
        (key, path) -> {
          if (Files.isDirectory(path)) {
            tablesIn(path).forEach(table -> files.put(key + "/" + plainName(table), table));
            changes.add(key + "=" + key);
          } else {
            files.put(key + "/" + plainName(path), path);
            changes.add(key + "=" + key + "/" + plainName(path));
          }
        });
    return new PortableScenario(
        source.with(changes).document().toYaml(), Collections.unmodifiableMap(files));
  }

  private static List<Path> tablesIn(Path folder) {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(PortableScenario::isTable).sorted().toList();
    } catch (IOException e) {
      throw FileErrors.cannotRead(folder, e);
    }
  }

  private static boolean isTable(Path file) {
    return AircraftData.fileNames().contains(plainName(file).toLowerCase(Locale.ROOT));
  }

  /** A name gives a tile's place and format, so it is kept as far as any machine can spell it. */
  private static String plainName(Path file) {
    return String.valueOf(file.getFileName()).replaceAll("[^\\w.-]", "_");
  }
}
