package gcas.autopilot.flight;

import gcas.autopilot.Note;
import gcas.autopilot.Observer;
import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.limits.Incident;
import gcas.model.Envelope;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A flight that was flown: a row for each tick, and a last row at the incident if one ended it. It
 * never changes.
 */
public final class Flight {
  /** The autopilot took up a mode, which shows from this row on. */
  public record Switch(int row, double seconds, String mode) {}

  private final FlightPlan plan;
  private final FlightRows track;
  private final List<Incident> incidents;
  private final Observer observer;
  private final List<Flight> traffic;
  private final @Nullable Separation separation;

  Flight(
      FlightPlan plan,
      FlightRows track,
      List<Incident> incidents,
      Observer observer,
      List<Flight> traffic) {
    this.plan = plan;
    this.track = track;
    this.incidents = List.copyOf(incidents);
    this.observer = observer;
    this.traffic = traffic;
    separation = traffic.isEmpty() ? null : new Separation(everyAircraft(), names());
    if (!incidents.isEmpty()) {
      endOnTheEdge(Signal.ALPHA, Envelope.LOWEST_ALPHA, Envelope.HIGHEST_ALPHA);
      endOnTheEdge(Signal.BETA, -Envelope.LARGEST_BETA, Envelope.LARGEST_BETA);
    }
  }

  /** The way out of the envelope is found to rounding error, which must not leave it inside. */
  private void endOnTheEdge(Signal angle, double low, double high) {
    if (track.has(angle)) {
      double[] values = track.column(angle);
      double last = values[track.rows - 1];
      double edge = last < 0 ? low : high;
      values[track.rows - 1] = Math.abs(last - edge) < 1e-9 ? edge : last;
    }
  }

  /** The flight of a plan with traffic, from that of each aircraft alone. */
  static Flight together(FlightPlan plan, List<Flight> aircraft) {
    Flight first = aircraft.get(0);
    return new Flight(
        plan, first.track, first.incidents, first.observer, aircraft.subList(1, aircraft.size()));
  }

  public FlightPlan plan() {
    return plan;
  }

  /** That of the first incident or collision, whichever aircraft it befell. */
  public Outcome outcome() {
    Incident first = incidents.isEmpty() ? null : incidents.get(0);
    for (Flight other : traffic) {
      for (Incident incident : other.incidents) {
        first = first == null || incident.seconds() < first.seconds() ? incident : first;
      }
    }
    Optional<Separation.Approach> collision = separation().flatMap(Separation::collision);
    if (collision.isPresent() && (first == null || collision.get().seconds() < first.seconds())) {
      return Outcome.COLLISION;
    }
    return first == null ? Outcome.COMPLETED : Outcome.of(first);
  }

  /** The distances between the aircraft, if there is traffic. */
  public Optional<Separation> separation() {
    return Optional.ofNullable(separation);
  }

  /** What a sentence calls each of {@link #everyAircraft()}. */
  public List<String> names() {

    return plan.traffic().isEmpty()
        ? List.of("the aircraft")
        : Stream.concat(Stream.of("the first aircraft"), plan.traffic().stream().map(Traffic::name))
            .toList();
  }

  /** The flight of the other aircraft with this name. All else here is about the first aircraft. */
  public Flight traffic(String name) {
    for (int i = 0; i < traffic.size(); i++) {
      if (plan.traffic().get(i).name().equals(name)) {
        return traffic.get(i);
      }
    }
    throw new IllegalArgumentException("no other aircraft is named " + name);
  }

  /** This flight, and then those of its traffic. */
  public List<Flight> everyAircraft() {
    return traffic.isEmpty()
        ? List.of(this)
        : Stream.concat(Stream.of(this), traffic.stream()).toList();
  }

  /** What went wrong, in order. There can be two only if the plan ignores the ground. */
  public List<Incident> incidents() {
    return incidents;
  }

  /** The incident that ended the flight early, if one did. */
  public Optional<Incident> earlyEnd() {
    for (Incident incident : incidents) {
      if (!incident.cause().isGround() || !plan.ignoresGround()) {
        return Optional.of(incident);
      }
    }
    return Optional.empty();
  }

  /** The observer that rode along, with whatever it gathered. */
  public Observer observer() {
    return observer;
  }

  public int rows() {
    return track.rows;
  }

  public double seconds(int row) {
    if (row == track.rows - 1 && earlyEnd().isPresent()) {
      return earlyEnd().orElseThrow().seconds();
    }
    return Ticks.seconds(plan.startTick() + row);
  }

  /** The time of the last row. */
  public double endSeconds() {
    return seconds(rows() - 1);
  }

  /** A new array with each row's time. */
  public double[] times() {
    double[] times = new double[rows()];
    Arrays.setAll(times, this::seconds);
    return times;
  }

  /** The mode after the row's decision. */
  public String mode(int row) {
    String mode = track.firstMode;
    for (Switch change : track.switches) {
      if (change.row() > row) {
        break;
      }
      mode = change.mode();
    }
    return mode;
  }

  /** The changes of mode after the first row. */
  public List<Switch> switches() {
    return List.copyOf(track.switches);
  }

  /** The autopilot's notes of one kind, in order. */
  public <N extends Note> List<N> notes(Class<N> kind) {
    return track.notes.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Whether the signal was recorded. A single flight has all; a campaign, those it asked for. */
  public boolean has(Signal signal) {
    return track.has(signal);
  }

  public double value(Signal signal, int row) {
    return track.column(signal)[Objects.checkIndex(row, rows())];
  }

  /** A new array with the true value in each row. */
  public double[] column(Signal signal) {
    return Arrays.copyOf(track.column(signal), rows());
  }

  /** Overwrites the start of {@code out} with the true value in each row. */
  public void copyColumn(Signal signal, double[] out) {
    System.arraycopy(track.column(signal), 0, out, 0, rows());
  }

  /** The true value at each row of another flight. Once this one has ended, its last row stays. */
  public double[] columnAtRowsOf(Flight other, Signal signal) {
    double[] own = track.column(signal);
    double[] values = Arrays.copyOf(own, other.rows());
    Arrays.fill(values, Math.min(rows(), values.length), values.length, own[rows() - 1]);
    int last = values.length - 1;
    if (0 < last && last < rows() && other.seconds(last) < seconds(last)) {
      double since = seconds(last - 1);
      double share = (other.seconds(last) - since) / (seconds(last) - since);
      values[last] = own[last - 1] + share * (own[last] - own[last - 1]);
    }
    return values;
  }

  /** A new array with what the sensors gave in each row. */
  public double[] measured(Signal signal) {
    double[] readings = column(signal);
    for (int row = 0; row < readings.length; row++) {
      readings[row] += plan.sensors().error(signal, plan.startTick() + row, plan.draws());
    }
    return readings;
  }

  public double minAltFt() {
    return track.minAlt;
  }

  public double minAglFt() {
    return track.minAgl;
  }

  public double maxNz() {
    return track.maxNz;
  }

  public double maxMach() {
    return track.maxMach;
  }

  /** Why this aircraft's flight cannot be called safe even if nothing went wrong in it. */
  public Optional<String> unproven() {
    return track.clearanceAhead <= 0 && incidents.isEmpty()
        ? Optional.of("the flight was stopped within 2 s of hitting the ground")
        : beyondTheData();
  }

  /** Says so if this aircraft flew faster or higher than the data go. */
  public Optional<String> beyondTheData() {
    return Envelope.passed(plan.aircraft().model(), track.maxMach, track.maxAlt)
        .map(limit -> "the flight passed " + limit);
  }

  /** The time of the row in which the signal is least. */
  public double secondsOfLeast(Signal signal) {
    double[] values = track.column(signal);
    int least = 0;
    for (int row = 1; row < rows(); row++) {
      least = values[row] < values[least] ? row : least;
    }
    return seconds(least);
  }
}
