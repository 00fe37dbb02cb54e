package gcas.scenarios.pilots;

import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.pilots.Stick;
import java.util.List;

/** An autopilot of type {@code outside}: another program, which steps the flight. */
final class OutsideSection implements AutopilotSection {
  @Override
  public Stick guidance(double[] values, FlightPlan.Builder plan) {
    return new Stick();
  }

  /** It stands in for the autopilot of any scenario, whose formulas and gains may name any mode. */
  @Override
  public List<String> modes() {
    return List.of();
  }
}
