package gcas.model.terrain;

import gcas.io.FileErrors;
import gcas.io.Log;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds elevation files, and tells their formats by the endings of their names. */
final class TileFiles {
  private static final String ENDINGS = ".hgt, .hgt.zip, .dt0, .dt1, .dt2, .asc, .tif or .tiff";

  /** Enough for DTED's layout, which has a folder for each degree of longitude. */
  private static final int FOLDER_DEPTH = 3;

  private static final int MOST_ENTRIES = 100_000;

  private static final Pattern FORMATS = Pattern.compile("(?is).*\\.(hgt|zip|dt[012]|asc|tiff?)");

  /**
   * The layers that come with the heights of ALOS (msk, stk), ASTER (num, att), Copernicus and
   * TanDEM-X (edm to ql), GEBCO (tid), ETOPO (sid, geoid) and GMTED (std).
   */
  private static final Pattern OTHER_LAYERS =
      Pattern.compile(
          "(?i)[\\W_](msk|stk|num|att|edm|flm|hem|wbm|acm|amp|am2|wam|cov|lsm|ql|tid|sid|std\\d+)"
              + "[\\W_]|etopo.*geoid|hillshade");

  /** A map may have such a name too, so these are passed over only beside another file. */
  private static final Pattern DERIVED_LAYERS =
      Pattern.compile("(?i)(^|[\\W_])(slope|aspect|roughness|tri|tpi|mask|err(or)?|count)[\\W_]");

  private TileFiles() {}

  /** Reads the header of a file, or of each elevation file in a folder. */
  static List<Tile> open(Path path) {
    List<TileHeader> found =
        (Files.isDirectory(path) ? filesIn(path) : List.of(path))
            .stream().flatMap(file -> headers(file).stream()).toList();
    List<TileHeader> heights = new ArrayList<>();
    for (TileHeader header : found) {
      if (isNamed(header.file, DERIVED_LAYERS)
          && found.stream().anyMatch(h -> !isNamed(h.file, DERIVED_LAYERS) && h.liesOn(header))) {
        header.otherContent = "is named as a layer that is made from heights";
      }
      if (header.whyNoHeights().isEmpty()) {
        heights.add(header);
      } else {
        Log.debug("passing over {}, which {}", header.file, header.whyNoHeights());
      }
    }
    if (heights.isEmpty()) {
      throw Tile.error(found.get(0).file, found.get(0).whyNoHeights());
    }
    return heights.stream().map(TileHeader::toTile).toList();
  }

  private static List<TileHeader> headers(Path file) {
    try {
      if (Files.size(file) == 0 || !Files.isRegularFile(file)) {
        throw Tile.error(file, "is empty; fetch it again");
      }
      if (isNamed(file, OTHER_LAYERS)) {
        return noHeights(
            file, "is named as a mask or quality layer; give the file of heights, or rename it");
      }
      Matcher name = FORMATS.matcher(String.valueOf(file.getFileName()));
      String ending = name.matches() ? name.group(1).toLowerCase(Locale.ROOT) : "";
      List<TileHeader> headers =
          switch (ending) {
            case "hgt" -> List.of(Hgt.open(file));
            case "zip" -> Hgt.openZip(file);
            case "dt0", "dt1", "dt2" -> List.of(Dted.open(file));
            case "asc" -> List.of(AsciiGrid.open(file));
            case "tif", "tiff" -> List.of(GeoTiff.open(file));
            default -> List.of();
          };
      if (headers.isEmpty()) {
        return noHeights(
            file, "is no elevation file; unpack it, or give one whose name ends in " + ENDINGS);
      }
      for (TileHeader header : headers) {
        Sidecars.addTo(header);
      }
      return headers;
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  private static List<TileHeader> noHeights(Path file, String why) {
    TileHeader header = new TileHeader(file, 0, 0);
    header.otherContent = why;
    return List.of(header);
  }

  private static boolean isNamed(Path file, Pattern pattern) {
    return pattern.matcher(String.valueOf(file.getFileName())).find();
  }

  private static List<Path> filesIn(Path folder) {
    List<Path> entries;
    try (Stream<Path> walk = Files.walk(folder, FOLDER_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
      entries = walk.limit(MOST_ENTRIES + 1).toList();
    } catch (IOException e) {
      throw FileErrors.cannotRead(folder, e);
    } catch (UncheckedIOException e) {
      throw FileErrors.cannotRead(folder, Objects.requireNonNull(e.getCause()));
    }
    if (entries.size() > MOST_ENTRIES) {
      throw Tile.error(folder, "holds more than " + MOST_ENTRIES + " files, the limit");
    }
    List<Path> files =
        entries.stream()
            .filter(file -> FORMATS.matcher(file.toString()).matches() && !Files.isDirectory(file))
            .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
            .sorted()
            .toList();
    if (files.isEmpty()) {
      throw Tile.error(folder, "holds no elevation files, whose names end in " + ENDINGS);
    }
    return files;
  }
}
