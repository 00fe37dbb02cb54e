package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.AILERON_LOSS;
import static gcas.predictor.tracking.Variables.CG_SHIFT;
import static gcas.predictor.tracking.Variables.COUNT;
import static gcas.predictor.tracking.Variables.ELEVATOR_LOSS;
import static gcas.predictor.tracking.Variables.THRUST_LOSS;

import gcas.autopilot.Health;
import gcas.predictor.kalman.Gaussian;

/**
 * Decides whether there are grounds to blame a part. The F-16's equations must have held before the
 * fault, and must hold again with it. A fault that has to be found again and again is a wrong
 * model.
 */
final class Diagnosis {
  private double faultSeconds = Double.NEGATIVE_INFINITY;
  private double confirmedAt = Double.POSITIVE_INFINITY;
  private int strikes;
  private boolean early;
  private boolean blamed;
  private boolean unexplained;

  /**
   * Takes a fault that the filter has adopted. Times count from the start of the flight.
   *
   * @return whether the model has failed instead
   */
  boolean fault(double onset, double now) {
    strikes = now - faultSeconds < Tuning.PROBATION_SECONDS ? strikes + 1 : 1;
    faultSeconds = now;
    early |= onset < Tuning.PROBATION_SECONDS;
    confirmedAt = now + (early ? Tuning.PROBATION_SECONDS : Tuning.CONFIRMING_SECONDS);
    return strikes >= Tuning.STRIKES;
  }

  /**
   * Takes a change that no fault explains, in equations that had been exact.
   *
   * @return whether the faults found so far are to be withdrawn
   */
  boolean misfit(double onset, double now) {
    boolean withdrawn = early || now - faultSeconds < Tuning.PROBATION_SECONDS;
    unexplained |= !early && onset >= Tuning.PROBATION_SECONDS;
    blamed &= !withdrawn;
    confirmedAt = Double.POSITIVE_INFINITY;
    return withdrawn;
  }

  /** Takes the time, and returns whether the last fault has held for long enough to be blamed. */
  boolean isConfirmed(double now) {
    blamed |= now >= confirmedAt;
    return now >= confirmedAt;
  }

  /** Whether the aircraft has differed from the prior from the start. */
  boolean isEarly() {
    return early;
  }

  Health health(Gaussian belief) {
    boolean suspected = unexplained;
    for (int v = ELEVATOR_LOSS; v < COUNT; v++) {
      suspected |= isDamaged(belief, v);
    }
    if (!suspected) {
      return Health.SOUND;
    }
    return new Health(
        true,
        share(belief, ELEVATOR_LOSS),
        share(belief, AILERON_LOSS),
        share(belief, THRUST_LOSS),
        new Health.Deviations(
            deviation(belief, ELEVATOR_LOSS),
            deviation(belief, AILERON_LOSS),
            deviation(belief, THRUST_LOSS)),
        isDamaged(belief, CG_SHIFT) ? belief.mean(CG_SHIFT) : 0);
  }

  boolean isDamaged(Gaussian belief, int variable) {
    double least = variable == CG_SHIFT ? Tuning.LEAST_CG_SHIFT : Tuning.LEAST_LOSS;
    return blamed
        && Math.abs(belief.mean(variable)) > least + 2 * Math.sqrt(belief.variance(variable));
  }

  private double deviation(Gaussian belief, int loss) {
    return isDamaged(belief, loss) ? Math.sqrt(belief.variance(loss)) : 0;
  }

  private double share(Gaussian belief, int loss) {
    return isDamaged(belief, loss) ? Math.max(0, Math.min(1, 1 - belief.mean(loss))) : 1;
  }
}
