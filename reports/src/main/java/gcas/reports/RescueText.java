package gcas.reports;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.model.Envelope;
import gcas.reports.kit.Format;
import gcas.scenarios.review.Chance;
import gcas.scenarios.review.Ending;
import gcas.scenarios.review.LogReview;
import gcas.scenarios.review.Rescue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** What the Auto-GCAS would have done on a logged flight, in the same words everywhere. */
public final class RescueText {
  public static final String FLOWN_BY =
      "Recoveries are flown by our F-16 model from the logged path, and not by the logged aircraft.";

  private RescueText() {}

  /** The sentences that say whether the Auto-GCAS would have taken over, and to what end. */
  static List<String> answer(Rescue rescue) {
    List<String> sentences = new ArrayList<>();
    Map<String, Double> untried = untried(rescue);
    if (!wasTried(rescue)) {
      return List.of(
          "Nothing can be said of the Auto-GCAS, since "
              + String.join(", or ", untried.keySet())
              + ".");
    }
    List<Rescue.Takeover> takeovers = rescue.takeovers();
    if (takeovers.isEmpty()) {
      sentences.add(
          "The Auto-GCAS would not have taken over"
              + (untried.isEmpty() ? "." : " wherever it could be tried."));
    } else {
      sentences.add("The Auto-GCAS would have taken over " + outcome(rescue, takeovers.get(0)));
      if (takeovers.size() > 1) {
        sentences.add(
            "Left to its pilot, the flight would have set it off again "
                + outcome(rescue, takeovers.get(takeovers.size() - 1)));
      }
    }
    return sentences;
  }

  /** The seconds for which each obstacle kept a recovery from being tried. */
  private static Map<String, Double> untried(Rescue rescue) {
    Map<String, Double> untried = new LinkedHashMap<>();
    for (Rescue.Stretch stretch : rescue.stretches()) {
      if (stretch.chance().kind() == Chance.Kind.UNKNOWN) {
        untried.merge(stretch.chance().obstacle(), stretch.to() - stretch.from(), Double::sum);
      }
    }
    return untried;
  }

  public static List<String> sentences(LogReview review) {
    Rescue rescue = review.rescue();
    List<String> sentences = new ArrayList<>(answer(rescue));
    if (!wasTried(rescue)) {
      return sentences;
    }
    rescue.lastRecovery().ifPresent(last -> sentences.add(lastMoment(review.ending(), last)));
    if (rescue.stretches().get(rescue.stretches().size() - 1).chance().kind()
        == Chance.Kind.RECOVERS) {
      sentences.add("It still recovers from the last moment of the log.");
    }
    untried(rescue)
        .forEach(
            (why, seconds) ->
                sentences.add("For " + time(seconds) + " nothing can be said, since " + why + "."));
    if (Stream.concat(rescue.takeovers().stream(), rescue.lastRecovery().stream())
        .anyMatch(RescueText::isBeyondTheTables)) {
      sentences.add(
          "A recovery passes Mach 1 or 50,000 ft, where our F-16's tables end, so its figures are only a guide.");
    }
    sentences.add(FLOWN_BY);
    return sentences;
  }

  static boolean wasTried(Rescue rescue) {
    return rescue.stretches().stream()
        .anyMatch(each -> each.chance().kind() != Chance.Kind.UNKNOWN);
  }

  private static boolean isBeyondTheTables(Rescue.Takeover takeover) {
    Flight flight = takeover.flight();
    return flight.maxMach() > Envelope.HIGHEST_MACH
        || flight.value(Signal.ALT, 0) > Envelope.HIGHEST_ALT_FT;
  }

  private static String outcome(Rescue rescue, Rescue.Takeover takeover) {
    List<Rescue.Stretch> before =
        rescue.stretches().stream().filter(each -> each.from() < takeover.seconds()).toList();
    boolean mayBeEarlier =
        before.isEmpty() || before.get(before.size() - 1).chance().kind() == Chance.Kind.UNKNOWN;
    return ("at "
            + time(takeover.seconds())
            + (mayBeEarlier ? " or before; that is the first moment that could be tried," : ","))
        + (takeover.recovers()
            ? " and our F-16 then clears the ground by "
                + Format.number(takeover.clearanceFt())
                + " ft."
            : " and from there our F-16 does not clear the ground.");
  }

  private static String lastMoment(Ending ending, Rescue.Takeover last) {
    OptionalDouble impact = ending.impactSeconds();
    return "The last moment from which it recovers is "
        + time(last.seconds())
        + (impact.isPresent()
            ? ", " + time(impact.getAsDouble() - last.seconds()) + " before the impact."
            : ".");
  }

  /** To the hundredth, however long the log's clock has run. */
  static String time(double seconds) {
    return Format.decimals(seconds, 2) + " s";
  }
}
