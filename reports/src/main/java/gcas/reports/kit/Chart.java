package gcas.reports.kit;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jfree.data.Range;

/**
 * A chart, built up a layer at a time. Named layers appear in the legend, and those with the same
 * name share a colour. Values that cannot be drawn, such as NaN, leave gaps. Long series are
 * thinned without losing their peaks. Arrays are not copied, and are read when the chart is drawn.
 *
 * <pre>{@code
 * Chart.overTime("Altitude", "ft").line("true", t, alt).level("ground", 0)
 * }</pre>
 */
public final class Chart {
  final String title;
  final ChartAxis xAxis = new ChartAxis();
  final ChartAxis yAxis = new ChartAxis();
  final List<Layer> layers = new ArrayList<>();
  final Map<String, Color> colours = new HashMap<>();
  int height = 250;
  boolean toScale;
  boolean againstTime;
  boolean shadesInLegend = true;

  public Chart(String title, String xLabel, String yLabel) {
    this.title = title;
    xAxis.label = xLabel;
    yAxis.label = yLabel;
  }

  /** A chart against seconds. On a page with a replay, it gets a cursor. */
  public static Chart overTime(String title, String yLabel) {
    Chart chart = new Chart(title, "time (s)", yLabel);
    chart.againstTime = true;
    return chart;
  }

  public Chart line(String name, double[] x, double[] y) {
    return add(new Layer.Line(name, x, sameLength(x, y), Layer.Pen.SOLID));
  }

  public Chart dashed(String name, double[] x, double[] y) {
    return add(new Layer.Line(name, x, sameLength(x, y), Layer.Pen.DASHED));
  }

  /** A broad, pale line, which still shows where a later one runs along it. */
  public Chart broad(String name, double[] x, double[] y) {
    return add(new Layer.Line(name, x, sameLength(x, y), Layer.Pen.BROAD));
  }

  /** The area between two lines, such as a 95% interval. */
  public Chart band(String name, double[] x, double[] low, double[] high) {
    return add(new Layer.Band(name, x, sameLength(x, low), sameLength(x, high)));
  }

  /** A scatter plot. Later layers lie on top, so add the rare points last. */
  public Chart points(String name, double[] x, double[] y) {
    return add(new Layer.Points(name, x, sameLength(x, y), new double[0], "", ""));
  }

  /**
   * Points that each stand for a flight, which is named to a reader who points at it.
   *
   * @param title what comes before a flight's number, such as "Run"
   * @param command flies it again, with # for its number and FOLDER for that of the page
   */
  public Chart flights(
      String name, double[] x, double[] y, double[] numbers, String title, String command) {
    return add(new Layer.Points(name, x, sameLength(x, y), sameLength(x, numbers), title, command));
  }

  /** Bars side by side, such as a histogram counted elsewhere; one more edge than heights. */
  public Chart bars(String name, double[] edges, double[] heights) {
    if (edges.length != heights.length + 1) {
      throw new IllegalArgumentException(edges.length + " edges for " + heights.length + " bars");
    }
    return add(new Layer.Bars(name, edges, heights));
  }

  /** Outlined areas in the units of the axes. Later ones cover earlier ones. */
  public Chart rectangles(String name, List<Rectangle2D> areas) {
    return add(new Layer.Rectangles(name, areas));
  }

  /** Counts the values into bins of equal width. */
  public Chart histogram(String name, double[] values, int bins) {
    double[] counted = Arrays.stream(values).filter(xAxis::isDrawable).toArray();
    if (counted.length == 0) {
      return this;
    }
    DoubleSummaryStatistics span = Arrays.stream(counted).summaryStatistics();
    double width = (span.getMax() > span.getMin() ? span.getMax() - span.getMin() : 1) / bins;
    double[] edges = new double[bins + 1];
    Arrays.setAll(edges, i -> span.getMin() + i * width);
    double[] counts = new double[bins];
    for (double value : counted) {
      counts[Math.min(bins - 1, (int) ((value - span.getMin()) / width))]++;
    }
    return bars(name, edges, counts);
  }

  /**
   * Filled contours of {@code z[row][column]} over rising x (the columns) and y (the rows). They
   * fill the chart, and are grey where z is NaN.
   *
   * @param unit follows each band's numbers in the legend
   * @param blank names the grey in the legend
   */
  public Chart contours(String unit, String blank, double[] x, double[] y, double[][] z) {
    xAxis.limits = ContourImage.framed(x);
    yAxis.limits = ContourImage.framed(y);
    return add(new Layer.Contours(unit, blank, x, y, z));
  }

  /** Tints the background between two values of x, as for a mode. */
  public Chart shade(String name, double from, double to) {
    return add(new Layer.Shade(name, from, to));
  }

  /** Leaves the shades out of the legend, where a chart above has already named them. */
  public Chart withoutShadeLegend() {
    shadesInLegend = false;
    return this;
  }

  /** Quiet vertical lines, as for the true switches. */
  public Chart marks(String name, double... x) {
    return add(new Layer.Marks(name, x, false));
  }

  /** Vertical lines that draw the eye, as for alarms. Too many become ticks along the edge. */
  public Chart alerts(String name, double... x) {
    return add(new Layer.Marks(name, x, true));
  }

  /** A horizontal line, such as a limit. The axis stretches to show it. */
  public Chart level(String name, double y) {
    return add(new Layer.Level(name, y));
  }

  /** Gives the layers of this name a colour. Others take the palette's, in turn. */
  public Chart colour(String name, Color colour) {
    colours.put(name, colour);
    return this;
  }

  /** Keeps the ticks of x to whole numbers. */
  public Chart countedX() {
    xAxis.leastStep = 1;
    return this;
  }

  public Chart logX() {
    xAxis.logarithmic = true;
    return this;
  }

  public Chart logY() {
    yAxis.logarithmic = true;
    return this;
  }

  public Chart xRange(double low, double high) {
    xAxis.limits = new Range(low, high);
    return this;
  }

  public Chart yRange(double low, double high) {
    yAxis.limits = new Range(low, high);
    return this;
  }

  /** Gives both axes about the same scale, as on a map. */
  public Chart toScale() {
    toScale = true;
    return this;
  }

  /** In CSS pixels. The page sets the width. */
  public Chart height(int pixels) {
    height = pixels;
    return this;
  }

  private Chart add(Layer layer) {
    layers.add(layer);
    return this;
  }

  private static double[] sameLength(double[] x, double[] y) {
    if (x.length != y.length) {
      throw new IllegalArgumentException(y.length + " values for " + x.length + " places");
    }
    return y;
  }
}
