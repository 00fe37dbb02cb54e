package gcas.scenarios.stl;

/**
 * The margin by which a formula holds. The three numbers are one, unless it looks beyond the data.
 *
 * @param value over the rows that there are, with each window cut where they end
 * @param lowest no more than it could become, whatever rows were to follow
 * @param highest no less than it could become
 */
public record Robustness(double value, double lowest, double highest) {
  public Status status() {
    return lowest > 0 ? Status.PASSED : highest > 0 ? Status.UNDECIDED : Status.FAILED;
  }
}
