package gcas.campaigns;

import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Outcome;
import gcas.scenarios.Judge;
import gcas.scenarios.sections.FlightFigure;
import java.io.Serializable;
import java.util.List;

/**
 * What a campaign keeps of one flight.
 *
 * @param robustness as {@link Judge} defines it
 * @param figures one for each of the scenario's {@link FlightFigure}s
 */
public record Result(
    Case flown,
    Outcome outcome,
    double minAltFt,
    double minAglFt,
    double maxNz,
    double robustness,
    double[] figures)
    implements Serializable {

  public static Result of(
      Case flown, Flight flight, double robustness, List<FlightFigure> figures) {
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
        robustness,
        measured);
  }

  public boolean violated() {
    return Judge.violates(outcome, robustness);
  }

  /**
   * The robustness, but 0 or less for every violation. The two differ where the ground was ignored
   * and no formula objects to flying through it, and where the robustness is NaN.
   */
  public double margin() {
    if (outcome == Outcome.GROUND_CONTACT && robustness > 0) {
      return Math.min(minAglFt, 0);
    }
    return Double.isNaN(robustness) ? 0 : robustness;
  }
}
