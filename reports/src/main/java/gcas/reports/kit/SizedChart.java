package gcas.reports.kit;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.Locale;

/** A chart at the width that its page gives it, as a part of that page or as a file. */
record SizedChart(Chart chart, int width) {
  private static final int LONGEST_TITLE_IN_NAME = 60;

  String html() {
    Drawing drawing = new Drawing(chart, width);
    byte[] svg = drawing.svg();
    return String.format(
        Locale.ROOT,
        "<figure><img alt=\"%s\" width=\"%d\" height=\"%d\" src=\"data:image/svg+xml;base64,%s\">%s</figure>\n",
        Html.escape(chart.title),
        width,
        chart.height,
        Base64.getEncoder().encodeToString(svg),
        plot(drawing));
  }

  /** An empty box that covers the plot and knows its values, for the scripts. */
  private String plot(Drawing drawing) {
    Rectangle2D area = drawing.plotArea();
    return String.format(
        Locale.ROOT,
        "<div class=\"plot%s\" data-values=\"%s\" data-from=\"%s\" data-to=\"%s\" style=\"left:%.2f%%;top:%.2f%%;width:%.2f%%;height:%.2f%%\"></div>",
        chart.againstTime ? " timeline" : "",
        Html.escape(Readout.of(chart, width, drawing.xRange(), drawing.yRange())),
        drawing.xRange().getLowerBound(),
        drawing.xRange().getUpperBound(),
        100 * area.getX() / width,
        100 * area.getY() / chart.height,
        100 * area.getWidth() / width,
        100 * area.getHeight() / chart.height);
  }

  /** Such as {@code 03-control-surfaces.svg}: safe on any system, whatever the title holds. */
  String fileName(int number, ChartFormat format) {
    String title = chart.title.substring(0, Math.min(chart.title.length(), LONGEST_TITLE_IN_NAME));
    String words = String.format(Locale.ROOT, "%02d %s", number, title);
    return (String.join("-", words.split("\\P{Alnum}+", 0)) + "." + format.name())
        .toLowerCase(Locale.ROOT);
  }

  void write(ChartFormat format, OutputStream out) throws IOException {
    Drawing drawing = new Drawing(chart, width);
    out.write(
        switch (format) {
          case PNG -> drawing.png();
          case SVG -> drawing.svg();
        });
  }
}
