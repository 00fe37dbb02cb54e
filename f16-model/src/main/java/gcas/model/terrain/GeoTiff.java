package gcas.model.terrain;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.stream.BufferedFileImageInputStreamSpi;
import gcas.io.BadInputException;
import java.awt.Rectangle;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/**
 * Reads the first image of a GeoTIFF or BigTIFF. TwelveMonkeys decodes it, since the JDK's reader
 * lacks the predictors that elevation files use. That library would make a picture of nearly
 * anything, so the layout is checked here first: pixels that it left at 0 would be sea level.
 */
final class GeoTiff {
  private static final int UNCOMPRESSED = 1;

  private static final List<Integer> DEFLATE = List.of(8, 32946);
  private static final List<Integer> LZW_AND_PACKBITS = List.of(5, 32773);

  /** None of those packs tighter. */
  private static final int BEST_RATIO = 4096;

  private static final int UNSIGNED = 1;
  private static final int SIGNED = 2;
  private static final int FLOATING = 3;
  private static final int BLACK_IS_ZERO = 1;
  private static final int MASK = 4;

  private final Path file;
  private final TiffTags tags;
  private final TiffBlocks blocks;
  private final int rows;
  private final int columns;
  private final int bits;
  private final int compression;

  private GeoTiff(Path file, TiffTags tags) {
    this.file = file;
    this.tags = tags;
    rows = tags.integer(TIFF.TAG_IMAGE_HEIGHT, 0);
    columns = tags.integer(TIFF.TAG_IMAGE_WIDTH, 0);
    bits = tags.integer(TIFF.TAG_BITS_PER_SAMPLE, 1);
    compression = tags.integer(TIFF.TAG_COMPRESSION, UNCOMPRESSED);
    blocks = new TiffBlocks(tags, rows, columns);
  }

  private interface Decoding<T> {
    T from(ImageInputStream in) throws IOException;
  }

  static Tile open(Path file) throws IOException {
    return decode(file, in -> open(file, in));
  }

  /** On a damaged file the library throws whatever its arithmetic runs into. */
  private static <T> T decode(Path file, Decoding<T> decoding) throws IOException {
    try (ImageInputStream in =
        new BufferedFileImageInputStreamSpi().createInputStreamInstance(file.toFile())) {
      try {
        return decoding.from(in);
      } catch (BadInputException e) {
        throw e;
      } catch (IOException | RuntimeException e) {
        BadInputException complaint = corrupt(file);
        complaint.addSuppressed(e);
        throw complaint;
      }
    }
  }

  private static BadInputException corrupt(Path file) {
    return Tile.error(file, "is cut off or corrupt, or no TIFF; fetch it again");
  }

  private static Tile open(Path file, ImageInputStream in) throws IOException {
    CompoundDirectory images = (CompoundDirectory) new TIFFReader().read(in);
    GeoTiff tiff = new GeoTiff(file, new TiffTags(images.getDirectory(0)));
    tiff.checkBlocks();
    tiff.checkSamples(in.getByteOrder());
    for (int i = 1; i < images.directoryCount(); i++) {
      if ((new TiffTags(images.getDirectory(i)).integer(TIFF.TAG_SUBFILE_TYPE, 0) & MASK) != 0) {
        throw Tile.needsWarp(file, "marks its voids with a mask, and not with a value");
      }
    }
    GeoTags geo = new GeoTags(file, tiff.tags, tiff.rows, tiff.columns);
    return new Tile(file, geo.lat, geo.lon, patch -> tiff.read(geo, patch));
  }

  private void checkSamples(ByteOrder order) {
    if (tags.integer(TIFF.TAG_SAMPLES_PER_PIXEL, 1) != 1
        || tags.integer(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, BLACK_IS_ZERO) != BLACK_IS_ZERO) {
      throw Tile.error(
          file, "is a picture, or has several bands; use a file with one band, of heights");
    }
    boolean usual =
        switch (tags.integer(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED)) {
          case UNSIGNED -> bits == 8 || bits == 16 || bits == 32;
          case SIGNED -> bits == 16 || bits == 32;
          case FLOATING -> bits == 32 || bits == 64;
          default -> false;
        };
    if (!usual || tags.integer(TIFF.TAG_ORIENTATION, 1) != 1) {
      throw needsTranslation("stores its " + bits + "-bit samples in an unusual way");
    }
    if (compression != UNCOMPRESSED
        && !DEFLATE.contains(compression)
        && !LZW_AND_PACKBITS.contains(compression)) {
      throw needsTranslation(
          "has compression " + compression + ", and not LZW, Deflate or PackBits");
    }
    // Some versions of libtiff write these with their bytes reversed, which reads as sea level.
    if (order == ByteOrder.BIG_ENDIAN && tags.integer(TIFF.TAG_PREDICTOR, 1) == FLOATING) {
      throw Tile.error(
          file,
          "is big-endian with predictor 3, which even GDAL may misread; make it again from its source, little-endian");
    }
  }

  private void checkBlocks() throws IOException {
    if (!blocks.areAllListed()) {
      throw corrupt(file);
    }
    if (blocks.areSparse()) {
      throw needsTranslation("is sparse: some of its blocks were never written");
    }
    if (!blocks.canHold(bits, compression == UNCOMPRESSED ? 1 : BEST_RATIO)) {
      throw corrupt(file);
    }
    if (blocks.end() > Files.size(file)) {
      throw Tile.cutOff(file, Files.size(file), blocks.end());
    }
  }

  private BadInputException needsTranslation(String predicate) {
    String command = "gdal_translate -ot Float32 " + Tile.quoted(file) + " map.tif";
    return Tile.error(file, predicate + "; convert it with: " + command);
  }

  private void read(GeoTags geo, TilePart patch) throws IOException {
    int top = geo.northFirst ? rows - patch.untilRow : patch.fromRow;
    Rectangle region = new Rectangle(patch.fromColumn, top, patch.lon.count(), patch.lat.count());
    Raster raster = decode(file, in -> pixels(in, region));
    double[] line = new double[region.width];
    for (int y = 0; y < region.height; y++) {
      raster.getSamples(0, y, region.width, 1, 0, line);
      int row = geo.northFirst ? patch.untilRow - 1 - y : top + y;
      for (int x = 0; x < line.length; x++) {
        patch.put(row, region.x + x, geo.metres(line[x]));
      }
    }
  }

  private Raster pixels(ImageInputStream in, Rectangle region) throws IOException {
    if (DEFLATE.contains(compression)) {
      blocks.verifyDeflate(file, region, bits);
    }
    ImageReader reader = new TIFFImageReaderSpi().createReaderInstance();
    try {
      reader.setInput(in);
      ImageReadParam part = reader.getDefaultReadParam();
      part.setSourceRegion(region);
      return reader.readRaster(0, part);
    } finally {
      reader.dispose();
    }
  }
}
