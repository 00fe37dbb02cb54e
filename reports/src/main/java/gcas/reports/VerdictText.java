package gcas.reports;

import gcas.autopilot.avoidance.Trigger;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Incident;
import gcas.autopilot.flight.Outcome;
import gcas.autopilot.flight.Traffic;
import gcas.autopilot.pilots.MissedWaypoint;
import gcas.reports.kit.Format;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.stl.Verdict;
import java.util.List;

/** The words for verdicts, the same on a page and in the terminal. */
public final class VerdictText {
  private VerdictText() {}

  public static String word(Verdict verdict) {
    return verdict.holds() ? "holds" : "FAILS";
  }

  public static String headline(ScenarioRun run) {
    return switch (run.flight().outcome()) {
      case COMPLETED ->
          run.violated() ? "Failed" : missesWaypoints(run) ? "Route not finished" : "Passed";
      case GROUND_CONTACT ->
          run.flight().incidents().get(0).cause() == Incident.Cause.UNKNOWN_GROUND
              ? "Unknown ground"
              : "Ground contact";
      case LEFT_ENVELOPE -> "Left the envelope";
      case COLLISION -> "Collision";
    };
  }

  /** Such as "0.333 s", or "10 s or more". */
  public static String timeAvailable(Trigger trigger) {
    return Format.seconds(trigger.availableSeconds()) + (trigger.wasNeeded() ? "" : " or more");
  }

  /** Such as "ground contact". */
  static String words(Outcome outcome) {
    return outcome.label().replace('_', ' ');
  }

  private static boolean missesWaypoints(ScenarioRun run) {
    return run.flight().everyAircraft().stream()
        .anyMatch(flight -> !flight.notes(MissedWaypoint.class).isEmpty());
  }

  /** How the flight went, and how its requirements fared. */
  public static String detail(ScenarioRun run) {
    Flight flight = run.flight();
    StringBuilder text = new StringBuilder();
    if (flight.incidents().isEmpty()) {
      text.append("Flew for ").append(Format.seconds(flight.seconds(flight.rows() - 1)));
      text.append(". ");
    }
    addMishaps("the aircraft", flight, text);
    for (Traffic other : flight.plan().traffic()) {
      addMishaps(other.name(), flight.traffic(other.name()), text);
    }
    return text + tally(run.verdicts());
  }

  private static void addMishaps(String aircraft, Flight flight, StringBuilder text) {
    for (Incident incident : flight.incidents()) {
      text.append("At ").append(Format.seconds(incident.seconds())).append(' ');
      text.append(
          incident.cause() == Incident.Cause.DIVERGENCE
              ? "the equations of " + aircraft + " diverged. "
              : aircraft + " " + incident.cause().description() + ". ");
    }
    for (MissedWaypoint missed : flight.notes(MissedWaypoint.class)) {
      text.append("Waypoint " + missed.number() + " of " + missed.routeLength());
      text.append(" was never reached; " + aircraft + " came within ");
      text.append(Format.number(missed.closestFt())).append(" ft of it. ");
    }
  }

  /** A sentence such as "1 of 3 requirements fails." */
  public static String tally(List<Verdict> verdicts) {
    long failed = verdicts.stream().filter(verdict -> !verdict.holds()).count();
    return switch (verdicts.size()) {
      case 0 -> "No requirements were given.";
      case 1 -> failed == 0 ? "The requirement holds." : "The requirement fails.";
      default ->
          failed == 0
              ? "Every requirement holds."
              : failed
                  + " of "
                  + verdicts.size()
                  + " requirements "
                  + (failed == 1 ? "fails." : "fail.");
    };
  }
}
