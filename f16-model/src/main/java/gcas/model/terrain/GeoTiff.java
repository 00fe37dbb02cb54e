package gcas.model.terrain;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.stream.BufferedFileImageInputStreamSpi;
import gcas.io.BadInputException;
import gcas.model.terrain.CoordinateSystem.Vertical;
import java.awt.Rectangle;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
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

  private static final int PIXEL_SCALE = 33550;
  private static final int TIE_POINTS = 33922;
  private static final int TRANSFORMATION = 34264;
  private static final int GDAL_METADATA = 42112;
  private static final int GDAL_NODATA = 42113;
  private static final int RASTER_TYPE = 1025;
  private static final int PIXEL_IS_POINT = 2;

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

  static TileHeader open(Path file) throws IOException {
    return decode(
        file,
        in -> {
          List<GeoTiff> images = images(file, in);
          TileHeader header = images.get(0).header(in.getByteOrder());
          for (GeoTiff image : images) {
            if (image.tags.integer(TIFF.TAG_SUBFILE_TYPE, 0) == MASK) {
              image.addAsMask(header);
            }
          }
          return header;
        });
  }

  static void addMaskFile(TileHeader header, Path mask) throws IOException {
    decode(mask, in -> images(mask, in).get(0).addAsMask(header));
  }

  private static List<GeoTiff> images(Path file, ImageInputStream in) throws IOException {
    CompoundDirectory images = (CompoundDirectory) new TIFFReader().read(in);
    return IntStream.range(0, images.directoryCount())
        .mapToObj(i -> new GeoTiff(file, new TiffTags(images.getDirectory(i))))
        .toList();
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

  private TileHeader header(ByteOrder order) throws IOException {
    TileHeader header = new TileHeader(file, rows, columns);
    int bands = tags.integer(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
    boolean alpha = bands == 2 && tags.integer(TIFF.TAG_EXTRA_SAMPLES, 0) != 0;
    if ((bands != 1 && !alpha)
        || tags.integer(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, BLACK_IS_ZERO) != BLACK_IS_ZERO) {
      header.otherContent =
          "is a picture, or has several bands; use a file with one band, of heights";
      return header;
    }
    header.eightBit = bits <= 8;
    header.storageFault = storageFault();
    // Some versions of libtiff write these with their bytes reversed, which reads as sea level.
    if (order == ByteOrder.BIG_ENDIAN && tags.integer(TIFF.TAG_PREDICTOR, 1) == FLOATING) {
      throw Tile.error(
          file,
          "is big-endian with predictor 3, which even GDAL may misread; make it again from its source, little-endian");
    }
    header.system = CoordinateSystem.of(tags);
    header.needsPrj = tags.geoKey(CoordinateSystem.MODEL_TYPE, 0) == 0;
    place(header);
    header.addNodata(tags.text(GDAL_NODATA));
    if (!tags.text(GDAL_METADATA).isEmpty()) {
      UnaryOperator<String> xml = Sidecars.xml(file, tags.text(GDAL_METADATA));
      String item = "/*/Item[@sample=0][@role='";
      header.describeValues(
          xml.apply(item + "scale']"),
          xml.apply(item + "offset']"),
          xml.apply(item + "unittype']"));
    }
    header.layers.add(part -> read(part, alpha));
    return header;
  }

  private void place(TileHeader header) {
    double[] m = tags.numbers(TRANSFORMATION);
    double[] scale = tags.numbers(PIXEL_SCALE);
    double[] tie = tags.numbers(TIE_POINTS);
    double[] t;
    if (scale.length >= 2 && tie.length >= 6) {
      double west = tie[3] - tie[0] * scale[0];
      t = new double[] {west, scale[0], 0, tie[4] + tie[1] * scale[1], 0, -scale[1]};
      // With a vertical system, the third dimension holds the scale and offset of the heights.
      // Some programs put 0 there, and before GeoTIFF 1.1 some put the pixel's width.
      if (scale.length > 2 && header.system.vertical() != Vertical.UNSTATED) {
        boolean old = tags.numbers(TiffTags.GEO_KEYS)[2] == 0;
        header.scale = scale[2] == 0 || (old && scale[2] == scale[0]) ? 1 : scale[2];
        header.offset = tie[5] - tie[2] * header.scale;
        header.gdalOptions = old && header.isScaled() ? "--config GTIFF_REPORT_COMPD_CS YES " : "";
      }
      if (scale[1] < 0) {
        throw Tile.error(
            file,
            "has a negative pixel scale, which some programs read upside down; make it again");
      }
    } else if (m.length == 16) {
      t = new double[] {m[3], m[0], m[1], m[7], m[4], m[5]};
    } else {
      if (tie.length > 6) {
        throw header.needsWarp("is placed by control points");
      }
      return;
    }
    if (tags.geoKey(RASTER_TYPE, 0) == PIXEL_IS_POINT) {
      t[0] -= (t[1] + t[2]) / 2;
      t[3] -= (t[4] + t[5]) / 2;
    }
    header.transform = t;
  }

  /** Why the library cannot be trusted with this image; empty if it can. */
  private String storageFault() throws IOException {
    if (!blocks.areAllListed()) {
      throw corrupt(file);
    }
    if (blocks.end() > Files.size(file)) {
      throw Tile.cutOff(file, Files.size(file), blocks.end());
    }
    if (blocks.areSparse()) {
      return "is sparse: some of its blocks were never written";
    }
    if (compression != UNCOMPRESSED
        && !DEFLATE.contains(compression)
        && !LZW_AND_PACKBITS.contains(compression)) {
      return "has compression " + compression + ", and not LZW, Deflate or PackBits";
    }
    if (!blocks.canHold(compression == UNCOMPRESSED ? 1 : BEST_RATIO)) {
      throw corrupt(file);
    }
    boolean usual =
        switch (tags.integer(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED)) {
          case UNSIGNED -> bits == 8 || bits == 16 || bits == 32;
          case SIGNED -> bits == 16 || bits == 32;
          case FLOATING -> bits == 32 || bits == 64;
          default -> false;
        };
    return usual && tags.integer(TIFF.TAG_ORIENTATION, 1) == 1
        ? ""
        : "stores its " + bits + "-bit samples in an unusual way";
  }

  /** The library does not decode masks. GDAL deflates them, with 1 or 8 bits a pixel. */
  private TileHeader addAsMask(TileHeader header) {
    if (rows != header.rows || columns != header.columns || !blocks.areAllListed()) {
      throw Tile.error(file, "has a mask that does not fit " + header.file + "; make it again");
    }
    header.oddMask |=
        blocks.areSparse()
            || !DEFLATE.contains(compression)
            || (bits != 1 && bits != 8)
            || tags.integer(TIFF.TAG_SAMPLES_PER_PIXEL, 1) != 1
            || tags.integer(TIFF.TAG_PREDICTOR, 1) != 1;
    header.layers.add(part -> decode(file, in -> readMask(part)));
    return header;
  }

  private TilePart readMask(TilePart part) throws IOException {
    Rectangle region = region(part);
    blocks.inflate(
        file,
        region,
        (block, pixels, bytesPerRow) -> {
          Rectangle both = block.intersection(region);
          for (int y = both.y; y < both.y + both.height; y++) {
            for (int x = both.x; x < both.x + both.width; x++) {
              int bit = (x - block.x) * bits;
              int pixel = pixels[(y - block.y) * bytesPerRow + bit / 8];
              if ((pixel & (bits == 1 ? 0x80 >> (bit % 8) : 0xFF)) == 0) {
                part.put(row(part, y), x, Double.NaN);
              }
            }
          }
        });
    return part;
  }

  /** Turns the image's row into the tile's, which counts from the south, or back. */
  private int row(TilePart part, int y) {
    return part.tile.header().isNorthFirst() ? rows - 1 - y : y;
  }

  private Rectangle region(TilePart part) {
    int top = Math.min(row(part, part.fromRow), row(part, part.untilRow - 1));
    return new Rectangle(part.fromColumn, top, part.lon.count(), part.lat.count());
  }

  private void read(TilePart part, boolean alpha) throws IOException {
    Rectangle region = region(part);
    Raster raster = decode(file, in -> pixels(in, region));
    double[] line = new double[region.width];
    for (int y = 0; y < region.height; y++) {
      raster.getSamples(0, y, region.width, 1, 0, line);
      int row = row(part, region.y + y);
      for (int x = 0; x < line.length; x++) {
        boolean clear = alpha && raster.getSampleDouble(x, y, 1) == 0;
        part.put(row, region.x + x, clear ? Double.NaN : line[x]);
      }
    }
  }

  private Raster pixels(ImageInputStream in, Rectangle region) throws IOException {
    if (DEFLATE.contains(compression)) {
      // The library stops at the last pixel, short of the checksum that would show any damage.
      blocks.inflate(file, region, (block, pixels, bytesPerRow) -> {});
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
