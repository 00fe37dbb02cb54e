package gcas.campaigns.estimate;

import gcas.predictor.matrix.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * What importance sampling draws from: a Gaussian on each cluster of failures. Beside each lies a
 * wider one, and a share of the draws ignores the clusters, so that a poor fit costs precision and
 * does not hide probability (Hesterberg's defensive mixtures, 1995).
 */
final class Proposal {
  private static final double FAR_SHARE = 0.04;
  private static final double FAR_VARIANCE = 6;
  private static final double SKIRT_SHARE = 0.25;
  private static final double CORE_WIDENING = 1.2;

  /** This much is shared evenly, so that no cluster is starved by an unlucky round. */
  private static final double EVEN_SHARE = 0.2;

  private final int dimensions;
  private final List<MultivariateNormal> clusters;

  /** The core and skirt of each cluster in turn, then the far Gaussian. */
  private final List<MultivariateNormal> parts = new ArrayList<>();

  private final double[] shares;

  private Proposal(int dimensions, List<MultivariateNormal> clusters, double[] masses) {
    this.dimensions = dimensions;
    this.clusters = clusters;
    shares = new double[2 * clusters.size() + 1];
    double total = Arrays.stream(masses).sum();
    for (int k = 0; k < masses.length; k++) {
      double share =
          (1 - FAR_SHARE) * (EVEN_SHARE / masses.length + (1 - EVEN_SHARE) * masses[k] / total);
      add(clusters.get(k).widened(CORE_WIDENING, 0), share * (1 - SKIRT_SHARE));
      // With a variance above the nominal one every way, the weights are bounded.
      add(clusters.get(k).widened(0.5, 1), share * SKIRT_SHARE);
    }
    add(MultivariateNormal.round(dimensions, FAR_VARIANCE), FAR_SHARE);
  }

  /** Covers every cluster alike, since the numbers of their failures say nothing of their odds. */
  static Proposal around(int dimensions, List<MultivariateNormal> clusters) {
    return new Proposal(dimensions, clusters, Rows.filled(clusters.size(), 1));
  }

  /**
   * A better fit to failures that were drawn from this proposal: one step of weighted
   * expectation-maximisation (Cappé and others, 2008).
   */
  Proposal refitted(List<double[]> failures) {
    double[][] claims = new double[clusters.size()][failures.size()];
    for (int i = 0; i < failures.size(); i++) {
      double[] densities = relativeDensities(failures.get(i));
      double weight = 1 / Arrays.stream(densities).sum();
      double inClusters = Arrays.stream(densities, 0, 2 * clusters.size()).sum();
      for (int k = 0; weight > 0 && inClusters > 0 && k < claims.length; k++) {
        claims[k][i] = weight * ((densities[2 * k] + densities[2 * k + 1]) / inClusters);
      }
    }
    double[] masses = Arrays.stream(claims).mapToDouble(c -> Arrays.stream(c).sum()).toArray();
    if (!(Arrays.stream(masses).sum() > 0)) {
      return this;
    }
    List<MultivariateNormal> moved = new ArrayList<>(clusters);
    for (int k = 0; k < claims.length; k++) {
      double count = MultivariateNormal.effectiveCount(claims[k]);
      if (count > 0) {
        double trust = count / (count + 0.5 * dimensions + 3);
        moved.set(
            k, clusters.get(k).toward(MultivariateNormal.fit(failures, claims[k], count), trust));
      }
    }
    return new Proposal(dimensions, moved, masses);
  }

  double[] draw(Random random) {
    double left = random.nextDouble();
    int part = 0;
    while (part < shares.length - 1 && left >= shares[part]) {
      left -= shares[part++];
    }
    return parts.get(part).draw(random);
  }

  /** How much likelier the point is in the scenario than here. */
  double weight(double[] point) {
    return 1 / Arrays.stream(relativeDensities(point)).sum();
  }

  /** Each part's share of the density, over the standard normal density. */
  private double[] relativeDensities(double[] point) {
    double logNominal = -0.5 * Rows.dot(point, point);
    double[] densities = new double[shares.length];
    Arrays.setAll(
        densities, i -> shares[i] * Math.exp(parts.get(i).logDensity(point) - logNominal));
    return densities;
  }

  private void add(MultivariateNormal part, double share) {
    shares[parts.size()] = share;
    parts.add(part);
  }
}
