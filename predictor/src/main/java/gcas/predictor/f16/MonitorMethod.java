package gcas.predictor.f16;

import static gcas.predictor.tracking.Variables.STATES;

import gcas.predictor.monitor.DataLearner;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.MonitorSettings;
import gcas.predictor.monitor.SpikeMonitor;
import gcas.predictor.rivals.CorrectedPrior;
import gcas.predictor.rivals.LastResidual;
import gcas.predictor.rivals.LinearResidual;
import gcas.predictor.rivals.PaperLearner;
import gcas.predictor.tracking.ContinuousAttitude;
import gcas.predictor.tracking.Variables;
import java.util.Locale;
import java.util.stream.IntStream;

/** The default monitor and its rivals. All the rivals raise alarms as {@link SpikeMonitor} does. */
public enum MonitorMethod {
  DEFAULT("the default monitor"),
  UNLEARNED("the default with its learner off"),
  PRIOR("the prior alone"),
  DATA("data alone"),
  PAPER("the paper's settings"),
  REPEAT("repeating the last residual"),
  RLS("recursive least squares");

  private final String description;

  MonitorMethod(String description) {
    this.description = description;
  }

  /** Its name in options and files. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String description() {
    return description;
  }

  /** A new monitor of all 16 states. */
  public Monitor monitor(F16Prior prior) {
    MonitorSettings usual = MonitorSettings.DEFAULT;
    return switch (this) {
      case DEFAULT -> new F16Monitor(prior);
      case UNLEARNED -> new F16Monitor(prior, STATES, usual, false);
      case PRIOR -> new CorrectedPrior(prior.nominal(), STATES).watched(usual.threshold());
      case DATA ->
          ContinuousAttitude.unwrapping(
              new SpikeMonitor(
                  F16Monitor.STATES,
                  new DataLearner(
                      IntStream.range(0, STATES)
                          .mapToDouble(j -> Variables.resolution(j) / 10)
                          .toArray(),
                      Variables.ALT,
                      usual),
                  usual.threshold()));
      case PAPER -> PaperLearner.monitor(prior.nominal(), STATES, PaperLearner.SETTINGS);
      case REPEAT -> new LastResidual(prior.nominal()).watched(usual.threshold());
      case RLS -> new LinearResidual(prior.nominal()).watched(usual.threshold());
    };
  }
}
