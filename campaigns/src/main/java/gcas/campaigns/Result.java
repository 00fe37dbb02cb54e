package gcas.campaigns;

import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Outcome;
import gcas.scenarios.Judge;
import gcas.scenarios.Judgement;
import gcas.scenarios.sections.FlightFigure;
import gcas.scenarios.stl.Status;
import java.io.Serializable;
import java.util.List;

/**
 * What a campaign keeps of one flight.
 *
 * @param figures one for each of the scenario's {@link FlightFigure}s
 */
public record Result(
    Case flown,
    Outcome outcome,
    double minAltFt,
    double minAglFt,
    double maxNz,
    double maxMach,
    Judgement judgement,
    double[] figures)
    implements Serializable {

  public static Result of(
      Case flown, Flight flight, Judgement judgement, List<FlightFigure> figures) {
    double[] measured = new double[figures.size()];
    for (int i = 0; i < measured.length; i++) {
      measured[i] = figures.get(i).measure().applyAsDouble(flight);
    }
    return new Result(
        flown,
        flight.outcome(),
        flight.minAltFt(),
        flight.minAglFt(),
        flight.maxNz(),
        flight.maxMach(),
        judgement,
        measured);
  }

  public Status verdict() {
    return judgement.verdict();
  }

  /** Whether it failed. One that is undecided did not, and did not pass either. */
  public boolean violated() {
    return judgement.violated();
  }

  /** As {@link Judge} defines it: zero or less exactly when the flight failed. */
  public double robustness() {
    return judgement.robustness();
  }

  /** The {@link #robustness()}. */
  public double margin() {
    return judgement.robustness();
  }

  /** For each requirement, a margin that is zero or less exactly when it failed. */
  public double[] margins() {
    return judgement.requirements().stream().mapToDouble(Judgement.Score::margin).toArray();
  }
}
