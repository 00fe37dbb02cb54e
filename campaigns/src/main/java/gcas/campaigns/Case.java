package gcas.campaigns;

import gcas.autopilot.flight.FlightPlan;
import gcas.io.BadInputException;
import gcas.model.Draws;
import gcas.scenarios.Planner;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * One flight to fly.
 *
 * @param run its number, which with the seed decides its noise and turbulence
 * @param values one for each of the campaign's settings, in the units inside; never changed
 * @param given the {@linkplain Draws#given() noise and turbulence} that a search chose, if any
 */
public record Case(long run, double[] values, Map<Long, float[]> given) implements Serializable {
  public Case(long run, double[] values) {
    this(run, values, Map.of());
  }

  /** The plan of this flight. If its values are refused, the error names the run. */
  public FlightPlan plan(Planner planner, long seed) {
    try {
      return planner.plan(values, new Draws(seed, run, given));
    } catch (BadInputException e) {
      throw e.at("run " + run);
    }
  }

  /** The flight as a scenario of its own, which {@code gcas run} flies to the same bits. */
  public Scenario alone(Scenario campaign, List<Setting> settings) {
    return campaign.planner(settings).fix(values, new Draws(campaign.seed(), run, given));
  }
}
