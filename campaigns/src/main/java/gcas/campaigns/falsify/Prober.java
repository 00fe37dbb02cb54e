package gcas.campaigns.falsify;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Simulator;
import gcas.campaigns.Case;
import gcas.campaigns.Result;
import gcas.model.Envelope;
import gcas.scenarios.Judge;
import gcas.scenarios.Planner;
import gcas.scenarios.Scenario;
import gcas.scenarios.stl.Verdict;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * Flies single cases the accurate way, and measures each way to fail on its own. The overall
 * robustness would not do: a spare 2 g hides an altitude that is falling from 500 ft to 3.
 */
final class Prober {
  /** The margins are those of each requirement, the ground and the edge of the envelope. */
  record Reading(Result result, double[] margins) {}

  private final Scenario scenario;
  private final Planner planner;
  private final Judge judge;
  private final Simulator simulator;

  Prober(Scenario scenario) {
    this.scenario = scenario;
    planner = scenario.planner(scenario.varied());
    judge = new Judge(scenario.requirements());
    Set<Signal> recorded = EnumSet.of(Signal.ALPHA, Signal.BETA);
    recorded.addAll(judge.signals());
    simulator = new Simulator(recorded);
  }

  Reading fly(Case flown) {
    Flight flight = simulator.fly(flown.plan(planner, scenario.seed()));
    double[] margins =
        DoubleStream.concat(
                judge.verdicts(flight).stream().mapToDouble(Verdict::robustness),
                DoubleStream.of(flight.minAglFt(), envelopeMargin(flight)))
            .toArray();
    return new Reading(Result.of(flown, flight, judge.judge(flight), List.of()), margins);
  }

  private static double envelopeMargin(Flight flight) {
    double least = Double.POSITIVE_INFINITY;
    for (int row = 0; row < flight.rows(); row++) {
      double alpha = flight.value(Signal.ALPHA, row);
      least = Math.min(least, Envelope.margin(alpha, flight.value(Signal.BETA, row)));
    }
    return least;
  }
}
