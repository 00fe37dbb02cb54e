package gcas.campaigns.adaptation;

import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** The geometric mean over the states of a monitor's root-mean-square error over the prior's. */
final class ErrorRatio {
  private final double[] squares = new double[MonitorScore.MARKED_STATES];
  private final double[] priorSquares = new double[MonitorScore.MARKED_STATES];

  void add(int state, double error, double priorError) {
    squares[state] += error * error;
    priorSquares[state] += priorError * priorError;
  }

  /** States that either predicts exactly, as the bank in a straight flight, have no ratio. */
  OptionalDouble value() {
    return IntStream.range(0, squares.length)
        .filter(j -> squares[j] > 0 && priorSquares[j] > 0)
        .mapToDouble(j -> StrictMath.log(squares[j] / priorSquares[j]) / 2)
        .average()
        .stream()
        .map(StrictMath::exp)
        .findAny();
  }
}
