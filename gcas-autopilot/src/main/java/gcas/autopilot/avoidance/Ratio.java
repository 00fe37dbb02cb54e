package gcas.autopilot.avoidance;

/**
 * The least-squares ratio of y to x, over pairs that fade.
 *
 * @param pairs how many there are, each counted by how little it has faded
 */
record Ratio(double xx, double xy, double yy, double pairs) {
  static final Ratio UNKNOWN = new Ratio(0, 0, 0, 0);

  /** With one more pair, and so much of the weight of the earlier ones kept. */
  Ratio with(double x, double y, double kept) {
    return new Ratio(kept * xx + x * x, kept * xy + x * y, kept * yy + y * y, kept * pairs + 1);
  }

  /** The ratio, drawn toward an earlier belief that weighs as much as a pair with an x of 1. */
  double given(double belief) {
    return (xy + belief) / (xx + 1);
  }

  /** Its standard deviation, from the scatter of the pairs and the least noise that y has. */
  double deviation(double leastNoise) {
    double scatter = Math.max(yy - xy * xy / xx, 0) / pairs;
    return Math.sqrt((scatter + leastNoise * leastNoise) / xx);
  }
}
