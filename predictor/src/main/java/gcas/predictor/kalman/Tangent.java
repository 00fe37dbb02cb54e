package gcas.predictor.kalman;

import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.function.BiConsumer;

/** A function's value and Jacobian at a point, with a row of slopes for each component. */
public record Tangent(double[] point, double[] value, double[][] slopes) {
  /**
   * By forward differences, in one call on one more point than there are states.
   *
   * @param covariance sets the scale of the steps
   */
  public static Tangent of(
      BiConsumer<double[][], double[][]> function,
      int components,
      double[] point,
      double[][] covariance) {
    int n = point.length;
    double[][] points = new double[n][n + 1];
    for (int s = 0; s < n; s++) {
      Arrays.fill(points[s], point[s]);
      points[s][s] +=
          1e-3 * Math.sqrt(Math.abs(covariance[s][s])) + 1e-8 * Math.abs(point[s]) + 1e-12;
    }
    double[][] values = new double[components][n + 1];
    function.accept(points, values);
    double[][] slopes = new double[components][n];
    for (int k = 0; k < components; k++) {
      for (int s = 0; s < n; s++) {
        slopes[k][s] = (values[k][s] - values[k][n]) / (points[s][s] - point[s]);
      }
    }
    return new Tangent(point.clone(), Rows.column(values, n), slopes);
  }

  /** One component of the linearised function. */
  public double at(int component, double[] x) {
    double sum = value[component];
    for (int s = 0; s < x.length; s++) {
      sum += slopes[component][s] * (x[s] - point[s]);
    }
    return sum;
  }
}
