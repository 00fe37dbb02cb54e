package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.ALL;
import static gcas.predictor.f16.Variables.ALPHA;
import static gcas.predictor.f16.Variables.ALT;
import static gcas.predictor.f16.Variables.BETA;
import static gcas.predictor.f16.Variables.FIRST_WIND;
import static gcas.predictor.f16.Variables.VT;

import gcas.model.air.Turbulence;
import gcas.predictor.kalman.Gaussian;
import gcas.predictor.kalman.Linearisation;

/**
 * Moving air as the filter sees it. Its velocity is unknown and walks at random, as Dryden gusts do
 * over a short time. Airspeed, alpha and beta are relative to it, and so are jolted by as much.
 */
final class MovingAir {
  private static final double WIND_FT_S = 60;
  private static final double SLOWEST_FT_S = 100;
  private static final int[] JOLTED = {VT, ALPHA, BETA, FIRST_WIND, FIRST_WIND + 1, FIRST_WIND + 2};

  /** When in a step a gust came is not known, which leaves this share of its effect in doubt. */
  private static final double TIMING_SHARE = 0.2;

  private MovingAir() {}

  static void loosen(Gaussian belief) {
    for (int v = FIRST_WIND; v < ALL; v++) {
      belief.reset(v, 0, WIND_FT_S);
    }
  }

  /** Gusts come all through a step, so half of their variance is added before it and half after. */
  static void beforeStep(Turbulence air, Gaussian belief, double seconds) {
    for (int v : JOLTED) {
      belief.widen(v, variance(air, v, belief.mean(VT), belief.mean(ALT), seconds / 2));
    }
  }

  static void afterStep(Turbulence air, Linearisation step, double seconds) {
    for (int v : JOLTED) {
      double variance = variance(air, v, step.point()[VT], step.point()[ALT], seconds / 2);
      step.error()[v] = Math.hypot(step.error()[v], Math.sqrt(variance));
      for (int j = 0; j < Variables.STATES; j++) {
        double effect = j == v ? 0 : step.jacobian()[j][v] * Math.sqrt(variance);
        step.error()[j] = Math.hypot(step.error()[j], TIMING_SHARE * effect);
      }
    }
  }

  /** The ground is not known, so it is taken to lie at sea level. */
  private static double variance(
      Turbulence air, int variable, double vt, double alt, double seconds) {
    double speed = Math.max(vt, SLOWEST_FT_S);
    Turbulence.Scales gusts = air.at(alt, alt);
    double level = Math.pow(gusts.levelSigma(), 2) / gusts.levelLength();
    double vertical = Math.pow(gusts.verticalSigma(), 2) / gusts.verticalLength();
    double perFoot = variable == VT ? 2 * level : 3 * Math.max(level, vertical);
    return perFoot * seconds * (variable == ALPHA || variable == BETA ? 1 / speed : speed);
  }
}
