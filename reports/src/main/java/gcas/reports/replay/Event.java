package gcas.reports.replay;

import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Separation;
import gcas.autopilot.limits.Incident;
import gcas.io.Numbers;
import gcas.model.Fault;
import gcas.model.Surface;
import gcas.predictor.monitor.Alarm;
import gcas.reports.kit.Format;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.review.LogReview;
import gcas.scenarios.stl.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Something that happened to one aircraft. */
public record Event(double seconds, Kind kind, String detail) {
  /** What sort of thing. */
  public enum Kind {
    SWITCH,
    /** What the Auto-GCAS would have done, had it been aboard a logged flight. */
    GCAS,
    FAULT,
    ALARM,
    VIOLATION,
    /** The flight met unknown ground. */
    UNDECIDED;

    public static Kind of(Incident incident) {
      return incident.cause() == Incident.Cause.UNKNOWN_GROUND ? UNDECIDED : VIOLATION;
    }

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Those of a scenario's own aircraft, with its alarms and its requirements' first failures. */
  public static List<Event> of(ScenarioRun run) {
    List<Event> events = new ArrayList<>(of(run.flight()));
    for (Alarm alarm : run.alarms()) {
      events.add(new Event(alarm.seconds(), Kind.ALARM, alarm.description()));
    }
    run.flight()
        .separation()
        .flatMap(Separation::collision)
        .map(touch -> new Event(touch.seconds(), Kind.VIOLATION, touch.pair() + " collided"))
        .ifPresent(events::add);
    // What fails only as the flight ends is told once, as that end.
    double end = run.flight().earlyEnd().map(Incident::seconds).orElse(Double.POSITIVE_INFINITY);
    for (Verdict verdict : run.verdicts()) {
      verdict
          .violation()
          .filter(failure -> failure.firstS() < end)
          .map(failure -> new Event(failure.firstS(), Kind.VIOLATION, verdict.formula() + " fails"))
          .ifPresent(events::add);
    }
    return inOrder(events);
  }

  /** Those of a logged flight, and the moments that decide whether it could have been saved. */
  public static List<Event> of(LogReview review, List<Alarm> alarms) {
    List<Event> events = new ArrayList<>();
    FlightLog log = review.flight();
    for (int row = 1; row < log.modes().size(); row++) {
      if (!log.mode(row).equals(log.mode(row - 1))) {
        events.add(new Event(log.times()[row], Kind.SWITCH, "to " + log.mode(row)));
      }
    }
    alarms.forEach(
        alarm -> events.add(new Event(alarm.seconds(), Kind.ALARM, alarm.description())));
    for (Verdict verdict : review.verdicts()) {
      verdict
          .violation()
          .ifPresent(
              failure ->
                  events.add(
                      new Event(failure.firstS(), Kind.VIOLATION, verdict.formula() + " fails")));
    }
    review
        .ending()
        .impactSeconds()
        .ifPresent(
            seconds ->
                events.add(
                    new Event(seconds, Kind.VIOLATION, Incident.Cause.GROUND.description())));
    review
        .rescue()
        .takeovers()
        .forEach(each -> events.add(new Event(each.seconds(), Kind.GCAS, "would take over")));
    review
        .rescue()
        .lastRecovery()
        .ifPresent(
            last ->
                events.add(
                    new Event(
                        last.seconds(),
                        Kind.GCAS,
                        "the last moment from which our F-16 recovers")));
    return inOrder(events);
  }

  /** The switches, faults and incidents of any aircraft. */
  static List<Event> of(Flight flight) {
    List<Event> events = new ArrayList<>(faults(flight));
    for (Flight.Switch change : flight.switches()) {
      events.add(new Event(change.seconds(), Kind.SWITCH, "to " + change.mode()));
    }
    for (Incident incident : flight.incidents()) {
      events.add(new Event(incident.seconds(), Kind.of(incident), incident.cause().description()));
    }
    return inOrder(events);
  }

  /** The faults of the airframe and the sensors that began before the flight ended. */
  public static List<Event> faults(Flight flight) {
    List<Event> events = new ArrayList<>();
    for (Fault fault : flight.plan().faults()) {
      events.add(fault(fault.atSeconds(), fault.forSeconds(), describe(fault)));
    }
    for (var bias : flight.plan().sensors().biases()) {
      String detail = "the sensor of " + bias.state().label() + " is biased";
      events.add(fault(bias.atSeconds(), bias.forSeconds(), detail));
    }
    double end = flight.seconds(flight.rows() - 1);
    return events.stream().filter(event -> event.seconds <= end).toList();
  }

  /**
   * The earliest so many, and after them all but switches and alarms, since those are too grave to
   * cut.
   */
  public static List<Event> first(int most, List<Event> events) {
    List<Event> kept = new ArrayList<>();
    for (Event event : events) {
      if (kept.size() < most || (event.kind != Kind.SWITCH && event.kind != Kind.ALARM)) {
        kept.add(event);
      }
    }
    return kept;
  }

  /** Such as "Switch to roll". */
  public String sentence() {
    return (kind == Kind.GCAS ? "Auto-GCAS" : Format.capitalised(kind.label()))
        + (kind == Kind.SWITCH ? " " : ": ")
        + detail;
  }

  private static Event fault(double dueSeconds, double forSeconds, String detail) {
    double end = Ticks.seconds(Ticks.after(dueSeconds, forSeconds));
    String until = forSeconds == Fault.FOR_GOOD ? "" : ", until " + Numbers.brief(end) + " s";
    return new Event(Ticks.seconds(Ticks.from(dueSeconds)), Kind.FAULT, detail + until);
  }

  private static String describe(Fault fault) {
    if (fault instanceof Fault.SurfaceLoss loss) {
      return name(loss.surface()) + " loses " + Format.percent(loss.amount()) + " of its effect";
    }
    if (fault instanceof Fault.StuckSurface stuck) {
      return name(stuck.surface()) + " sticks";
    }
    if (fault instanceof Fault.ThrustLoss loss) {
      return "the engine loses " + Format.percent(loss.amount()) + " of its thrust";
    }
    double aft = ((Fault.CgShift) fault).amount();
    return "the centre of gravity moves "
        + (aft < 0 ? "forward by " : "aft by ")
        + Format.percent(Math.abs(aft))
        + " of the chord";
  }

  private static String name(Surface surface) {
    return "the " + surface.name().toLowerCase(Locale.ROOT);
  }

  private static List<Event> inOrder(List<Event> events) {
    return events.stream().sorted(Comparator.comparingDouble(Event::seconds)).toList();
  }
}
