package gcas.reports.kit;

/** A cell of a table that is more than plain text. */
public final class Cell {
  private final String html;

  private Cell(String html) {
    this.html = html;
  }

  /** A formula, a command or a setting's name. */
  public static Cell code(String text) {
    return new Cell("<code>" + Html.escape(text) + "</code>");
  }

  /** A word such as "holds" or "fails", coloured to match. */
  public static Cell status(boolean good, String text) {
    return status(good ? Tone.GOOD : Tone.BAD, text);
  }

  public static Cell status(Tone tone, String text) {
    return new Cell("<b class=\"" + tone.cssClass() + "\">" + Html.escape(text) + "</b>");
  }

  /** A headline figure with a few words beneath it. */
  public static Cell noted(Object content, String note) {
    return new Cell(html(content) + "<small>" + Html.escape(note) + "</small>");
  }

  /** A link to a file beside the page, such as {@code worst/7.html}. */
  static Cell link(String text, String relativePath) {
    return new Cell(
        "<a href=\"./" + Html.escape(relativePath) + "\">" + Html.escape(text) + "</a>");
  }

  /** Numbers are formatted for reading, and anything else is shown as text. */
  static String html(Object content) {
    if (content instanceof Cell cell) {
      return cell.html;
    }
    return content instanceof Number number
        ? Format.number(number.doubleValue())
        : Html.escape(content.toString());
  }
}
