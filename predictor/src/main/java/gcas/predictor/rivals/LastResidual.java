package gcas.predictor.rivals;

import static gcas.predictor.tracking.Variables.STATES;

import gcas.predictor.tracking.NominalF16;

/** Expects the prior to err just as it did in the step before. */
public final class LastResidual extends CorrectedPrior {

  private double[] last = new double[STATES];

  public LastResidual(NominalF16 f16) {
    super(f16, STATES);
  }

  @Override
  double correct(double[] state, double[] correction) {
    System.arraycopy(last, 0, correction, 0, STATES);
    return 1;
  }

  @Override
  void learn(double[] state, double[] next, double[] residual) {
    last = residual.clone();
  }
}
