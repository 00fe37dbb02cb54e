package gcas.scenarios.vary;

import java.util.List;
import org.hipparchus.special.Erf;

/** How a varied setting is spread, in the units inside. */
public sealed interface Distribution {
  /** The value that this share (0 to 1) of the distribution lies below. */
  double quantile(double share);

  /** The median, which a single flight takes. */
  default double middle() {
    return quantile(0.5);
  }

  /**
   * The value at a position from 0 (the lowest) to 1 (the highest), evenly spaced: the box that
   * grids, corners and searches cover. A normal distribution spans three standard deviations.
   */
  default double across(double position) {
    return quantile(position);
  }

  /** Every value from low to high is as likely. */
  record Uniform(double low, double high) implements Distribution {
    @Override
    public double quantile(double share) {
      // Rounding must neither miss the top corner nor pass it.
      return share >= 1 ? high : Math.min(high, low + share * (high - low));
    }
  }

  /** The bell curve, with no bounds. */
  record Normal(double mean, double standardDeviation) implements Distribution {
    @Override
    public double quantile(double share) {
      return mean + standardDeviation * Math.sqrt(2) * Erf.erfInv(2 * share - 1);
    }

    @Override
    public double across(double position) {
      return mean + standardDeviation * (6 * position - 3);
    }

    /** The share that lies below a value. */
    double below(double value) {
      return 0.5 * Erf.erfc((mean - value) / (standardDeviation * Math.sqrt(2)));
    }
  }

  /** The part of a normal distribution that lies from low to high. */
  record TruncatedNormal(Normal whole, double low, double high) implements Distribution {
    @Override
    public double quantile(double share) {
      double value = whole.quantile(whole.below(low) + share * mass());
      return Math.min(high, Math.max(low, value));
    }

    @Override
    public double across(double position) {
      return new Uniform(low, high).quantile(position);
    }

    /** The share of the whole that is kept. */
    double mass() {
      return whole.below(high) - whole.below(low);
    }
  }

  /** One of some values, each as likely. They are kept in rising order. */
  record Choice(List<Double> values) implements Distribution {
    public Choice {
      values = values.stream().sorted().toList();
    }

    @Override
    public double quantile(double share) {
      return values.get(Math.min(values.size() - 1, (int) (share * values.size())));
    }
  }
}
