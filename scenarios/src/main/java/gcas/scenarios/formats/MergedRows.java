package gcas.scenarios.formats;

import gcas.io.CsvInput;
import gcas.io.RowInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Tables at different rates as one, in constant memory. It has the rows of the first. The others
 * are interpolated to those times, and are missing before they begin, after they end, and in their
 * gaps.
 */
final class MergedRows implements RowInput {
  /** One table, and its rows on each side of the present time. */
  private static final class Part {
    final RowInput rows;
    final int timeCell;
    double[] before;
    double[] after;
    boolean ended;

    Part(RowInput rows, int timeCell) {
      this.rows = rows;
      this.timeCell = timeCell;
      before = new double[rows.header().size()];
      Arrays.fill(before, Double.NaN);
      after = before.clone();
    }

    /** Rows with no time, or one that does not move on, are passed over. */
    boolean advance() {
      do {
        ended = ended || !rows.next();
      } while (!ended && !(rows.numberOrNaN(timeCell) > (Double.isNaN(time()) ? 0 : time())));
      if (!ended) {
        double[] spare = before;
        before = after;
        after = spare;
        Arrays.setAll(after, i -> rows.isMeantAsNumber(i) ? rows.numberOrNaN(i) : Double.NaN);
      }
      return !ended;
    }

    double time() {
      return after[timeCell];
    }

    double at(double time, int cell, double longestGap) {
      while (!ended && !(time() >= time)) {
        advance();
      }
      if (time() == time) {
        return after[cell];
      }
      double gap = time() - before[timeCell];
      return time < time() && gap <= longestGap
          ? after[cell] - (after[cell] - before[cell]) * (time() - time) / gap
          : Double.NaN;
    }
  }

  private record Place(Part part, int cell) {}

  private final List<Part> parts = new ArrayList<>();
  private final List<Place> places = new ArrayList<>();
  private final List<String> header = new ArrayList<>();
  private final double longestGap;

  /**
   * Heads each column with its table's name and a point, but for the time.
   *
   * @param longestGap in the unit of the times, which are above 0
   */
  MergedRows(Map<String, CsvInput> tables, String time, double longestGap) {
    this.longestGap = longestGap;
    tables.forEach(
        (name, csv) -> {
          Part part = new Part(csv, csv.column(time));
          for (int cell = 0; cell < csv.header().size(); cell++) {
            if (cell != part.timeCell || parts.isEmpty()) {
              header.add(cell == part.timeCell ? time : name + "." + csv.header().get(cell));
              places.add(new Place(part, cell));
            }
          }
          parts.add(part);
        });
  }

  @Override
  public String name() {
    return parts.get(0).rows.name();
  }

  @Override
  public List<String> header() {
    return header;
  }

  @Override
  public boolean next() {
    return parts.get(0).advance();
  }

  @Override
  public long line() {
    return parts.get(0).rows.line();
  }

  @Override
  public double numberOrNaN(int column) {
    Place place = places.get(column);
    return place.part.at(parts.get(0).time(), place.cell, longestGap);
  }

  @Override
  public void close() {
    parts.forEach(part -> part.rows.close());
  }
}
