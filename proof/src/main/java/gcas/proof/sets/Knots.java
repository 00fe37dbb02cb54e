package gcas.proof.sets;

/** Rising points that cut a line into cells, of which the first and last have no end. */
final class Knots {
  /** Ranges are widened by this share of the whole, so that no chord is lost in rounding. */
  private static final double LEAST_CHORD = 0x1p-30;

  final double[] points;

  // The last range that was covered: its ends, and the knots between them.
  int count;
  final double[] stops;
  final int[] cells;

  /** How far along its cell each stop lies, from 0 to 1 unless it is beyond the knots. */
  final double[] shares;

  Knots(double[] points) {
    this.points = points.clone();
    stops = new double[points.length];
    cells = new int[points.length];
    shares = new double[points.length];
  }

  /** Lists the places at which a function that is linear in each cell can have an extreme. */
  void cover(AffineForm x) {
    double margin = LEAST_CHORD * (points[points.length - 1] - points[0]);
    double low = x.low() - margin;
    double high = x.high() + margin;
    int cell = 0;
    while (cell < points.length - 2 && low >= points[cell + 1]) {
      cell++;
    }
    count = 0;
    stop(low, cell);
    while (cell < points.length - 2 && high > points[cell + 1]) {
      stop(points[++cell], cell);
    }
    stop(high, cell);
  }

  /** By how much the last range, where it is beyond the knots, can magnify a tabulated value. */
  double leverage() {
    return 3 + 2 * Math.max(Math.abs(shares[0]), Math.abs(shares[count - 1]));
  }

  double width() {
    return stops[count - 1] - stops[0];
  }

  private void stop(double at, int cell) {
    stops[count] = at;
    cells[count] = cell;
    shares[count++] = (at - points[cell]) / (points[cell + 1] - points[cell]);
  }
}
