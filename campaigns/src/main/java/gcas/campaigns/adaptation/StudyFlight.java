package gcas.campaigns.adaptation;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Flight;
import gcas.predictor.f16.F16Prior;
import gcas.predictor.tracking.PriorStep;
import gcas.scenarios.Monitoring;
import java.util.Arrays;
import java.util.List;

/** One flight, laid out to be shown to each monitor and to mark its answers. */
final class StudyFlight {
  final int rows;
  final F16Prior prior;

  // By row and then by state.
  final double[][] truth;
  final double[][] readings;

  /** What the prior predicts for a row from the raw readings of the one before. */
  final double[][] byPrior;

  final ChangeTimeline timeline;

  StudyFlight(Flight flight) {
    rows = flight.rows() - (flight.earlyEnd().isPresent() ? 1 : 0); // that one is between ticks
    prior = Monitoring.priorFor(flight.plan());
    truth = byRow(Signal.STATES.stream().map(flight::column).toList());
    readings = byRow(Signal.STATES.stream().map(flight::measured).toList());
    byPrior = new double[rows][Signal.STATES.size()];
    PriorStep step = new PriorStep(prior.aircraft(), prior.gains());
    for (int row = 1; row < rows; row++) {
      step.step(readings[row - 1], Ticks.LENGTH_SECONDS, byPrior[row]);
    }
    timeline = new ChangeTimeline(rows, TrueChange.allIn(flight, rows));
  }

  private double[][] byRow(List<double[]> columns) {
    double[][] table = new double[rows][];
    Arrays.setAll(table, row -> columns.stream().mapToDouble(column -> column[row]).toArray());
    return table;
  }
}
