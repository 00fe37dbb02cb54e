package gcas.model.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcas.io.Numbers;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Adds to a header what the files beside a tile say. As in GDAL, an {@code .aux.xml} overrides the
 * tile, and a world file or a {@code .prj} gives only what the tile lacks.
 */
final class Sidecars {
  private static final int MOST_BYTES = 16 << 20;

  private final TileHeader header;

  private Sidecars(TileHeader header) {
    this.header = header;
  }

  static void addTo(TileHeader header) throws IOException {
    new Sidecars(header).read();
  }

  private void read() throws IOException {
    String name = String.valueOf(header.file.getFileName());
    String stem = name.substring(0, name.lastIndexOf('.'));
    if (header.needsPrj) {
      for (Path prj : find(stem, ".prj")) {
        header.system = CoordinateSystem.of(text(prj)).over(header.system);
        header.prj = prj;
      }
    }
    if (header.transform.length == 0) {
      for (Path world : find(stem, ".tfw", ".tifw", ".tiffw", ".wld")) {
        // A world file places the centre of the first pixel.
        double[] w = sixNumbers(world, text(world).replace(',', '.'));
        double west = w[4] - (w[0] + w[2]) / 2;
        header.transform = new double[] {west, w[0], w[2], w[5] - (w[1] + w[3]) / 2, w[1], w[3]};
      }
    }
    for (Path aux : find(name, ".aux.xml")) {
      readAux(aux, xml(aux, text(aux)));
    }
    for (Path mask : find(name, ".msk")) {
      GeoTiff.addMaskFile(header, mask);
    }
  }

  private void readAux(Path aux, UnaryOperator<String> xml) {
    String system = xml.apply("/*/SRS | //GeodataXform/SpatialReference/WKT");
    if (!system.isEmpty()) {
      header.system = CoordinateSystem.of(system).over(header.system);
    }
    if (!xml.apply("/*/GeoTransform").isEmpty() && header.movable) {
      header.transform = sixNumbers(aux, xml.apply("/*/GeoTransform"));
    } else if (!xml.apply("count(/*/GCPList | //SourceGCPs)").equals("0")) {
      header.system = header.system.withMisfit("is placed by control points");
    }
    String band = "/*/PAMRasterBand[@band=1]/";
    header.addNodata(xml.apply(band + "NoDataValue"));
    header.describeValues(
        xml.apply(band + "Scale"), xml.apply(band + "Offset"), xml.apply(band + "UnitType"));
  }

  /** Gives the text at any XPath in a document, which is empty if there is none. */
  static UnaryOperator<String> xml(Path file, String text) {
    Document document;
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setAttribute("jdk.xml.maxElementDepth", "100");
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler()); // The usual one prints.
      document = builder.parse(new InputSource(new StringReader(text)));
    } catch (IOException | SAXException | ParserConfigurationException e) {
      throw Tile.error(file, "has XML that is cut off or corrupt; fetch it again");
    }
    XPath paths = XPathFactory.newDefaultInstance().newXPath();
    return path -> {
      try {
        return paths.evaluate(path, document).strip();
      } catch (XPathExpressionException e) {
        throw new IllegalArgumentException(path, e);
      }
    };
  }

  /** The first that is there, if any. */
  private List<Path> find(String start, String... endings) {
    List<Path> found =
        Arrays.stream(endings)
            .flatMap(ending -> Stream.of(ending, ending.toUpperCase(Locale.ROOT)))
            .map(ending -> header.file.resolveSibling(start + ending))
            .filter(Files::isRegularFile)
            .limit(1)
            .toList();
    header.sidecars.addAll(found);
    return found;
  }

  private static String text(Path file) throws IOException {
    if (Files.size(file) == 0) {
      throw Tile.error(file, "is empty; fetch it again, or remove it");
    }
    if (Files.size(file) > MOST_BYTES) {
      throw Tile.error(file, "is over 16 MiB, the limit for a file that describes a tile");
    }
    return new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "").strip();
  }

  private static double[] sixNumbers(Path file, String text) {
    double[] numbers = Arrays.stream(text.split("[\\s,]+")).mapToDouble(Numbers::parse).toArray();
    if (numbers.length != 6 || !Arrays.stream(numbers).allMatch(Double::isFinite)) {
      throw Tile.error(file, "must place its tile with six numbers; fetch it again");
    }
    return numbers;
  }
}
