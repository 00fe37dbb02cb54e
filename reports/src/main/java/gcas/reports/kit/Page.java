package gcas.reports.kit;

import gcas.io.AtomicFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A self-contained HTML page, built from the top down. All text is escaped. Charts are drawn, on
 * every core, when the page is written.
 */
public final class Page {
  private static final int WIDTH = 1040;

  /** Holds the browser to our promise that a page needs no network. */
  private static final String POLICY =
      "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

  private final String title;
  private final List<Supplier<String>> parts = new ArrayList<>();
  private final List<SizedChart> figures = new ArrayList<>();
  private final Map<String, Supplier<Page>> linked = new LinkedHashMap<>();
  private final StringBuilder style = new StringBuilder(Resources.text(Page.class, "page.css"));

  public Page(String title) {
    this.title = title;
  }

  /** A banner that answers the reader's first question. */
  public Page verdict(boolean good, String headline, String detail) {
    return verdict(good ? Tone.GOOD : Tone.BAD, headline, detail);
  }

  public Page verdict(Tone tone, String headline, String detail) {
    return add(
        "<div class=\"verdict "
            + tone.cssClass()
            + "\">"
            + Html.element("strong", headline)
            + Html.element("span", detail)
            + "</div>\n");
  }

  /** A row of headline figures: {@code facts("Lowest altitude", "525.3 ft", "Alarms", 3)}. */
  public Page facts(Object... labelsAndValues) {
    StringBuilder html = new StringBuilder("<dl>\n");
    for (int i = 0; i < labelsAndValues.length; i += 2) {
      html.append("<div>").append(Html.element("dt", labelsAndValues[i].toString()));
      html.append("<dd>").append(Cell.html(labelsAndValues[i + 1])).append("</dd></div>\n");
    }
    return add(html + "</dl>\n");
  }

  public Page heading(String text) {
    return add(Html.element("h2", text));
  }

  public Page paragraph(String text) {
    return add(Html.element("p", text));
  }

  /** A command or a file's text, as it is. */
  public Page listing(String text) {
    return add(Html.element("pre", text));
  }

  public Page table(PageTable table) {
    return add(table.html());
  }

  /** A chart across the whole page. */
  public Page figure(Chart chart) {
    add("<div class=\"wide\">\n");
    parts.add(figure(chart, WIDTH));
    return add("</div>\n");
  }

  /** Charts two abreast. */
  public Page figures(List<Chart> charts) {
    add("<div class=\"pairs\">\n");
    charts.forEach(chart -> parts.add(figure(chart, WIDTH / 2)));
    return add("</div>\n");
  }

  /**
   * A part that scripts bring to life. The markup, style sheet and scripts are resources beside the
   * owner, and go in as they are, the scripts as one. The JSON may hold users' text; the scripts
   * find it in the element whose id is {@code data}.
   */
  public Page scripted(
      Class<?> owner, String markup, String styleSheet, List<String> scripts, String json) {
    style.append(Resources.text(owner, styleSheet));
    String script =
        scripts.stream().map(name -> Resources.text(owner, name)).collect(Collectors.joining("\n"));
    return add(Resources.text(owner, markup))
        .add(
            "<script type=\"application/json\" id=\"data\">"
                + Html.escapeJson(json)
                + "</script>\n")
        .add(module(script));
  }

  private static String module(String script) {
    return "<script type=\"module\">\n" + script + "</script>\n";
  }

  /** A link to another page, such as {@code worst/7.html}, that is made when this is written. */
  public Cell link(String text, String relativePath, Supplier<Page> other) {
    linked.put(relativePath, other);
    return Cell.link(text, relativePath);
  }

  public String html() {
    return "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        + ("<meta http-equiv=\"Content-Security-Policy\" content=\"" + POLICY + "\">\n")
        + Html.element("title", title)
        + ("<style>\n" + style + "</style>\n</head>\n<body>\n")
        + Html.element("h1", title)
        + parts.parallelStream().map(Supplier::get).collect(Collectors.joining())
        + "<footer>Made by gcas, a research simulator on public textbook data.</footer>\n"
        + (figures.isEmpty() ? "" : module(Resources.text(Page.class, "readout.js")))
        + "</body>\n</html>\n";
  }

  /** Writes the page, and beside it those that it links to. */
  public void write(Path file) {
    linked.forEach((path, other) -> other.get().write(file.resolveSibling(path)));
    AtomicFile.write(file, html());
  }

  /**
   * Writes each chart as a file.
   *
   * @param fileNamed says where to write a name such as {@code 01-altitude.svg}
   */
  public void writeCharts(ChartFormat format, Function<String, Path> fileNamed) {
    Map<Path, SizedChart> files = new HashMap<>();
    for (SizedChart figure : figures) {
      files.put(fileNamed.apply(figure.fileName(files.size() + 1, format)), figure);
    }
    files.entrySet().parallelStream()
        .forEach(
            file -> AtomicFile.write(file.getKey(), out -> file.getValue().write(format, out)));
  }

  private Page add(String html) {
    parts.add(() -> html);
    return this;
  }

  private Supplier<String> figure(Chart chart, int width) {
    SizedChart figure = new SizedChart(chart, width);
    figures.add(figure);
    return figure::html;
  }
}
