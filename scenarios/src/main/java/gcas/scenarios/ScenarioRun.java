package gcas.scenarios;

import gcas.autopilot.Signal;
import gcas.autopilot.avoidance.TimeAvailable;
import gcas.autopilot.avoidance.Trigger;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.LaneSimulator;
import gcas.autopilot.flight.Simulator;
import gcas.predictor.monitor.Alarm;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.stl.Status;
import gcas.scenarios.stl.Verdict;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One scenario, flown, monitored and judged.
 *
 * @param flight the outcome, incidents, switches and extremes
 * @param truth what {@code flight.csv} holds
 * @param measured what {@code measured.csv} holds; empty if the sensors are perfect
 * @param monitoring empty if the scenario turns the monitor off
 * @param triggers when an Auto-GCAS took over, if one watched
 * @param verdicts one for each requirement
 * @param judgement the verdict on the whole flight
 */
public record ScenarioRun(
    Scenario scenario,
    Flight flight,
    FlightLog truth,
    Optional<FlightLog> measured,
    Optional<Monitoring> monitoring,
    List<Trigger> triggers,
    List<Verdict> verdicts,
    Judgement judgement) {

  public ScenarioRun {
    triggers = List.copyOf(triggers);
    verdicts = List.copyOf(verdicts);
  }

  /** Flies it the accurate way, at the middle of each distribution if it has any. */
  public static ScenarioRun of(Scenario scenario) {
    return of(scenario, scenario.monitorsRun());
  }

  /** The same, but not monitored unless this or the scenario says so. */
  public static ScenarioRun of(Scenario scenario, boolean monitored) {
    FlightPlan plan = scenario.plan();
    return of(scenario, new Simulator().fly(monitored ? Monitoring.aboard(plan) : plan));
  }

  /** Flies it as a campaign would: sooner, to the same verdict, and with a campaign's errors. */
  public static ScenarioRun inLanes(Scenario scenario) {
    FlightPlan plan = scenario.plan();
    Judge judge = new Judge(scenario.requirements());
    List<Flight> offered = new ArrayList<>();
    LaneSimulator lane = new LaneSimulator(EnumSet.allOf(Signal.class), 1);
    lane.submit(
        new LaneSimulator.Job() {
          @Override
          public FlightPlan plan() {
            return plan;
          }

          @Override
          public boolean accept(Flight flight, double error) {
            offered.add(flight);
            return judge.judge(flight, error).isPresent();
          }
        });
    lane.drain();
    return of(scenario, offered.get(offered.size() - 1));
  }

  private static ScenarioRun of(Scenario scenario, Flight flight) {
    FlightLog truth = FlightLog.truth(flight);
    Optional<FlightLog> measured =
        flight.plan().sensors().isPerfect()
            ? Optional.empty()
            : Optional.of(FlightLog.measured(flight));
    Judge judge = new Judge(scenario.requirements());

    return new ScenarioRun(
        scenario,
        flight,
        truth,
        measured,
        Monitoring.of(flight),
        new TimeAvailable().triggersOf(flight),
        judge.verdicts(flight),
        judge.judge(flight));
  }

  public Status verdict() {
    return judgement.verdict();
  }

  /** Why it failed or is undecided; empty if it passed. */
  public String reason() {
    boolean byRequirement =
        Mishap.of(flight).isEmpty() && (violated() || Judge.doubt(flight).isEmpty());
    return byRequirement && !verdicts.isEmpty() ? Verdict.reason(verdicts) : judgement.reason();
  }

  /** Overall, as {@link Judge} defines it. */
  public double robustness() {
    return judgement.robustness();
  }

  /** Whether it failed. One that is undecided did not, and did not pass either. */
  public boolean violated() {
    return judgement.violated();
  }

  public List<Alarm> alarms() {
    return monitoring.map(Monitoring::alarms).orElse(List.of());
  }

  /** For a scenario with {@code vary}, a sentence that tells the user which flight this was. */
  public Optional<String> middleNote() {
    // The points of a function of time are told together where they have one value.
    Map<List<String>, List<String>> alike = new LinkedHashMap<>();
    for (Setting setting : scenario.varied()) {
      String list = setting.path().replaceFirst("\\.\\d+$", "");
      String value = setting.dimension().brief(scenario.value(setting));
      alike.computeIfAbsent(List.of(list, value), key -> new ArrayList<>()).add(setting.path());
    }
    List<String> middles = new ArrayList<>();
    alike.forEach(
        (key, paths) ->
            middles.add(
                paths.size() == 1
                    ? paths.get(0) + " = " + key.get(1)
                    : key.get(0) + " = " + key.get(1) + " at " + paths.size() + " points"));
    return middles.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Flown at the middle of each distribution: " + String.join(", ", middles) + ".");
  }
}
