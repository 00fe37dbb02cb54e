package gcas.campaigns.adaptation;

import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Sensors;
import gcas.autopilot.flight.Simulator;
import gcas.campaigns.Case;
import gcas.io.BadInputException;
import gcas.model.Draws;
import gcas.scenarios.Planner;
import gcas.scenarios.settings.Setting;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Flies a study's cases, on any thread. It does so the accurate way, since rows that lanes have
 * interpolated would look like noise to a monitor.
 */
final class StudyFlights {
  private static final int LONGEST_SECONDS = 3600;
  private static final long FAULT_TIMES = Draws.stream("faults.during");

  private final Study study;
  private final Planner planner;
  private final List<Setting> faultTimes;
  private final Planner retimer;
  private final ThreadLocal<Simulator> simulator = ThreadLocal.withInitial(Simulator::new);

  StudyFlights(Study study) {
    this.study = study;
    List<Setting> settings = study.cases().settings();
    planner = study.scenario().planner(settings);
    faultTimes =
        study.scenario().settings().stream()
            .filter(setting -> setting.path().matches("faults\\.\\d+\\.at"))
            .toList();
    retimer =
        study.scenario().planner(Stream.concat(settings.stream(), faultTimes.stream()).toList());
    if (study.faultsDuring().isPresent() && faultTimes.isEmpty()) {
      throw new BadInputException(
          "the scenario has no faults to time; add one, as with"
              + " --set faults.0=\"{type: elevator_loss, amount: 0.3}\"");
    }
  }

  /** The flight, unless it never flies the mode in which its faults are to come. */
  Optional<Flight> fly(Case flown) {
    FlightPlan plan = plan(planner, flown);
    if (study.faultsDuring().isEmpty()) {
      return Optional.of(simulator.get().fly(plan));
    }
    Sensors unbiased = new Sensors(plan.sensors().noise(), List.of(), plan.sensors().drifts());
    Flight sound =
        simulator.get().fly(plan.toBuilder().faults(List.of()).sensors(unbiased).build());
    int[] rows = rowsWithin(sound, study.faultsDuring().orElseThrow());
    if (rows.length == 0) {
      return Optional.empty();
    }
    int given = flown.values().length;
    double[] values = Arrays.copyOf(flown.values(), given + faultTimes.size());
    for (int i = 0; i < faultTimes.size(); i++) {
      int row = rows[(int) (plan.draws().uniform(FAULT_TIMES, i) * rows.length)];
      values[given + i] = Ticks.seconds(row);
    }
    return Optional.of(simulator.get().fly(plan(retimer, new Case(flown.run(), values))));
  }

  /** The rows inside the first stretch of a mode that leave a second in which to find a fault. */
  private static int[] rowsWithin(Flight flight, String mode) {
    return IntStream.range(0, flight.rows() - Ticks.PER_SECOND - 1)
        .dropWhile(row -> !flight.mode(row).equalsIgnoreCase(mode))
        .takeWhile(row -> flight.mode(row).equalsIgnoreCase(mode))
        .skip(1)
        .toArray();
  }

  private FlightPlan plan(Planner from, Case flown) {
    FlightPlan plan = flown.plan(from, study.scenario().seed());
    if (plan.endTick() > Ticks.from(LONGEST_SECONDS)) {
      throw new BadInputException(
          "a study's flights may last up to " + LONGEST_SECONDS + " s; shorten the duration");
    }
    return plan;
  }
}
