package gcas.proof.sets;

import java.util.Arrays;

/**
 * Keeps a zonotope small, by giving up the error columns that cost least to lose.
 *
 * <p>A column can go into a box along the axes (Girard, 2005). But the errors of a feedback loop
 * are thin and slanted, and boxes alone fatten them faster than the loop shrinks them. So a column
 * can also be laid onto the one that the same source added before it, which points nearly the same
 * way. Then only what sticks out goes into the box. It serves one thread.
 */
final class ColumnReduction {
  /** Losses are ranked by their exponent and the first bits after it, which needs no sorting. */
  private static final int RANK_SHIFT = 50;

  private static final int RANKS = 256;
  private static final long TOP_RANK = Double.doubleToRawLongBits(64) >> RANK_SHIFT;
  private static final int NONE = -1;

  /** What sticks out is lost twice: it goes into the box, and is no longer in the column. */
  private static final double LAYING_PENALTY = 2;

  private final Zonotope set;
  private final int n;
  private final int[] counts = new int[RANKS];
  private final int[] latest = new int[Zonotope.SOURCES];

  /** By state, what makes the rows alike in size. */
  private final double[] scales;

  private final double[] box;

  // By column.
  private double[] scaled = {};
  private double[] squares = {};
  private int[] ranks = {};
  private int[] partners = {};

  ColumnReduction(Zonotope set) {
    this.set = set;
    n = set.states;
    scales = new double[n];
    box = new double[n];
  }

  /** Gives up about so many columns. */
  void reduce(int surplus) {
    rank();
    int cut = NONE;
    for (int left = surplus; left > 0 && cut < RANKS - 1; ) {
      left -= counts[++cut];
    }
    System.arraycopy(set.slack, 0, box, 0, n);
    for (int column = set.columns - 1; column >= set.kept(); column--) {
      if (ranks[column] <= cut) {
        giveUp(column);
      }
    }
    int end = set.kept();
    for (int column = end; column < set.columns; column++) {
      if (ranks[column] > cut) {
        set.labels[end] = set.labels[column];
        partners[end++] = column;
      }
    }
    for (int i = 0; i < n; i++) {
      double[] row = set.rows[i];
      for (int column = set.kept(); column < end; column++) {
        row[column] = row[partners[column]];
      }
      box[i] += Rounding.of(box[i] + 4 / scales[i]);
    }
    Arrays.fill(set.slack, 0);
    set.columns = end;
    set.addBox(box);
  }

  private void rank() {
    int columns = set.columns;
    if (ranks.length < columns) {
      scaled = new double[2 * columns * n];
      squares = new double[2 * columns];
      ranks = new int[2 * columns];
      partners = new int[2 * columns];
    }
    for (int i = 0; i < n; i++) {
      double[] row = set.rows[i];
      scales[i] = 1 / (Matrices.sumOfMagnitudes(row, set.kept(), columns) + Rounding.FLOOR);
      for (int column = set.kept(); column < columns; column++) {
        scaled[column * n + i] = row[column] * scales[i];
      }
    }
    Arrays.fill(counts, 0);
    Arrays.fill(latest, NONE);
    for (int column = set.kept(); column < columns; column++) {
      int source = Zonotope.source(set.labels[column]);
      double boxed = lossIfBoxed(column);
      double laid =
          latest[source] == NONE ? boxed : LAYING_PENALTY * lossIfLaid(column, latest[source]);
      partners[column] = laid < boxed ? latest[source] : NONE;
      latest[source] = column;
      long bits = Double.doubleToRawLongBits(Math.min(boxed, laid)) >> RANK_SHIFT;
      ranks[column] = (int) Math.min(RANKS - 1, Math.max(0, bits - TOP_RANK + RANKS));
      counts[ranks[column]]++;
    }
  }

  /** The sum of the column's entries, but for the largest. */
  private double lossIfBoxed(int column) {
    double sum = 0;
    double largest = 0;
    double square = Rounding.FLOOR;
    for (int at = column * n; at < (column + 1) * n; at++) {
      double size = Math.abs(scaled[at]);
      sum += size;
      square += size * size;
      largest = Math.max(largest, size);
    }
    squares[column] = square;
    return sum - largest;
  }

  /** The sum of what sticks out, when the shorter of two columns is laid onto the longer. */
  private double lossIfLaid(int a, int b) {
    int longer = squares[a] > squares[b] ? a : b;
    int shorter = a + b - longer;
    double share = share(shorter, longer);
    double sum = 0;
    for (int i = 0; i < n; i++) {
      sum += Math.abs(scaled[shorter * n + i] - share * scaled[longer * n + i]);
    }
    return sum;
  }

  private double share(int shorter, int longer) {
    double product = 0;
    for (int i = 0; i < n; i++) {
      product += scaled[shorter * n + i] * scaled[longer * n + i];
    }
    return product / squares[longer];
  }

  private void giveUp(int column) {
    int partner = partners[column];
    if (partner == NONE) {
      for (int i = 0; i < n; i++) {
        box[i] += Math.abs(set.rows[i][column]);
      }
      return;
    }
    int longer = squares[column] > squares[partner] ? column : partner;
    int shorter = column + partner - longer;
    double share = share(shorter, longer);
    for (int i = 0; i < n; i++) {
      double[] row = set.rows[i];
      box[i] += Math.abs(row[shorter] - share * row[longer]);
      row[partner] = (1 + Math.abs(share)) * row[longer];
    }
    ranks[partner] = RANKS; // it has changed, so it stays
  }
}
