package gcas.proof;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.pilots.Gcas;
import gcas.io.BadInputException;
import gcas.io.Suggestions;
import gcas.model.Ground;
import gcas.proof.flights.CellEnclosure;
import gcas.proof.flights.Claim;
import gcas.proof.flights.Parameter;
import gcas.proof.flights.PlanFamily;
import gcas.proof.sets.Span;
import gcas.scenarios.Planner;
import gcas.scenarios.Scenario;
import gcas.scenarios.log.Signals;
import gcas.scenarios.stl.Requirement;
import gcas.scenarios.stl.SignalLimit;
import gcas.scenarios.vary.Distribution;
import gcas.scenarios.vary.Variation;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A scenario in the terms that a proof can enclose. Only what is known to be enclosed is accepted,
 * so a setting that is added to scenarios later is refused until it is added here too.
 */
public record ProofProblem(Scenario scenario, PlanFamily family, List<Claim> claims) {
  private static final int LONGEST_SECONDS = 600;

  /** What scenarios call the parts of a plan, where that is not the part's own name. */
  private static final Map<String, String> WORDS =
      Map.of(
          "sensors", "sensor noise, bias or drift",
          "initial", "a start that is worked out from what varies, as by initial.trim",
          "gains", "gains that are worked out from what varies",
          "modeGains", "gains that are worked out from what varies",
          "carryover", "a trim that is worked out from what varies",
          "innerPolicy", "a policy in the inner loop",
          "draws", "given random values (draws)");

  /**
   * Reads a scenario.
   *
   * @throws BadInputException naming whatever in it a proof cannot enclose
   */
  public static ProofProblem of(Scenario scenario) {
    try {
      // The monitor only watches: the GCAS autopilot takes no notice of it.
      Scenario flown = scenario.monitorsCampaign() ? scenario.with(List.of("monitor=")) : scenario;
      PlanFamily family = family(flown);
      requireSamePlans(flown, family);
      return new ProofProblem(flown, family, claims(flown, family.usual()));
    } catch (BadInputException e) {
      throw e.at(scenario.name());
    }
  }

  /** The whole box. */
  public BoxCell box() {
    return BoxCell.whole(scenario.variations());
  }

  /** The altitude, and each signal that a requirement limits. */
  public List<Signal> signals() {
    return CellEnclosure.signals(claims);
  }

  private static PlanFamily family(Scenario scenario) {
    FlightPlan plan = scenario.plan();
    if (!(plan.guidance() instanceof Gcas)) {
      throw refusal("this autopilot", "it takes autopilot.type gcas");
    }
    if (!(plan.ground() instanceof Ground.Flat)) {
      throw refusal("terrain", "it takes level ground, so set ground.elevation to the highest");
    }
    if (plan.endTick() > Ticks.from(LONGEST_SECONDS)) {
      throw refusal("so long a duration", "the limit is " + LONGEST_SECONDS + " s");
    }
    List<Parameter> inputs = scenario.variations().stream().map(ProofProblem::input).toList();
    int pitch = inputs.indexOf(Parameter.INITIAL_THETA);
    double usual = plan.initial().aircraft().theta();
    Span pitches =
        pitch < 0 ? new Span(usual, usual) : BoxCell.whole(scenario.variations()).values(pitch);
    if (!(Math.max(-pitches.low(), pitches.high()) < PlanFamily.STEEPEST_PITCH)) {
      throw refusal("a start so near the vertical", "keep initial.theta inside ±89 deg");
    }
    return new PlanFamily(plan, inputs);
  }

  private static Parameter input(Variation variation) {
    String path = variation.setting().path();
    Distribution distribution = variation.distribution();
    if (!(distribution instanceof Distribution.Uniform
        || distribution instanceof Distribution.TruncatedNormal
        || distribution instanceof Distribution.Choice)) {
      throw refusal(
          "the unbounded normal distribution of " + path,
          "give it uniform, truncated_normal or list");
    }
    return Parameter.at(path)
        .orElseThrow(
            () ->
                refusal(
                    "a varied " + path,
                    "it can vary the initial states, aircraft.xcg, weight, gravity and the scales,"
                        + " the autopilot's numbers and ground.elevation"));
  }

  /** Holds the scenario's plans to those that are enclosed, at each end of each input. */
  private static void requireSamePlans(Scenario scenario, PlanFamily family) {
    Planner planner = scenario.planner(scenario.varied());
    BoxCell box = BoxCell.whole(scenario.variations());
    List<double[]> places = new ArrayList<>();
    for (int end = 0; end <= 1; end++) {
      for (int input = 0; input <= box.inputs(); input++) {
        double[] place = new double[box.inputs()];
        Arrays.fill(place, input < place.length ? 0.5 : end);
        if (input < place.length) {
          place[input] = end;
        }
        places.add(place);
      }
    }
    for (double[] place : places) {
      double[] values = box.valuesAt(place);
      FlightPlan flown = planner.plan(values, scenario.seed(), scenario.run());
      FlightPlan enclosed = family.plan(values);
      if (!flown.equals(enclosed)) {
        throw refusal(differences(flown, enclosed), "remove that, or sample with gcas batch");
      }
    }
  }

  private static String differences(FlightPlan a, FlightPlan b) {
    return Arrays.stream(FlightPlan.class.getRecordComponents())
        .filter(part -> !read(part, a).equals(read(part, b)))
        .map(part -> WORDS.getOrDefault(part.getName(), part.getName()))
        .distinct()
        .collect(Collectors.joining(", nor "));
  }

  private static Object read(RecordComponent part, FlightPlan plan) {
    try {
      return part.getAccessor().invoke(plan);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a plan's parts are public", e);
    }
  }

  private static List<Claim> claims(Scenario scenario, FlightPlan plan) {
    double[] times = IntStream.rangeClosed(0, plan.endTick()).mapToDouble(Ticks::seconds).toArray();
    List<Claim> claims = new ArrayList<>();
    for (Requirement requirement : scenario.requirements()) {
      String formula = "the formula " + Suggestions.quote(requirement.text());
      List<SignalLimit> limits =
          SignalLimit.of(requirement, times)
              .orElseThrow(
                  () ->
                      refusal(
                          formula,
                          "it takes limits on single signals, as in always[0,15](-2 < nz < 9 and"
                              + " abs(beta) < 5 deg)"));
      for (SignalLimit limit : limits) {
        Signal signal =
            Signals.signal(limit.signal())
                .filter(Claim.SIGNALS::contains)
                .orElseThrow(
                    () ->
                        refusal(
                            limit.signal() + " in " + formula,
                            "it can limit the states, agl, nz, ps, ps_dot, nyr and the controls"));
        claims.add(
            new Claim(
                requirement.text(),
                signal,
                limit.above(),
                limit.below(),
                limit.firstRow(),
                limit.lastRow()));
      }
    }
    return List.copyOf(claims);
  }

  private static BadInputException refusal(String what, String remedy) {
    return new BadInputException("a proof cannot enclose " + what + "; " + remedy);
  }
}
