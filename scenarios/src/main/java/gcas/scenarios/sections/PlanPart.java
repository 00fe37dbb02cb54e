package gcas.scenarios.sections;

import gcas.autopilot.flight.FlightPlan;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One part of a scenario, which has read its keys and registered its numeric settings. A new
 * section of the file is a class like this and a line in {@code Scenario}'s constructor.
 */
public interface PlanPart {
  /**
   * Puts this part into a flight's plan. Campaigns call it for each flight and on many threads, so
   * it parses nothing and changes nothing but the plan.
   *
   * @param values those of all settings, already checked against their ranges
   */
  void apply(double[] values, FlightPlan.Builder plan);

  /** Refuses a finished plan in which another part is at odds with this one. */
  default void check(FlightPlan plan) {}

  /** What a campaign should keep of each flight on this part's account. */
  default List<FlightFigure> figures() {
    return List.of();
  }

  /** The elevation files that this part's ground was made from, each with its sidecars. */
  default Map<Path, List<Path>> tiles() {
    return Map.of();
  }
}
