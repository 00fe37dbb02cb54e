package gcas.reports.kit;

import static gcas.reports.kit.Thinning.pick;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.Marker;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultIntervalXYDataset;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYDataset;
import org.jspecify.annotations.Nullable;

/** A chart's layers, turned into a plot of JFreeChart's and its legend. */
final class Plotting {
  static final int Y_AXIS_WIDTH = 80;
  static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 11);

  private static final Stroke SOLID = stroke(1.6f);
  private static final Stroke DASHED = stroke(1.6f, 5, 4);
  private static final Stroke BROAD = stroke(6);
  private static final Stroke THIN = stroke(1);
  private static final Stroke DOTTED = stroke(1.2f, 2, 3);

  private static final int PIXELS_FOR_EACH_MARK = 20;

  private final Chart chart;
  private final int width;
  private final XYPlot plot = new XYPlot();
  private final Map<String, Color> seriesColours = new HashMap<>();
  private final Map<String, Color> shadeColours = new HashMap<>();
  private final Legend legend = new Legend();
  private final List<Layer.Marks> crowded = new ArrayList<>();
  private @Nullable Range xData;
  private @Nullable Range yData;
  private int datasets;
  private boolean hasLandmarks;

  Plotting(Chart chart, int width) {
    this.chart = chart;
    this.width = width;
    chart.layers.forEach(this::add);
    if (chart.toScale && xData != null && yData != null) {
      // The plot is what the axes, the title and the legend leave; its margins come on top.
      double across = (width - Y_AXIS_WIDTH - 32) / 1.04;
      double up = (chart.height - 84) / 1.12;
      double scale = Math.max(xData.getLength() / across, yData.getLength() / up);
      xData = centred(xData, scale * across);
      yData = centred(yData, scale * up);
    }
    boolean scattered = chart.layers.stream().anyMatch(Layer.Points.class::isInstance);
    plot.setDomainAxis(
        chart.xAxis.build(
            xData, scattered || chart.toScale ? 0.02 : 0, Math.max(2, width / 60), TEXT));
    plot.setRangeAxis(chart.yAxis.build(yData, 0.06, Math.max(2, chart.height / 35), TEXT));
    crowded.forEach(this::ticksAlongEdge);
    plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    plot.setBackgroundPaint(Color.WHITE);
    plot.setOutlinePaint(Palette.GRID);
    plot.setDomainGridlinePaint(Palette.GRID);
    plot.setRangeGridlinePaint(Palette.GRID);
    plot.setDomainGridlineStroke(THIN);
    plot.setRangeGridlineStroke(THIN);
    AxisSpace space = new AxisSpace(); // Fixed, so that stacked charts line up.
    space.setLeft(Y_AXIS_WIDTH);
    plot.setFixedRangeAxisSpace(space);
  }

  private static Range centred(Range range, double length) {
    return new Range(range.getCentralValue() - length / 2, range.getCentralValue() + length / 2);
  }

  XYPlot plot() {
    return plot;
  }

  Legend legend() {
    return legend;
  }

  private void add(Layer layer) {
    if (layer instanceof Layer.Line line) {
      line(line);
    } else if (layer instanceof Layer.Band band) {
      band(band);
    } else if (layer instanceof Layer.Points points) {
      points(points);
    } else if (layer instanceof Layer.Bars bars) {
      bars(bars);
    } else if (layer instanceof Layer.Rectangles rectangles) {
      rectangles(rectangles);
    } else if (layer instanceof Layer.Shade shade) {
      shade(shade);
    } else if (layer instanceof Layer.Marks marks) {
      marks(marks);
    } else if (layer instanceof Layer.Contours contours) {
      contours(contours);
    } else if (layer instanceof Layer.Level level && chart.yAxis.isDrawable(level.y())) {
      yData = Range.expandToInclude(yData, level.y());
      plot.addRangeMarker(opaque(new ValueMarker(level.y(), Palette.INK, DOTTED)));
      legend.line(level.name(), DOTTED, Palette.INK);
    }
  }

  private void line(Layer.Line line) {
    double[] y = chart.yAxis.drawable(line.y());
    int[] kept = Thinning.ofLines(width, y);
    Stroke stroke =
        switch (line.pen()) {
          case SOLID -> SOLID;
          case DASHED -> DASHED;
          case BROAD -> BROAD;
        };
    Color colour = line.pen() == Layer.Pen.BROAD ? Palette.faded(colour(line), 0.55) : colour(line);
    show(series(pick(line.x(), kept), pick(y, kept)), path(stroke), colour);
    legend.line(line.name(), stroke, colour);
  }

  private void band(Layer.Band band) {
    double[] low = chart.yAxis.drawable(band.low());
    double[] high = chart.yAxis.drawable(band.high());
    int[] kept =
        Arrays.stream(Thinning.ofLines(width, low, high))
            .filter(i -> chart.xAxis.isDrawable(band.x()[i]) && !Double.isNaN(low[i] + high[i]))
            .toArray();
    double[] x = pick(band.x(), kept);
    DeviationRenderer renderer = new DeviationRenderer(false, false);
    renderer.setSeriesFillPaint(0, colour(band));
    renderer.setAlpha(0.2f);
    show(boxes(x, x, pick(low, kept), pick(high, kept)), renderer, colour(band));
    legend.patch(band.name(), Palette.faded(colour(band), 0.2));
  }

  private void points(Layer.Points points) {
    double[] x = chart.xAxis.drawable(points.x());
    double[] y = chart.yAxis.drawable(points.y());
    int[] kept = Thinning.ofPoints(x, chart.xAxis.logarithmic, y, chart.yAxis.logarithmic);
    boolean landmarks = chart.toScale && kept.length < 50;
    float diameter = kept.length > 1000 ? 2.6f : kept.length > 400 ? 3.5f : 5;
    if (landmarks) {
      // They are opaque and the first are larger, so that two in one place both keep their colours.
      diameter = hasLandmarks ? 8 : 14;
      hasLandmarks = true;
    }
    Stroke pen = new BasicStroke(diameter, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    show(
        series(dabs(x, kept), dabs(y, kept)),
        path(pen),
        Palette.faded(colour(points), landmarks ? 1 : 0.7));
    legend.dot(points.name(), colour(points));
  }

  /** Each value twice and then a gap. A round pen draws that as dots, all in one short path. */
  private static double[] dabs(double[] values, int[] kept) {
    double[] dabs = new double[3 * kept.length];
    Arrays.setAll(dabs, i -> i % 3 < 2 ? values[kept[i / 3]] : Double.NaN);
    return dabs;
  }

  private static XYItemRenderer path(Stroke pen) {
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
    renderer.setSeriesStroke(0, pen);
    renderer.setDrawSeriesLineAsPath(true);
    return renderer;
  }

  private void bars(Layer.Bars bars) {
    int count = bars.heights().length;
    double[] left = Arrays.copyOfRange(bars.edges(), 0, count);
    double[] right = Arrays.copyOfRange(bars.edges(), 1, count + 1);
    double[] heights = chart.yAxis.drawable(bars.heights());
    XYBarRenderer renderer = new XYBarRenderer(0.08);
    renderer.setBarPainter(new StandardXYBarPainter());
    renderer.setShadowVisible(false);
    if (chart.yAxis.logarithmic) {
      renderer.setBase(Double.MIN_NORMAL);
    } else {
      yData = Range.expandToInclude(yData, 0);
    }
    Color colour = Palette.faded(colour(bars), 0.75);
    show(boxes(left, right, heights, heights), renderer, colour);
    legend.patch(bars.name(), colour);
  }

  private void rectangles(Layer.Rectangles layer) {
    XYBarRenderer renderer = new XYBarRenderer();
    renderer.setBarPainter(new StandardXYBarPainter());
    renderer.setShadowVisible(false);
    renderer.setUseYInterval(true);
    renderer.setDrawBarOutline(true);
    renderer.setSeriesOutlinePaint(0, colour(layer));
    renderer.setSeriesOutlineStroke(0, stroke(0.6f));
    List<Rectangle2D> areas = layer.areas();
    XYDataset dataset =
        boxes(
            areas.stream().mapToDouble(Rectangle2D::getMinX).toArray(),
            areas.stream().mapToDouble(Rectangle2D::getMaxX).toArray(),
            areas.stream().mapToDouble(Rectangle2D::getMinY).toArray(),
            areas.stream().mapToDouble(Rectangle2D::getMaxY).toArray());
    Color colour = Palette.pale(colour(layer));
    show(dataset, renderer, colour);
    legend.patch(layer.name(), colour);
  }

  private void contours(Layer.Contours contours) {
    ContourImage image = new ContourImage(contours);
    plot.setBackgroundImage(
        image.paint(Png.PIXELS_PER_POINT * width, Png.PIXELS_PER_POINT * chart.height));
    plot.setBackgroundImageAlpha(1);
    image.key().forEach(legend::patch);
  }

  private void shade(Layer.Shade shade) {
    Color colour =
        shadeColours.computeIfAbsent(shade.name(), name -> Palette.shade(shadeColours.size()));
    Marker marker = opaque(new IntervalMarker(shade.from(), shade.to(), colour));
    marker.setOutlinePaint(null);
    plot.addDomainMarker(marker, org.jfree.chart.ui.Layer.BACKGROUND);
    if (chart.shadesInLegend) {
      legend.patch(shade.name(), colour);
    }
  }

  /** Alerts are broad and pale, and marks thin and dark, so both show when they coincide. */
  private void marks(Layer.Marks marks) {
    Color colour = marks.alert() ? Palette.faded(solid(marks), 0.4) : Palette.INK;
    Stroke stroke = marks.alert() ? stroke(4) : DOTTED;
    if (marks.x().length > width / PIXELS_FOR_EACH_MARK) {
      crowded.add(marks);
      legend.upright(marks.name(), THIN, solid(marks));
      return;
    }
    for (double x : marks.x()) {
      plot.addDomainMarker(
          opaque(new ValueMarker(x, colour, stroke)), org.jfree.chart.ui.Layer.BACKGROUND);
      legend.upright(marks.name(), stroke, colour);
    }
  }

  /** Marks so many that they would hide the data: alerts at the top, and others at the foot. */
  private void ticksAlongEdge(Layer.Marks marks) {
    Rectangle2D unit = new Rectangle2D.Double(0, 0, 1, 1);
    double from = marks.alert() ? 0 : 1;
    double to = marks.alert() ? 0.05 : 0.95;
    double edge = plot.getRangeAxis().java2DToValue(from, unit, RectangleEdge.LEFT);
    double tip = plot.getRangeAxis().java2DToValue(to, unit, RectangleEdge.LEFT);
    double[] x = dabs(marks.x(), Thinning.ofPlaces(width, marks.x()));
    double[] y = new double[x.length];
    Arrays.setAll(y, i -> i % 3 == 0 ? edge : tip);
    show(series(x, y), path(THIN), solid(marks));
  }

  private Color solid(Layer.Marks marks) {
    return chart.colours.getOrDefault(marks.name(), marks.alert() ? Palette.ALERT : Palette.INK);
  }

  private XYDataset series(double[] x, double[] y) {
    double[] drawableX = chart.xAxis.drawable(x);
    xData = including(xData, drawableX);
    yData = including(yData, y);
    DefaultXYDataset dataset = new DefaultXYDataset();
    dataset.addSeries("", new double[][] {drawableX, y});
    return dataset;
  }

  private XYDataset boxes(double[] left, double[] right, double[] low, double[] high) {
    xData = including(including(xData, chart.xAxis.drawable(left)), chart.xAxis.drawable(right));
    yData = including(including(yData, low), high);
    DefaultIntervalXYDataset dataset = new DefaultIntervalXYDataset();
    dataset.addSeries("", new double[][] {left, left, right, high, low, high});
    return dataset;
  }

  private void show(XYDataset dataset, XYItemRenderer renderer, Color colour) {
    renderer.setSeriesPaint(0, colour);
    plot.setDataset(datasets, dataset);
    plot.setRenderer(datasets++, renderer);
  }

  private Color colour(Layer layer) {
    Color chosen = chart.colours.get(layer.name());
    return chosen != null
        ? chosen
        : seriesColours.computeIfAbsent(layer.name(), name -> Palette.series(seriesColours.size()));
  }

  private static @Nullable Range including(@Nullable Range range, double[] values) {
    var span = Arrays.stream(values).filter(v -> !Double.isNaN(v)).summaryStatistics();
    return span.getCount() == 0
        ? range
        : Range.combine(range, new Range(span.getMin(), span.getMax()));
  }

  private static Marker opaque(Marker marker) {
    marker.setAlpha(1);
    return marker;
  }

  private static Stroke stroke(float width, float... dashes) {
    return new BasicStroke(
        width,
        BasicStroke.CAP_BUTT,
        BasicStroke.JOIN_ROUND,
        1,
        dashes.length > 0 ? dashes : null,
        0);
  }
}
