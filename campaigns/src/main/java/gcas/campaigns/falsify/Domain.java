package gcas.campaigns.falsify;

import gcas.campaigns.Searches;
import gcas.scenarios.vary.Distribution;
import gcas.scenarios.vary.Variation;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The varied inputs as the search sees them: points whose coordinates run from 0 to 1. */
final class Domain {
  /**
   * How many standard deviations from their means the normal inputs may go, taken together. What
   * lies beyond any plane this far out is rarer than one flight in a billion.
   */
  private static final double REACH = 6;

  /** Random points spread normal inputs this much wider, since failures lie in the tails. */
  private static final double WIDENING = 1.5;

  private final List<Variation> variations;

  Domain(List<Variation> variations) {
    this.variations = variations;
  }

  int dimensions() {
    return variations.size();
  }

  double[] draw(Random random) {
    double[] point = new double[dimensions()];
    for (int d = 0; d < point.length; d++) {
      point[d] =
          isNormal(d) ? 0.5 + WIDENING * random.nextGaussian() / (2 * REACH) : random.nextDouble();
    }
    return snap(point);
  }

  /** Moves the point to the nearest that can be flown, and returns it. */
  double[] snap(double[] point) {
    double squares = 0;
    for (int d = 0; d < point.length; d++) {
      point[d] = Math.min(1, Math.max(0, point[d]));
      if (variations.get(d).distribution() instanceof Distribution.Choice choice) {
        int count = choice.values().size();
        point[d] = (Math.min(count - 1, Math.floor(point[d] * count)) + 0.5) / count;
      } else if (isNormal(d)) {
        squares += (2 * point[d] - 1) * (2 * point[d] - 1);
      }
    }
    for (int d = 0; squares > 1 && d < point.length; d++) {
      if (isNormal(d)) {
        point[d] = 0.5 + (point[d] - 0.5) / Math.sqrt(squares);
      }
    }
    return point;
  }

  /** Each setting's value at the point, in the units inside. */
  double[] values(double[] point) {
    double[] values = new double[point.length];
    for (int d = 0; d < point.length; d++) {
      Variation variation = variations.get(d);
      double value =
          variation.distribution() instanceof Distribution.Normal normal
              ? normal.mean() + normal.standardDeviation() * REACH * (2 * point[d] - 1)
              : variation.distribution().across(point[d]);
      values[d] = variation.setting().range().nearest(value);
    }
    return values;
  }

  /** The same for a point of the standard normal space, which is laid evenly over the others. */
  double[] valuesAtDeviations(double[] deviations) {
    double[] point = new double[deviations.length];
    Arrays.setAll(
        point,
        d -> isNormal(d) ? 0.5 + deviations[d] / (2 * REACH) : Searches.shareBelow(deviations[d]));
    return values(snap(point));
  }

  private boolean isNormal(int input) {
    return variations.get(input).distribution() instanceof Distribution.Normal;
  }
}
