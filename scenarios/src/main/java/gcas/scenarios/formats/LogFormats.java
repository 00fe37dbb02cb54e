package gcas.scenarios.formats;

import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.io.RowInput;
import gcas.scenarios.units.Dimension;
import java.io.InputStream;
import java.util.Map;

/** Tells a log's format from its contents. */
public final class LogFormats {
  /** Any CSV file, whose headings say all that is known of it. */
  record Plain(String title, RowInput rows) implements LogFormat {
    @Override
    public void offer(Channels channels) {}
  }

  private LogFormats() {}

  /**
   * Waits for the first row. Closing the channels closes the stream.
   *
   * @param signals the dimension of each of our signals, by its bare name
   */
  public static Channels open(InputStream in, String name, Map<String, Dimension> signals) {
    CsvInput csv = CsvInput.open(in, name);
    csv.blankCutRows();
    try {
      return new Channels(new Plain("CSV", csv), signals);
    } catch (BadInputException e) {
      csv.close();
      throw e;
    }
  }
}
