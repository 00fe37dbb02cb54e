package gcas.model.terrain;

import gcas.io.BadInputException;
import java.io.IOException;
import java.nio.file.Path;

/**
 * An elevation file of which only the header has been read. Rows count from the south.
 *
 * @param seaFloor whether the file is known to give the bottom of the sea
 */
record Tile(
    TileHeader header,
    GridAxis lat,
    GridAxis lon,
    double metresPerValue,
    double metresAtZero,
    boolean seaFloor) {
  /** Reads the rest of a file. */
  interface Layer {
    /** Puts in at least the posts that the part wants. */
    void readInto(TilePart part) throws IOException;
  }

  static BadInputException error(Path file, String predicate) {
    return new BadInputException(file + ": " + predicate);
  }

  static BadInputException cutOff(Path file, long bytes, long expected) {
    return error(
        file, "is cut off: it has " + bytes + " bytes of " + expected + "; fetch it again");
  }

  Path file() {
    return header.file;
  }

  String describe() {
    return "lat " + lat.describe() + ", lon " + lon.describe();
  }
}
