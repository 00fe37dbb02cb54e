package gcas.reports.kit;

import static gcas.reports.kit.Plotting.Y_AXIS_WIDTH;
import static gcas.reports.kit.Png.PIXELS_PER_POINT;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;

/** A chart at one size, under its title and legend, ready to be painted. */
final class Drawing {
  private static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 13);

  private final int width;
  private final int height;
  private final ChartRenderingInfo layout = new ChartRenderingInfo(null);
  private final JFreeChart framed;

  Drawing(Chart chart, int width) {
    Fonts.prepare();
    this.width = width;
    height = chart.height;
    Plotting plotting = new Plotting(chart, width);
    framed = new JFreeChart(null, TITLE, plotting.plot(), false);
    framed.setBackgroundPaint(Color.WHITE);
    framed.setPadding(new RectangleInsets(4, 0, 0, 16));
    framed.setTextAntiAlias(true);
    framed
        .getRenderingHints()
        .put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    framed.setTitle(title(chart.title));
    framed.addLegend(legend(plotting.legend().items()));
  }

  byte[] svg() {
    Svg svg = new Svg(width, height);
    paint(new SvgCanvas(svg));
    return svg.finish();
  }

  byte[] png() {
    BufferedImage image =
        new BufferedImage(
            PIXELS_PER_POINT * width, PIXELS_PER_POINT * height, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D canvas = image.createGraphics();
    canvas.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
    paint(canvas);
    return Png.of(image);
  }

  /** Where the data lie, in CSS pixels, once it has been painted. */
  Rectangle2D plotArea() {
    return layout.getPlotInfo().getDataArea();
  }

  /** The values at the left and right edges of that area. */
  Range xRange() {
    return framed.getXYPlot().getDomainAxis().getRange();
  }

  Range yRange() {
    return framed.getXYPlot().getRangeAxis().getRange();
  }

  private void paint(Graphics2D canvas) {
    framed.draw(canvas, new Rectangle2D.Double(0, 0, width, height), layout);
    canvas.dispose();
  }

  private static TextTitle title(String text) {
    TextTitle title = new TextTitle(text, TITLE);
    title.setPaint(Palette.INK);
    title.setHorizontalAlignment(HorizontalAlignment.LEFT);
    title.setPadding(0, Y_AXIS_WIDTH + 7, 2, 0);
    return title;
  }

  private static LegendTitle legend(LegendItemCollection items) {
    LegendTitle legend = new LegendTitle(() -> items);
    legend.setItemFont(Plotting.TEXT);
    legend.setItemPaint(Palette.INK);
    legend.setItemLabelPadding(new RectangleInsets(1, 3, 1, 10));
    legend.setPosition(RectangleEdge.TOP);
    legend.setHorizontalAlignment(HorizontalAlignment.LEFT);
    legend.setPadding(0, Y_AXIS_WIDTH + 5, 0, 0);
    return legend;
  }
}
