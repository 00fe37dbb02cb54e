package gcas.campaigns.batch;

import gcas.scenarios.sections.FlightFigure;
import java.io.Serializable;
import java.math.BigDecimal;

/**
 * A figure added up without rounding, so that how a batch is sliced cannot change the last digit.
 *
 * @param infinite the sum of the values that are infinite, or 0
 */
record Sum(long flights, BigDecimal finite, double infinite, double least, double most)
    implements Serializable {
  static final Sum NONE =
      new Sum(0, BigDecimal.ZERO, 0, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

  /** One flight's figure, which is NaN if it has none. */
  static Sum of(double value) {
    if (Double.isNaN(value)) {
      return NONE;
    }
    return Double.isInfinite(value)
        ? new Sum(1, BigDecimal.ZERO, value, value, value)
        : new Sum(1, new BigDecimal(value), 0, value, value);
  }

  Sum plus(Sum other) {
    return new Sum(
        flights + other.flights,
        finite.add(other.finite),
        infinite + other.infinite,
        Math.min(least, other.least),
        Math.max(most, other.most));
  }

  Findings.Total asTotal(FlightFigure figure) {
    double sum = finite.doubleValue() + infinite;
    return flights == 0
        ? new Findings.Total(figure, 0, 0, Double.NaN, Double.NaN, Double.NaN)
        : new Findings.Total(figure, flights, sum, least, sum / (double) flights, most);
  }
}
