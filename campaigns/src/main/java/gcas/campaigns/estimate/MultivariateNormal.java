package gcas.campaigns.estimate;

import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/**
 * A multivariate normal distribution. Unlike that of Hipparchus it gives the logarithm of its
 * density, which far in the tails is all that a double can hold.
 */
final class MultivariateNormal {
  private static final double LEAST_VARIANCE = 1e-10;
  private static final double BULK_MARGIN = 1.2;

  private final double[] mean;
  private final double[][] covariance;
  private final double[][] root;
  private final double logVolume;

  private MultivariateNormal(double[] mean, double[][] covariance) {
    this.mean = mean;
    this.covariance = covariance;
    root =
        new CholeskyDecomposition(MatrixUtils.createRealMatrix(covariance), 1e-9, 0)
            .getL()
            .getData();
    double sum = 0;
    for (int d = 0; d < mean.length; d++) {
      sum += Math.log(root[d][d]);
    }
    logVolume = sum;
  }

  /** About the origin, with the same variance every way. */
  static MultivariateNormal round(int dimensions, double variance) {
    return new MultivariateNormal(
        new double[dimensions], Rows.diagonal(Rows.filled(dimensions, variance)));
  }

  /**
   * Fits weighted points, but departs from the standard normal only where they give evidence for
   * it. Otherwise each input that does not matter would add its own error to the weights.
   *
   * @param weights not all 0
   * @param count how many independent points they are worth
   */
  static MultivariateNormal fit(List<double[]> points, double[] weights, double count) {
    int dimensions = points.get(0).length;
    double total = Arrays.stream(weights).sum();
    double[] mean = new double[dimensions];
    for (int i = 0; i < weights.length; i++) {
      Rows.addScaled(mean, 0, weights[i] / total, points.get(i));
    }
    double[][] covariance = new double[dimensions][dimensions];
    for (int i = 0; i < weights.length; i++) {
      double[] offset = points.get(i).clone();
      Rows.addScaled(offset, 0, -1, mean);
      for (int d = 0; weights[i] > 0 && d < dimensions; d++) {
        Rows.addScaled(covariance[d], 0, weights[i] / total * offset[d], offset);
      }
    }
    return denoised(mean, MatrixUtils.createRealMatrix(covariance), count);
  }

  /**
   * Along the axes whose variance chance alone could have made of 1 (the Marchenko-Pastur bulk),
   * sets it to 1 and shrinks the mean toward 0 (James and Stein).
   */
  private static MultivariateNormal denoised(double[] mean, RealMatrix measured, double count) {
    double scatter = BULK_MARGIN * Math.sqrt(mean.length / count);
    double floor = Math.max(LEAST_VARIANCE, 0.01 / (count * count));
    RealMatrix identity = MatrixUtils.createRealIdentityMatrix(mean.length);
    // Shifted by the identity, since the solver can fail to converge on a singular matrix.
    var axes = new EigenDecompositionSymmetric(measured.add(measured.transpose()).add(identity));
    RealMatrix covariance = identity;
    double[] doubtful = new double[mean.length];
    double chance = 0;
    for (int k = 0; k < mean.length; k++) {
      double variance = Math.max(0, (axes.getEigenvalue(k) - 1) / 2);
      RealVector axis = axes.getEigenvector(k);
      if (Math.abs(Math.sqrt(variance) - 1) > scatter) {
        covariance = covariance.add(axis.outerProduct(axis).scalarMultiply(variance + floor - 1));
      } else {
        Rows.addScaled(doubtful, 0, Rows.dot(mean, axis.toArray()), axis.toArray());
        chance += 1 / count;
      }
    }
    if (chance > 0) {
      Rows.addScaled(mean, 0, -Math.min(1, chance / Rows.dot(doubtful, doubtful)), doubtful);
    }
    return new MultivariateNormal(mean, covariance.getData());
  }

  /** How many equal weights would tell as much (Kish's effective sample size). */
  static double effectiveCount(double[] weights) {
    double total = Arrays.stream(weights).sum();
    return total > 0 ? 1 / Arrays.stream(weights).map(w -> (w / total) * (w / total)).sum() : 0;
  }

  /** With the covariance multiplied by a factor, and then a variance added every way. */
  MultivariateNormal widened(double factor, double variance) {
    double[][] wider = Rows.copy(covariance);
    for (int d = 0; d < wider.length; d++) {
      Rows.scale(wider[d], 0, factor);
      wider[d][d] += variance;
    }
    return new MultivariateNormal(mean, wider);
  }

  /** This share of the way to another, in mean and in covariance. */
  MultivariateNormal toward(MultivariateNormal other, double share) {
    double[][] between = new double[mean.length][];
    Arrays.setAll(between, d -> blend(covariance[d], other.covariance[d], share));
    return new MultivariateNormal(blend(mean, other.mean, share), between);
  }

  double[] draw(Random random) {
    double[] standard = new double[mean.length];
    Arrays.setAll(standard, d -> random.nextGaussian());
    double[] point = Rows.apply(root, standard);
    Rows.addScaled(point, 0, 1, mean);
    return point;
  }

  /** Less the constant that all Gaussians of as many dimensions share. */
  double logDensity(double[] point) {
    double[] standard = new double[mean.length];
    double squares = 0;
    for (int d = 0; d < mean.length; d++) {
      standard[d] = (point[d] - mean[d] - Rows.dot(root[d], standard)) / root[d][d];
      squares += standard[d] * standard[d];
    }
    return -0.5 * squares - logVolume;
  }

  private static double[] blend(double[] from, double[] to, double share) {
    double[] between = new double[from.length];
    Arrays.setAll(between, d -> from[d] + share * (to[d] - from[d]));
    return between;
  }
}
