package gcas.autopilot.design;

import gcas.autopilot.Signal;
import gcas.io.BadInputException;
import gcas.model.Surface;
import gcas.model.trim.LinearModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.hipparchus.complex.Complex;

/** The design model of one plane: some states and integrators, then the actuators if they lag. */
final class Plane {
  private final List<Signal> states;
  private final List<Signal> surfaces;
  private final DMatrixRMaj a;
  private final DMatrixRMaj b;

  Plane(LinearModel model, List<Signal> states, List<Signal> surfaces, double lagSeconds) {
    this.states = states;
    this.surfaces = surfaces;
    boolean lags = lagSeconds > 0;
    int size = states.size() + (lags ? surfaces.size() : 0);
    a = new DMatrixRMaj(size, size);
    b = new DMatrixRMaj(size, surfaces.size());
    for (int row = 0; row < states.size(); row++) {
      double[] byState = slopes(states.get(row), model.a(), model.c());
      double[] byInput = slopes(states.get(row), model.b(), model.d());
      for (int column = 0; column < states.size(); column++) {
        int state = states.get(column).ordinal();
        a.set(row, column, state < byState.length ? byState[state] : 0);
      }
      for (int s = 0; s < surfaces.size(); s++) {
        double effect = byInput[LinearModel.input(Surface.valueOf(surfaces.get(s).name()))];
        if (lags) {
          a.set(row, states.size() + s, effect);
        } else {
          b.set(row, s, effect);
        }
      }
    }
    for (int row = states.size(); row < size; row++) {
      a.set(row, row, -1 / lagSeconds);
      b.set(row, row - states.size(), 1 / lagSeconds);
    }
  }

  /** The row for a state's rate. An integrator's rate is an output. */
  private static double[] slopes(Signal state, double[][] rates, double[][] outputs) {
    return switch (state) {
      case INT_NZ -> outputs[LinearModel.Output.NZ.ordinal()];
      case INT_PS -> outputs[LinearModel.Output.PS.ordinal()];
      case INT_NYR -> outputs[LinearModel.Output.NYR.ordinal()];
      default -> rates[state.ordinal()];
    };
  }

  /** K in u = -K x, by surface and state. */
  double[][] optimalGains(Weights weights) {
    DMatrixRMaj q =
        CommonOps_DDRM.diag(
            Arrays.copyOf(states.stream().mapToDouble(weights::on).toArray(), a.numRows));
    DMatrixRMaj perCost = CommonOps_DDRM.transpose(b, null);
    CommonOps_DDRM.divideRows(surfaces.stream().mapToDouble(weights::on).toArray(), perCost);
    DMatrixRMaj cost = Riccati.solve(a, CommonOps_DDRM.mult(b, perCost, null), q);
    double[][] gains = CommonOps_DDRM.mult(perCost, cost, null).get2DData();
    if (MatrixFeatures_DDRM.hasUncountable(cost)
        || !poles(gains).stream().allMatch(pole -> pole.getReal() < 0)) {
      throw new BadInputException(failure());
    }
    return gains;
  }

  /** The closed loop's, fastest first, with each complex pair given once. */
  List<Complex> poles(double[][] gains) {
    DMatrixRMaj closed = a.copy();
    CommonOps_DDRM.multAdd(-1, b, new DMatrixRMaj(gains), closed);
    var eigen = DecompositionFactory_DDRM.eig(false, false);
    if (!eigen.decompose(closed)) {
      throw new BadInputException(failure());
    }
    return IntStream.range(0, a.numRows)
        .mapToObj(eigen::getEigenvalue)
        .map(pole -> new Complex(pole.real, pole.imaginary))
        .filter(pole -> pole.getImaginary() >= 0)
        .sorted(Comparator.comparingDouble(Complex::getReal))
        .toList();
  }

  private String failure() {
    return "found no gains that make "
        + String.join(", ", states.stream().map(Signal::label).toList())
        + " stable at this trim; use weights of more similar size, or another trim";
  }
}
