package gcas.predictor.gp;

import gcas.predictor.gp.HilbertBasis.Axis;
import gcas.predictor.matrix.Rows;

/**
 * A {@link HilbertBasis} evaluated at one point after another, as a simulation needs it, without
 * allocating. Not thread-safe.
 */
public final class PointBasis {
  private final int[] used;
  private final Axis[] axes;
  private final double[][][] sines;
  private final double[] last;
  private final double[] values;
  private final double[] coordinate = new double[1];
  private final double[] doubledCosine = new double[1];

  public PointBasis(HilbertBasis basis) {
    used = basis.usedAxes();
    axes = new Axis[used.length];
    sines = new double[used.length][][];
    for (int a = 0; a < used.length; a++) {
      axes[a] = basis.axes().get(used[a]);
      sines[a] = new double[axes[a].count()][1];
    }
    last = Rows.filled(used.length, Double.NaN);
    values = Rows.filled(basis.size(), 1);
  }

  /** Every function's value, in an array that the next call overwrites. */
  public double[] values(double[] point) {
    boolean moved = false;
    for (int a = 0; a < used.length; a++) {
      if (point[used[a]] != last[a]) {
        moved = true;
        last[a] = point[used[a]];
        coordinate[0] = last[a];
        axes[a].doubledCosines(coordinate, doubledCosine);
        axes[a].sines(doubledCosine, sines[a]);
      }
    }
    if (moved) {
      TensorSums.outerProduct(sines, 0, values);
    }
    return values;
  }
}
