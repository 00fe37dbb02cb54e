package gcas.reports.kit;

import java.util.ArrayList;
import java.util.List;

/** A table for a {@link Page}. A cell is text, a number or a {@link Cell}. */
public final class PageTable {
  private final List<String> headings;
  private final List<List<Object>> rows = new ArrayList<>();

  public PageTable(String... headings) {
    this.headings = List.of(headings);
  }

  public PageTable row(Object... cells) {
    if (cells.length != headings.size()) {
      throw new IllegalArgumentException(cells.length + " cells under " + headings);
    }
    rows.add(List.of(cells));
    return this;
  }

  String html() {
    List<String> attributes = new ArrayList<>();
    StringBuilder html = new StringBuilder("<div class=\"table\"><table>\n<tr>");
    for (String heading : headings) {
      int column = attributes.size();
      boolean numeric = rows.stream().anyMatch(row -> row.get(column) instanceof Number);
      attributes.add(numeric ? " class=\"number\"" : "");
      html.append("<th" + attributes.get(column) + ">" + Html.escape(heading) + "</th>");
    }
    for (List<Object> row : rows) {
      html.append("</tr>\n<tr>");
      for (int column = 0; column < row.size(); column++) {
        html.append("<td" + attributes.get(column) + ">" + Cell.html(row.get(column)) + "</td>");
      }
    }
    return html.append("</tr>\n</table></div>\n").toString();
  }
}
