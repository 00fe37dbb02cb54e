package gcas.campaigns.adaptation;

import gcas.autopilot.flight.Flight;
import gcas.autopilot.limits.Incident;
import gcas.campaigns.Case;
import gcas.campaigns.FlightPool;
import gcas.campaigns.InOrder;
import gcas.campaigns.batch.Cases;
import gcas.campaigns.batch.RowReader;
import gcas.io.BadInputException;
import gcas.io.Suggestions;
import gcas.predictor.f16.MonitorMethod;
import gcas.scenarios.Scenario;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongConsumer;

/**
 * Shows the same flights to each of some monitors, and measures how they meet the switches and
 * faults. The findings are the same on any number of threads, and memory does not grow with the
 * number of flights.
 *
 * <pre>{@code
 * Scenario box = Scenario.load("study");
 * Cases cases = Cases.sampled(box, Sampling.RANDOM, 200, box.seed());
 * Study study = new Study(box, cases, List.of(MonitorMethod.DEFAULT), Optional.empty(), 2);
 * double recall = study.run(done -> {}).methods().get(0).figure("switches_found");
 * }</pre>
 *
 * @param faultsDuring a mode. Each fault then comes at a random tick of the flight's first stretch
 *     in it, whatever time the scenario gives.
 */
public record Study(
    Scenario scenario,
    Cases cases,
    List<MonitorMethod> methods,
    Optional<String> faultsDuring,
    int threads) {
  /** What became of a case. It has a replay for each method, or none if it is left out. */
  private record Trial(boolean flown, Optional<String> doubt, List<MonitorScore> replays) {}

  public Study {
    FlightPool.requireThreads(threads);
    methods = methods.stream().distinct().toList();
    if (methods.isEmpty()) {
      throw new BadInputException("a study needs at least one method");
    }
    List<String> modes = scenario.modes();
    if (faultsDuring.isPresent()
        && !modes.isEmpty()
        && modes.stream().noneMatch(faultsDuring.get()::equalsIgnoreCase)) {
      String mode = faultsDuring.get();
      throw new BadInputException(
          "the autopilot has no mode "
              + Suggestions.quote(mode)
              + "; "
              + Suggestions.hint(mode, modes));
    }
  }

  /** Runs the study, and tells {@code progress} how many flights are done. */
  public StudyFindings run(LongConsumer progress) {
    StudyFlights flights = new StudyFlights(this);
    List<MethodFindings> findings = methods.stream().map(MethodFindings::new).toList();
    Map<String, Long> doubts = new TreeMap<>();
    var count =
        new Object() {
          long done;
          long flown;
          long kept;
          long withoutMode;
        };
    try (RowReader rows = cases.open(0)) {
      InOrder.map(
          rows,
          threads,
          row -> tryCase(flights, row.flown()),
          trial -> {
            for (int i = 0; i < trial.replays().size(); i++) {
              findings.get(i).add(trial.replays().get(i));
            }
            trial.doubt().ifPresent(why -> doubts.merge(why, 1L, Long::sum));
            count.flown += trial.flown() && trial.doubt().isEmpty() ? 1 : 0;
            count.withoutMode += trial.flown() ? 0 : 1;
            count.kept += trial.replays().isEmpty() ? 0 : 1;
            progress.accept(++count.done);
          });
    }
    return new StudyFindings(
        this, count.kept, count.flown - count.kept, count.withoutMode, doubts, findings);
  }

  private Trial tryCase(StudyFlights flights, Case flown) {
    Optional<Flight> flight = flights.fly(flown);
    Optional<Flight> inside = flight.filter(Study::staysInEnvelope);
    Optional<String> doubt = inside.flatMap(Study::doubt);
    return new Trial(
        flight.isPresent(),
        doubt,
        doubt.isEmpty() ? inside.map(this::replays).orElse(List.of()) : List.of());
  }

  /** A study asks nothing of safety, so a flight that stops near the ground still serves. */
  private static Optional<String> doubt(Flight flight) {
    return flight.incidents().stream()
        .filter(each -> each.cause() == Incident.Cause.UNKNOWN_GROUND)
        .map(each -> each.cause().befell("the aircraft"))
        .findFirst()
        .or(flight::beyondTheData);
  }

  private static boolean staysInEnvelope(Flight flight) {
    return flight.incidents().stream().allMatch(each -> each.cause().isGround());
  }

  private List<MonitorScore> replays(Flight flight) {
    StudyFlight recording = new StudyFlight(flight);
    return methods.stream()
        .map(method -> new MonitorScore(recording, method.monitor(recording.prior)))
        .toList();
  }
}
