package gcas.reports;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.avoidance.Trigger;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Outcome;
import gcas.autopilot.flight.Separation;
import gcas.autopilot.limits.Incident;
import gcas.autopilot.pilots.MissedWaypoint;
import gcas.campaigns.Result;
import gcas.reports.kit.Format;
import gcas.reports.kit.Tone;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.stl.Status;
import gcas.scenarios.stl.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The words for verdicts, the same on a page and in the terminal. */
public final class VerdictText {
  static final String ROBUSTNESS =
      "Robustness is the margin by which a requirement holds, in the units of flight.csv; 0 or less fails.";

  private VerdictText() {}

  public static String word(Verdict verdict) {
    return switch (verdict.status()) {
      case PASSED -> "holds";
      case UNDECIDED -> "UNDECIDED";
      case FAILED -> "FAILS";
    };
  }

  public static Tone tone(Status verdict) {
    return switch (verdict) {
      case PASSED -> Tone.GOOD;
      case UNDECIDED -> Tone.DOUBTFUL;
      case FAILED -> Tone.BAD;
    };
  }

  /** A route that was not finished breaks no rule, but is no success either. */
  static Tone tone(ScenarioRun run) {
    return run.verdict() == Status.PASSED && missesWaypoints(run)
        ? Tone.DOUBTFUL
        : tone(run.verdict());
  }

  public static String headline(ScenarioRun run) {
    return switch (run.verdict()) {
      case PASSED -> missesWaypoints(run) ? "Route not finished" : "Passed";
      case UNDECIDED -> "Undecided";
      case FAILED ->
          switch (run.flight().outcome()) {
            case COMPLETED -> "Failed";
            case GROUND_CONTACT -> hitsGround(run) ? "Ground contact" : "Failed";
            case LEFT_ENVELOPE -> "Left the envelope";
            case COLLISION -> "Collision";
          };
    };
  }

  private static boolean hitsGround(ScenarioRun run) {
    return run.flight().everyAircraft().stream()
        .flatMap(aircraft -> aircraft.incidents().stream())
        .anyMatch(incident -> incident.cause() == Incident.Cause.GROUND);
  }

  /** A campaign's flight in a few words: why it failed or is undecided, or that it passed. */
  public static String brief(Result flight) {
    String reason = flight.judgement().reason();
    return switch (flight.verdict()) {
      case PASSED -> "passed";
      case UNDECIDED -> "undecided: " + reason;
      case FAILED -> reason;
    };
  }

  /** What to call the least height above the ground, which over the sea is an altitude. */
  public static String lowest(Flight flight) {
    return Math.abs(flight.minAglFt() - flight.minAltFt()) < 0.005
        ? "lowest altitude"
        : "lowest clearance";
  }

  /** Such as "all at mode switches", which the monitor is not told of. Empty if none is. */
  public static String alarmsAtSwitches(ScenarioRun run) {
    double[] switches =
        run.flight().switches().stream().mapToDouble(each -> each.seconds()).toArray();
    long count = run.alarms().stream().filter(alarm -> follows(alarm.seconds(), switches)).count();
    if (count == 0) {
      return "";
    }
    return count == 1
        ? "1 at a mode switch"
        : (count == run.alarms().size() ? "all" : Format.count(count)) + " at mode switches";
  }

  /** Within two samples, as an adaptation study counts a switch as found. */
  private static boolean follows(double seconds, double[] times) {
    return Arrays.stream(times)
        .anyMatch(time -> time < seconds && seconds - time < Ticks.seconds(2) + 1e-6);
  }

  /** Such as "525.3 ft at 8.2 s". */
  public static String feetAt(double feet, double seconds) {
    return feet(feet) + " at " + Format.seconds(seconds);
  }

  /** To a hundredth at most, so that rounding error reads as 0. */
  static String feet(double feet) {
    return Format.number(Math.rint(100 * feet) / 100 + 0.0) + " ft";
  }

  /** Such as "0.333 s", or "10 s or more". */
  public static String timeAvailable(Trigger trigger) {
    return Format.seconds(trigger.availableSeconds()) + (trigger.wasNeeded() ? "" : " or more");
  }

  /** How a flight that ended so came to fail. */
  public static String failure(Outcome outcome) {
    return outcome == Outcome.COMPLETED ? "broke a requirement" : outcome.label().replace('_', ' ');
  }

  private static boolean missesWaypoints(ScenarioRun run) {
    return run.flight().everyAircraft().stream()
        .anyMatch(flight -> !flight.notes(MissedWaypoint.class).isEmpty());
  }

  /** How the flight went, and how its requirements fared. */
  public static String detail(ScenarioRun run) {
    Flight flight = run.flight();
    List<String> sentences = new ArrayList<>();
    boolean completed = flight.outcome() == Outcome.COMPLETED;
    if (completed) {
      sentences.add(
          "Flew for "
              + Format.seconds(flight.endSeconds())
              + ", and was lowest at "
              + Format.seconds(flight.secondsOfLeast(Signal.AGL))
              + ", "
              + Format.number(flight.minAglFt())
              + " ft above the ground");
    }
    flight
        .separation()
        .filter(separation -> completed || separation.collision().isPresent())
        .ifPresent(separation -> sentences.add(nearest(separation)));
    for (int i = 0; i < flight.names().size(); i++) {
      addMishaps(flight.names().get(i), flight.everyAircraft().get(i), i > 0, sentences);
    }
    return sentences.stream().map(each -> each + ". ").collect(Collectors.joining())
        + tally(run.verdicts());
  }

  private static String nearest(Separation separation) {
    Separation.Approach closest = separation.closest();
    return separation
        .collision()
        .map(touch -> "At " + Format.seconds(touch.seconds()) + " " + touch.pair() + " collided")
        .orElse(
            "At "
                + Format.seconds(closest.seconds())
                + " "
                + closest.pair()
                + " came within "
                + Format.number(closest.feet())
                + " ft");
  }

  private static void addMishaps(
      String aircraft, Flight flight, boolean traffic, List<String> sentences) {
    for (Incident incident : flight.incidents()) {
      sentences.add(
          "At " + Format.seconds(incident.seconds()) + " " + incident.cause().befell(aircraft));
    }
    flight
        .unproven()
        .map(why -> traffic ? "For " + aircraft + ", " + why : Format.capitalised(why))
        .ifPresent(sentences::add);
    for (MissedWaypoint missed : flight.notes(MissedWaypoint.class)) {
      sentences.add(
          ("Waypoint " + missed.number() + " of " + missed.routeLength() + " was never reached; ")
              + (aircraft + " came within " + Format.number(missed.closestFt()) + " ft of it"));
    }
  }

  /** A sentence such as "1 of 3 requirements fails, and 2 are undecided." */
  public static String tally(List<Verdict> verdicts) {
    long failed = verdicts.stream().filter(each -> each.status() == Status.FAILED).count();
    long open = verdicts.stream().filter(each -> each.status() == Status.UNDECIDED).count();
    if (verdicts.isEmpty()) {
      return "No requirements were given.";
    }
    if (verdicts.size() == 1) {
      return "The requirement " + (failed > 0 ? "fails." : open > 0 ? "is undecided." : "holds.");
    }
    String ofAll = " of " + verdicts.size() + " requirements";
    if (failed == 0) {
      return open == 0 ? "Every requirement holds." : open + ofAll + undecided(open) + ".";
    }
    String fail = failed + ofAll + (failed == 1 ? " fails" : " fail");
    return fail + (open == 0 ? "." : ", and " + open + undecided(open) + ".");
  }

  /** What follows a count. */
  static String undecided(long count) {
    return count == 1 ? " is undecided" : " are undecided";
  }
}
