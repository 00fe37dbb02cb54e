package gcas.scenarios;

import gcas.autopilot.Guidance;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.pilots.Gcas;
import gcas.io.BadInputException;
import gcas.model.Draws;
import gcas.model.State;
import gcas.scenarios.sections.PlanPart;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.VarySection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Makes a scenario's flight plans for given values of some of its settings, in about a microsecond
 * each. Any number of threads may share it. Get one from {@link Scenario#planner}.
 */
public final class Planner {
  /** Every part of this is replaced; a builder has to begin with something. */
  private static final Guidance PLACEHOLDER = Gcas.startingIn(Gcas.Mode.STANDBY);

  private final Scenario scenario;
  private final List<PlanPart> parts;
  private final double[] usualValues;
  private final List<Setting> chosen;

  Planner(Scenario scenario, List<PlanPart> parts, double[] usualValues, List<Setting> chosen) {
    this.scenario = scenario;
    this.parts = parts;
    this.usualValues = usualValues;
    this.chosen = List.copyOf(chosen);
  }

  /** The settings that each flight is given values for, in order. */
  public List<Setting> settings() {
    return chosen;
  }

  /**
   * The plan of one flight, with the monitor aboard if the scenario says {@code monitor: true}.
   *
   * @param values one for each of {@link #settings()}, in the units inside; not kept or changed
   * @param seed with {@code run}, decides the flight's random values
   * @throws BadInputException if a value is outside its setting's range
   */
  public FlightPlan plan(double[] values, long seed, long run) {
    return plan(values, new Draws(seed, run));
  }

  /** The same, with random values that may be given. Otherwise those of the scenario hold. */
  public FlightPlan plan(double[] values, Draws draws) {
    Map<Long, float[]> given = draws.given().isEmpty() ? scenario.draws() : draws.given();
    FlightPlan plan =
        assemble(parts, allValues(values), new Draws(draws.seed(), draws.run(), given));
    return scenario.monitorsCampaign() ? Monitoring.aboard(plan) : plan;
  }

  static FlightPlan assemble(List<PlanPart> parts, double[] all, Draws draws) {
    FlightPlan.Builder plan = FlightPlan.builder(State.ZERO, PLACEHOLDER).draws(draws);
    for (PlanPart part : parts) {
      part.apply(all, plan);
    }
    FlightPlan whole = plan.build();
    for (PlanPart part : parts) {
      part.check(whole);
    }
    return whole;
  }

  /**
   * The same flight as a scenario of its own, in which nothing varies. Its {@link Scenario#toYaml}
   * reads back to the same bits and the same random values.
   */
  public Scenario fix(double[] values, long seed, long run) {
    return fix(values, new Draws(seed, run));
  }

  /** The same, with random values that may be given. */
  public Scenario fix(double[] values, Draws draws) {
    double[] all = allValues(values);
    List<String> overrides =
        new ArrayList<>(
            List.of(VarySection.KEY + "=", "seed=" + draws.seed(), "run=" + draws.run()));
    overrides.addAll(DrawsSection.overrides(draws.given(), scenario.traffic()));
    Stream.concat(scenario.varied().stream(), chosen.stream())
        .distinct()
        .forEach(
            setting ->
                overrides.add(setting.path() + "=" + setting.dimension().exact(setting.in(all))));
    return scenario.with(overrides);
  }

  private double[] allValues(double[] values) {
    if (values.length != chosen.size()) {
      throw new IllegalArgumentException(
          "expected " + chosen.size() + " values, not " + values.length);
    }
    double[] all = usualValues.clone();
    for (int i = 0; i < values.length; i++) {
      Setting setting = chosen.get(i);
      all[setting.index()] = setting.check(values[i]);
    }
    return all;
  }
}
