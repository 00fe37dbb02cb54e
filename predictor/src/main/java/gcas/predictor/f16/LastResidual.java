package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.STATES;

import gcas.predictor.monitor.Forecast;

/** Expects the prior to err just as it did in the step before. */
final class LastResidual extends CorrectedPrior {
  private final RollOuts rollOuts;
  private double[] last = new double[STATES];

  LastResidual(F16Prior prior) {
    super(prior, STATES);
    rollOuts = new RollOuts(prior);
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

  @Override
  Forecast flyOn(double[] state, double[] correction, double step, double variance) {
    double[] repeated = last;
    return rollOuts.forecast(state, anywhere -> repeated, step, variance);
  }
}
