package gcas.scenarios.sections;

import gcas.autopilot.Signal;
import gcas.autopilot.design.LqrDesign;
import gcas.autopilot.design.Weights;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.io.BadInputException;
import gcas.model.Actuators;
import gcas.model.Aircraft;
import gcas.model.trim.Trim;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a {@code design}: gains from Q, R and a trim. They are designed for the nominal aircraft,
 * so that a campaign which varies the real one tests one controller against all of them.
 */
final class DesignKeys {
  private static final double USUAL_VT = 502;
  private static final double USUAL_ALT = 1000;

  private record Question(Trim trim, Weights weights, double lagSeconds) {}

  private record Answer(Question question, InnerLoopGains gains) {}

  private final String place;
  private final ActuatorsSection actuators;
  private final SteadyFlightKeys point;
  private final Setting xcg;
  private final Setting lag;
  private final Map<Signal, Setting> weights = new EnumMap<>(Signal.class);

  /** So that a campaign which does not vary the design makes it once. */
  private volatile @Nullable Answer last;

  DesignKeys(Section design, String place, ActuatorsSection actuators) {
    this.place = place;
    this.actuators = actuators;
    point = new SteadyFlightKeys(design, place);
    xcg = design.number("xcg", Dimension.NONE, Range.SHARE, Aircraft.REFERENCE_XCG);
    lag = design.optional("lag", Dimension.TIME, TrimLimits.LAG);
    register(design.section("q"), Weights.STATES);
    register(design.section("r"), Weights.SURFACES);
  }

  private void register(Section matrix, List<Signal> signals) {
    Weights usual = Weights.usual(actuators.areOn());
    for (Signal signal : signals) {
      weights.put(
          signal,
          matrix.number(
              signal.label(), Dimension.NONE, TrimLimits.weight(signal), usual.on(signal)));
    }
  }

  InnerLoopGains gains(Aircraft flown, double[] values) {
    Aircraft nominal =
        flown.nominal().withGravity(Aircraft.STANDARD_GRAVITY).withXcg(xcg.in(values));
    Map<Signal, Double> chosen = new EnumMap<>(Signal.class);
    weights.forEach((signal, weight) -> chosen.put(signal, weight.in(values)));
    double flownLag = actuators.actuators(values).map(Actuators::lagSeconds).orElse(0.0);
    Question question =
        new Question(
            point.trim(nominal, values, USUAL_VT, USUAL_ALT),
            new Weights(chosen),
            lag.orElse(values, flownLag));
    Answer answer = last;
    if (answer == null || !answer.question().equals(question)) {
      answer = new Answer(question, design(question));
      last = answer;
    }
    return answer.gains();
  }

  private InnerLoopGains design(Question question) {
    try {
      return LqrDesign.at(question.trim(), question.weights(), question.lagSeconds()).gains();
    } catch (BadInputException e) {
      throw e.at(place);
    }
  }
}
