package gcas.proof.sets;

import java.util.Arrays;

/** A table that is linear along each axis, and continued beyond them. It serves one thread. */
public final class Bilinear {
  private final Knots rows;
  private final Knots columns;
  private final double[][] values;
  private final double largest;

  /** Takes two or more rising points on each axis, and the values by row and column. */
  public Bilinear(double[] rowPoints, double[] columnPoints, double[][] values) {
    rows = new Knots(rowPoints);
    columns = new Knots(columnPoints);
    this.values = Arrays.stream(values).map(double[]::clone).toArray(double[][]::new);
    largest = Arrays.stream(values).flatMapToDouble(Arrays::stream).map(Math::abs).max().orElse(0);
  }

  /** The plane of the mean chords, from which the table is farthest at a corner of a cell. */
  public AffineForm at(AffineForm row, AffineForm column) {
    rows.cover(row);
    columns.cover(column);
    int bottom = rows.count - 1;
    int right = columns.count - 1;
    double diagonal = valueAt(bottom, right) - valueAt(0, 0);
    double across = valueAt(bottom, 0) - valueAt(0, right);
    double rowSlope = (diagonal + across) / (2 * rows.width());
    double columnSlope = (diagonal - across) / (2 * columns.width());
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (int i = 0; i <= bottom; i++) {
      double rise = rowSlope * (rows.stops[i] - row.centre);
      for (int j = 0; j <= right; j++) {
        double offset = valueAt(i, j) - rise - columnSlope * (columns.stops[j] - column.centre);
        least = Math.min(least, offset);
        most = Math.max(most, offset);
      }
    }
    double rest = (most - least) / 2 + Rounding.of(largest * rows.leverage() * columns.leverage());
    return row.plane((most + least) / 2, rowSlope, column, columnSlope, rest);
  }

  private double valueAt(int rowStop, int columnStop) {
    double[] upper = values[rows.cells[rowStop]];
    double[] lower = values[rows.cells[rowStop] + 1];
    int cell = columns.cells[columnStop];
    double share = columns.shares[columnStop];
    double first = upper[cell] + share * (upper[cell + 1] - upper[cell]);
    double second = lower[cell] + share * (lower[cell + 1] - lower[cell]);
    return first + rows.shares[rowStop] * (second - first);
  }
}
