package gcas.campaigns.falsify;

import gcas.campaigns.Case;
import gcas.campaigns.Result;
import gcas.scenarios.Scenario;
import java.util.List;

/**
 * What one search found.
 *
 * @param simulations every flight flown, confirming ones included
 * @param undecided how many of them were undecided, which is no find and no pass
 * @param worst the counterexample, or else the flight that came closest; flown the accurate way,
 *     and judged by the parts of the requirements
 * @param failed the parts of the requirements that the counterexample fails, and its mishaps
 * @param flights the first few thousand, and each later one that was the lowest so far. A flight's
 *     run number is its place in the search, from 0.
 */
public record Falsification(
    Scenario scenario,
    long simulations,
    long undecided,
    Result worst,
    List<String> failed,
    List<Tried> flights) {

  /** The settings of a flight, and how it went. */
  public record Tried(Case flown, double robustness) {}

  public Falsification {
    failed = List.copyOf(failed);
    flights = List.copyOf(flights);
  }

  public boolean falsified() {
    return worst.violated();
  }

  /** The worst flight as a scenario of its own, which {@code gcas run} flies to the same bits. */
  public Scenario worstScenario() {
    return worst.flown().alone(scenario, scenario.varied());
  }
}
