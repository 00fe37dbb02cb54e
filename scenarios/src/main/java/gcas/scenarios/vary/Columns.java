package gcas.scenarios.vary;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.scenarios.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Values of settings for so many rows, from arrays that are headed like a case file's columns. */
public final class Columns {
  private final int rows;
  private final List<Setting> settings = new ArrayList<>();
  private final List<double[]> values = new ArrayList<>();

  /**
   * Converts and checks every value.
   *
   * @param given each array has a value for each row, or one for all
   */
  public Columns(Map<String, double[]> given, List<Setting> known, int rows) {
    this.rows = rows;
    given.forEach((heading, numbers) -> add(SettingColumn.named(heading, known), heading, numbers));
  }

  private void add(SettingColumn column, String heading, double[] numbers) {
    if (settings.contains(column.setting())) {
      throw new BadInputException("two columns give " + column.setting().path() + "; remove one");
    }
    if (numbers.length != 1 && numbers.length != rows) {
      throw new BadInputException(
          quote(heading) + " has " + numbers.length + " values; give " + rows + ", or one for all");
    }
    double[] inside = new double[numbers.length];
    for (int row = 0; row < inside.length; row++) {
      try {
        inside[row] = column.convert(numbers[row]);
      } catch (BadInputException e) {
        throw e.at(heading + "[" + row + "]");
      }
    }
    settings.add(column.setting());
    values.add(inside);
  }

  public int rows() {
    return rows;
  }

  /** One for each column, in order. */
  public List<Setting> settings() {
    return List.copyOf(settings);
  }

  /** In the units inside. */
  public double value(int column, int row) {
    double[] all = values.get(column);
    return all[all.length == 1 ? 0 : row];
  }
}
