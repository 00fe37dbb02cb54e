package gcas.scenarios;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Separation;
import gcas.autopilot.limits.Incident;
import gcas.io.Numbers;
import gcas.model.Ground;
import gcas.scenarios.Judgement.Score;
import gcas.scenarios.stl.Evaluator;
import gcas.scenarios.stl.Requirement;
import gcas.scenarios.stl.Robustness;
import gcas.scenarios.stl.Status;
import gcas.scenarios.stl.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The one rule by which every flight is judged.
 *
 * <p>A flight fails if any aircraft hits the ground, leaves the envelope or touches another, or if
 * a requirement fails. Otherwise it is undecided if an aircraft meets unknown ground or is
 * {@linkplain Flight#unproven() unproven}, or if a requirement is undecided. Otherwise it passes.
 *
 * <p>Its robustness is the least of the requirements' or, with none, the lowest height above
 * ground. A mishap caps it at minus its severity. It is zero or less exactly when the flight fails.
 *
 * <p>A judge serves one thread, for any number of flights.
 */
public final class Judge {
  private static final String GUESSED = "it depends on the height of ground that is unknown";

  private final List<Requirement> requirements;
  private final Set<Signal> signals = EnumSet.noneOf(Signal.class);
  private final FlightTrace trace = new FlightTrace();
  private final Evaluator evaluator = new Evaluator();

  /** Whether an error in the signals could change a verdict of the flight being judged. */
  private boolean close;

  /** For flights that record every signal, or whose ground is known everywhere. */
  public Judge(List<Requirement> requirements) {
    this.requirements = List.copyOf(requirements);
    for (Requirement requirement : requirements) {
      requirement.signals().forEach(trace::include);
    }
    signals.addAll(trace.signals());
  }

  /** For flights over this ground that record only the {@link #signals()}. */
  public Judge(List<Requirement> requirements, Ground ground) {
    this(requirements);
    if (!(ground instanceof Ground.Formula)
        && (requirements.isEmpty() || signals.contains(Signal.AGL))) {
      signals.addAll(FlightTrace.POSITION);
    }
  }

  /** The signals that a flight must have recorded. */
  public Set<Signal> signals() {
    return Collections.unmodifiableSet(signals);
  }

  /** Judges a flight that was flown the accurate way. */
  public Judgement judge(Flight flight) {
    return judge(flight, 0).orElseThrow();
  }

  /**
   * Judges a flight whose signals may each be off by this share of their {@linkplain
   * Signal#laneError() error in lanes}.
   *
   * @return empty if that error could change its verdict, or that of a requirement
   */
  public Optional<Judgement> judge(Flight flight, double error) {
    close = false;
    List<Score> scores = scores(flight, error);
    Optional<Separation> separation = flight.separation();
    if (separation.isPresent()) {
      double gap = separation.get().closest().gapFt();
      close |= Math.abs(gap) < error * Separation.LANE_ERROR;
    }
    if (close) {
      return Optional.empty();
    }
    double least = requirements.isEmpty() ? lowestHeight(flight) : Double.POSITIVE_INFINITY;
    for (Score score : scores) {
      least = Math.min(least, score.margin());
    }
    Optional<Mishap> mishap = Mishap.of(flight);
    if (mishap.isPresent()) {
      double robustness = Math.min(least, mishap.get().robustness());
      return Optional.of(new Judgement(Status.FAILED, mishap.get().what(), robustness, scores));
    }
    if (least <= 0) {
      String reason =
          first(Status.FAILED, scores).map(it -> it + " fails").orElse("no height left");
      return Optional.of(new Judgement(Status.FAILED, reason, least, scores));
    }
    String doubt =
        doubt(flight)
            .or(
                () ->
                    first(Status.UNDECIDED, scores)
                        .map(it -> it + " needs more than the data show"))
            .orElse("");
    Status verdict = doubt.isEmpty() ? Status.PASSED : Status.UNDECIDED;
    return Optional.of(new Judgement(verdict, doubt, least, scores));
  }

  /** The verdict on each requirement, with when and where it fails or why it is undecided. */
  public List<Verdict> verdicts(Flight flight) {
    List<Score> scores = scores(flight, 0);
    trace.show(flight);
    trace.lowerUnknownGround();
    List<Verdict> verdicts = new ArrayList<>();
    for (Requirement requirement : requirements) {
      Score score = scores.get(verdicts.size());
      trace.limitTo(requirement);
      Verdict found = requirement.check(trace);
      String reason =
          found.status() != score.verdict()
              ? GUESSED
              : trace
                  .stopped()
                  .filter(aircraft -> found.status() == Status.UNDECIDED)
                  .map(aircraft -> endOf(aircraft, flight))
                  .orElse(found.reason());
      verdicts.add(
          new Verdict(
              found.formula(),
              score.verdict(),
              score.robustness(),
              found.violation().filter(violation -> score.verdict() == Status.FAILED),
              reason));
    }
    return verdicts;
  }

  /** Over unknown ground, a verdict stands only if it is the same with that ground high and low. */
  private List<Score> scores(Flight flight, double error) {
    if (requirements.isEmpty()) {
      return List.of();
    }
    trace.show(flight);
    Score[] scores = new Score[requirements.size()];
    Arrays.setAll(scores, i -> score(requirements.get(i), error));
    if (trace.lowerUnknownGround()) {
      for (int i = 0; i < scores.length; i++) {
        Score low = score(requirements.get(i), error);
        Status verdict = low.verdict() == scores[i].verdict() ? low.verdict() : Status.UNDECIDED;
        scores[i] = new Score(verdict, low.robustness());
      }
    }
    return List.of(scores);
  }

  private Score score(Requirement requirement, double error) {
    trace.limitTo(requirement);
    Robustness robustness = evaluator.evaluate(requirement, trace);
    // A flight ends exactly on the limit that ends it, however finely it is flown.
    boolean onLimit = trace.isCutShort() && robustness.highest() == 0;
    if (error > 0 && !close && !onLimit) {
      close =
          evaluator.couldFlip(
              requirement, trace, robustness, name -> error * trace.laneError(name));
    }
    return new Score(robustness.status(), robustness.value());
  }

  private static Optional<String> first(Status verdict, List<Score> scores) {
    for (int i = 0; i < scores.size(); i++) {
      if (scores.get(i).verdict() == verdict) {
        return Optional.of(scores.size() == 1 ? "the requirement" : "requirement " + (i + 1));
      }
    }
    return Optional.empty();
  }

  /** Why a flight with no mishap shows nothing, whatever its requirements say. */
  static Optional<String> doubt(Flight flight) {
    List<Flight> aircraft = flight.everyAircraft();
    for (int i = 0; i < aircraft.size(); i++) {
      if (!aircraft.get(i).incidents().isEmpty()) {
        return Optional.of(Incident.Cause.UNKNOWN_GROUND.befell(flight.names().get(i)));
      }
      Optional<String> unproven = aircraft.get(i).unproven();
      if (unproven.isPresent()) {
        return i == 0 ? unproven : Optional.of(flight.names().get(i) + ": " + unproven.get());
      }
    }
    return Optional.empty();
  }

  private static double lowestHeight(Flight flight) {
    double least = Requirement.OUTRIGHT;
    for (Flight aircraft : flight.everyAircraft()) {
      boolean guessed =
          !aircraft.incidents().isEmpty()
              && aircraft.incidents().get(0).cause() == Incident.Cause.UNKNOWN_GROUND;
      least = Math.min(least, guessed ? lowestKnownHeight(aircraft) : aircraft.minAglFt());
    }
    return least;
  }

  /** Before the aircraft met unknown ground. */
  private static double lowestKnownHeight(Flight aircraft) {
    Ground ground = aircraft.plan().ground();
    double met = aircraft.incidents().get(0).seconds();
    double least = Requirement.OUTRIGHT;
    boolean recorded = FlightTrace.POSITION.stream().allMatch(aircraft::has);
    for (int row = 0; recorded && row < aircraft.rows() && aircraft.seconds(row) < met; row++) {
      double north = aircraft.value(Signal.PN, row);
      double east = aircraft.value(Signal.PE, row);
      if (ground.isKnown(north, east)) {
        least = Math.min(least, aircraft.value(Signal.ALT, row) - ground.elevation(north, east));
      }
    }
    return least;
  }

  private static String endOf(Flight aircraft, Flight flight) {
    Incident end = aircraft.earlyEnd().orElseThrow();
    String name = flight.names().get(flight.everyAircraft().indexOf(aircraft));
    String seconds = Numbers.exact(Math.rint(1000 * end.seconds()) / 1000);
    return "it had not failed by " + seconds + " s, when " + end.cause().befell(name);
  }
}
