package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.AILERON_LOSS;
import static gcas.predictor.f16.Variables.CG_SHIFT;
import static gcas.predictor.f16.Variables.COUNT;
import static gcas.predictor.f16.Variables.ELEVATOR_LOSS;
import static gcas.predictor.f16.Variables.THRUST_LOSS;

import gcas.autopilot.Health;
import gcas.predictor.kalman.Gaussian;

/** Reads the aircraft's health from the filter's belief. */
final class Diagnosis {
  private Diagnosis() {}

  /** An alarm that stayed {@code unexplained} is a suspected fault too, with nothing known lost. */
  static Health of(Gaussian belief, boolean unexplained) {
    boolean damaged = unexplained;
    for (int v = ELEVATOR_LOSS; v < COUNT; v++) {
      damaged |= isDamaged(belief, v);
    }
    return damaged
        ? new Health(
            true,
            share(belief, ELEVATOR_LOSS),
            share(belief, AILERON_LOSS),
            share(belief, THRUST_LOSS))
        : Health.SOUND;
  }

  private static boolean isDamaged(Gaussian belief, int variable) {
    double least = variable == CG_SHIFT ? 0.002 : 0.02;
    return Math.abs(belief.mean(variable)) > least + 2 * Math.sqrt(belief.variance(variable));
  }

  private static double share(Gaussian belief, int loss) {
    return isDamaged(belief, loss) ? Math.max(0, Math.min(1, 1 - belief.mean(loss))) : 1;
  }
}
