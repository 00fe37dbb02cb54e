package gcas.campaigns.falsify;

import gcas.predictor.gp.Estimates;
import gcas.predictor.gp.ExactRegression;
import gcas.predictor.kernel.KernelShape;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Gaussian-process model of one margin near a point. It learns which inputs matter. */
final class MarginModel {
  private static final int MOST_POINTS = 60;

  /** Margins are squeezed from this share of the way up to their median. */
  private static final double KNEE = 0.5;

  private static final double MOST_ABOVE_KNEE = 3;
  private static final double MOST_STRETCH = 4;

  private final int way;
  private final double[] lengths;
  private int nextTuning;
  private @Nullable ExactRegression regression;

  MarginModel(int dimensions, int way) {
    this.way = way;
    lengths = Rows.filled(dimensions, 1);
  }

  /** Learns from the probes nearest to the centre. */
  void fit(List<Probe> probes, double[] centre) {
    List<Probe> near =
        probes.stream()
            .sorted(Comparator.comparingDouble(probe -> distance(probe.point(), centre)))
            .limit(MOST_POINTS)
            .toList();
    double[][] inputs = Rows.transpose(near.stream().map(Probe::point).toArray(double[][]::new));
    double[] targets = standardised(near.stream().mapToDouble(p -> p.margins()[way]).toArray());
    if (regression == null || probes.size() >= nextTuning) {
      nextTuning = probes.size() + 1 + near.size() / 10;
      regression =
          ExactRegression.fit(KernelShape.MATERN_52, ExactRegression.Mean.ZERO, inputs, targets);
      Arrays.setAll(lengths, regression.kernel()::lengthScale);
    } else {
      regression =
          new ExactRegression(
              regression.kernel(), regression.noise(), ExactRegression.Mean.ZERO, inputs, targets);
    }
  }

  /** The mean less so many standard deviations, at each point. Only their order has a meaning. */
  double[] optimisticGuesses(double[][] points, double deviations) {
    Estimates estimates = Objects.requireNonNull(regression).predict(Rows.transpose(points));
    double[] guesses = new double[points.length];
    Arrays.setAll(
        guesses,
        i -> estimates.means()[i] - deviations * Math.sqrt(Math.max(0, estimates.variances()[i])));
    return guesses;
  }

  /** Half the width of a region along each input: wider for those that matter less. */
  double[] reach(double radius) {
    double shortest = Arrays.stream(lengths).min().orElseThrow();
    return Arrays.stream(lengths)
        .map(length -> Math.min(1, radius * Math.min(MOST_STRETCH, length / shortest)))
        .toArray();
  }

  private double distance(double[] a, double[] b) {
    double squares = 0;
    for (int d = 0; d < a.length; d++) {
      double gap = (a[d] - b[d]) / lengths[d];
      squares += gap * gap;
    }
    return squares;
  }

  /** High margins are squeezed, so that the model spends itself on the low ones. */
  private static double[] standardised(double[] margins) {
    double[] levels = Arrays.stream(margins).filter(Double::isFinite).distinct().sorted().toArray();
    if (levels.length < 2) {
      return new double[margins.length];
    }
    double scale = levels[levels.length / 2] - levels[0];
    double[] heights =
        Arrays.stream(margins)
            .map(margin -> (margin - levels[0]) / scale)
            .map(
                height ->
                    height <= KNEE
                        ? height
                        : KNEE + Math.min(MOST_ABOVE_KNEE, Math.log1p(height - KNEE)))
            .toArray();
    double mean = Arrays.stream(heights).average().orElseThrow();
    return Arrays.stream(heights).map(height -> height - mean).toArray();
  }
}
