package gcas.reports.kit;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jfree.data.Range;

/** Paints filled contours, which JFreeChart lacks, as a picture to lie behind a chart's grid. */
final class ContourImage {
  private static final int MOST_BANDS = 12;
  private static final int NO_BAND = -1;
  private static final int OUTSIDE = -2;

  private final Layer.Contours field;
  private final double step;
  private final double bottom;
  private final Color[] colours;

  ContourImage(Layer.Contours field) {
    this.field = field;
    DoubleSummaryStatistics span =
        Arrays.stream(field.z())
            .flatMapToDouble(Arrays::stream)
            .filter(Double::isFinite)
            .summaryStatistics();
    double height = span.getMax() - span.getMin();
    step = height > 0 ? ChartAxis.roundStep(height / MOST_BANDS) : 1;
    bottom = Math.floor(span.getMin() / step) * step;
    int bands = span.getCount() == 0 ? 0 : 1 + (int) ((span.getMax() - bottom) / step);
    colours = new Color[bands];
    Arrays.setAll(colours, band -> Palette.ramp(band / Math.max(1.0, bands - 1)));
  }

  /** The range of an axis: that of the nodes, and room for a dot on the outermost. */
  static Range framed(double[] nodes) {
    return Range.expand(new Range(nodes[0], nodes[nodes.length - 1]), 0.012, 0.012);
  }

  /** Each band's name and colour, from the lowest up. */
  Map<String, Color> key() {
    Map<String, Color> key = new LinkedHashMap<>();
    for (int band = 0; band < colours.length; band++) {
      String from = Format.number(bottom + band * step, 9);
      String to = Format.number(bottom + (band + 1) * step, 9);
      key.put(from + " to " + to + " " + field.name(), colours[band]);
    }
    if (Arrays.stream(field.z())
        .flatMapToDouble(Arrays::stream)
        .anyMatch(z -> !Double.isFinite(z))) {
      key.put(field.blank(), Palette.BLANK);
    }
    return key;
  }

  BufferedImage paint(int width, int height) {
    double[] columns = places(field.x(), width);
    double[] rows = places(field.y(), height);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    int[] below = new int[width];
    int[] pixels = new int[width];
    for (int j = 0; j < height; j++) {
      for (int i = 0; i < width; i++) {
        int band = band(columns[i], rows[j]);
        boolean edge = (i > 0 && band != below[i - 1]) || (j > 0 && band != below[i]);
        pixels[i] = (edge ? Palette.MUTED : colour(band)).getRGB();
        below[i] = band;
      }
      image.setRGB(0, height - 1 - j, width, 1, pixels, 0, width);
    }
    return image;
  }

  private Color colour(int band) {
    return band == OUTSIDE ? Color.WHITE : band == NO_BAND ? Palette.BLANK : colours[band];
  }

  /** Interpolates between the four nodes around, leaving out those that have no value. */
  private int band(double column, double row) {
    if (Double.isNaN(column + row)) {
      return OUTSIDE;
    }
    if (!Double.isFinite(field.z()[(int) Math.round(row)][(int) Math.round(column)])) {
      return NO_BAND;
    }
    double sum = 0;
    double weights = 0;
    for (int j = (int) row; j <= (int) row + 1; j++) {
      for (int i = (int) column; i <= (int) column + 1; i++) {
        if (Double.isFinite(field.z()[j][i])) {
          double weight = (1 - Math.abs(column - i)) * (1 - Math.abs(row - j));
          sum += weight * (field.z()[j][i] - bottom);
          weights += weight;
        }
      }
    }
    return Math.min(colours.length - 1, (int) (sum / weights / step + 1e-9));
  }

  /** Where the middle of each pixel lies among the nodes: 1.5 is halfway from node 1 to node 2. */
  private static double[] places(double[] nodes, int pixels) {
    Range frame = framed(nodes);
    return IntStream.range(0, pixels)
        .mapToDouble(
            pixel -> {
              double at = frame.getLowerBound() + frame.getLength() * (pixel + 0.5) / pixels;
              if (at < nodes[0] || at >= nodes[nodes.length - 1]) {
                return Double.NaN;
              }
              int found = Arrays.binarySearch(nodes, at);
              int node = found >= 0 ? found : -found - 2;
              return node + (at - nodes[node]) / (nodes[node + 1] - nodes[node]);
            })
        .toArray();
  }
}
