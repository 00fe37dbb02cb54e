package gcas.scenarios.review;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Flight;
import gcas.io.CsvWriter;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.review.Chance.Kind;
import gcas.scenarios.stl.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * What the Auto-GCAS would have done along a logged flight, had that been our F-16. Each moment is
 * tried by itself, as if the logged pilot had flown until then. Times are the log's own.
 *
 * @param stretches the whole flight, cut wherever the chance changes
 * @param takeovers the first few times that it would take over, and the last of a flight that is
 *     lost
 * @param lastRecovery the last moment from which the F-16 clears the ground, if there is a last
 */
public record Rescue(
    List<Stretch> stretches, List<Takeover> takeovers, Optional<Takeover> lastRecovery) {
  public static final double MOST_SECONDS = RescueFlights.MOST_SECONDS;

  /** The flight is tried this often, and a change is then found to the tick. */
  private static final int TICKS_APART = 6;

  private static final int TRIED_AT_ONCE = 1024;
  private static final int MOST_TAKEOVERS = 20;

  /** An aircraft this low at the start of its log has yet to take off. */
  private static final double PARKED_FT = 50;

  /** From the first to the last moment that was tried with one result. */
  public record Stretch(double from, double to, Chance chance) {}

  /**
   * A moment, and the F-16's flight from it, whose own time begins at 0.
   *
   * @param lowestRow that at which the flight is nearest to known ground
   */
  public record Takeover(double seconds, boolean recovers, Flight flight, int lowestRow) {
    public double clearanceFt() {
      return flight.value(Signal.AGL, lowestRow);
    }
  }

  /** For a flight of which nothing can be said. */
  static Rescue untried(FlightLog log, String obstacle) {
    Stretch whole =
        new Stretch(log.times()[0], log.times()[log.rows() - 1], Chance.unknown(obstacle));
    return new Rescue(List.of(whole), List.of(), Optional.empty());
  }

  /** Tries the flight up to any impact, and tells {@code progress} the share of it done. */
  static Rescue of(FilledPath path, GroundBelow ground, Ending ending, DoubleConsumer progress) {
    RescueFlights flights = new RescueFlights(path, ground.surface());
    double[] times = path.clock.times();
    double end = Math.min(ending.impactSeconds().orElse(Double.MAX_VALUE), times[times.length - 1]);
    List<Stretch> stretches = new Search(path, flights, end).run(progress);
    if (ground.agl()[0] < PARKED_FT && stretches.get(0).chance.kind() == Kind.UNKNOWN) {
      for (int i = 1;
          i < stretches.size() && stretches.get(i).chance.kind() != Kind.STANDS_BY;
          i++) {
        Stretch low = stretches.get(i);
        stretches.set(
            i, new Stretch(low.from, low.to, Chance.unknown("the aircraft is taking off")));
      }
    }
    List<Stretch> starts = new ArrayList<>();
    List<Stretch> lastChances = new ArrayList<>();
    for (int i = 0; i < stretches.size(); i++) {
      Kind kind = stretches.get(i).chance.kind();
      Kind before = i == 0 ? Kind.UNKNOWN : stretches.get(i - 1).chance.kind();
      if (kind.takesOver() && !before.takesOver()) {
        starts.add(stretches.get(i));
      }
      if (kind == Kind.TOO_LATE && before != Kind.UNKNOWN) {
        lastChances.add(stretches.get(i - 1));
      }
    }
    // Of a flight that was lost, it is the end that matters.
    if (ending.verdict() != Status.PASSED) {
      Collections.reverse(lastChances);
      if (starts.size() > MOST_TAKEOVERS) {
        starts.set(MOST_TAKEOVERS - 1, starts.get(starts.size() - 1));
      }
    }
    return new Rescue(
        stretches,
        starts.stream()
            .limit(MOST_TAKEOVERS)
            .map(each -> flights.recovery(each.from, each.chance.kind() == Kind.RECOVERS))
            .toList(),
        lastChances.stream().findFirst().map(each -> flights.recovery(each.to, true)));
  }

  /**
   * How much longer the logged flight could go on before the recovery fails, up to {@link
   * #MOST_SECONDS}. It is NaN where the log ends, or nothing can be said of it, before either.
   */
  public double available(double seconds) {
    double clearUntil = Double.NaN;
    for (int i = stretchAt(seconds); i < stretches.size(); i++) {
      Stretch stretch = stretches.get(i);
      if (stretch.chance.kind() == Kind.TOO_LATE) {
        return Double.isNaN(clearUntil) ? 0 : Math.max(0, clearUntil - seconds);
      }
      if (stretch.chance.kind() == Kind.UNKNOWN) {
        break;
      }
      clearUntil = stretch.to;
      if (clearUntil - seconds >= MOST_SECONDS) {
        return MOST_SECONDS;
      }
    }
    return Double.NaN;
  }

  private int stretchAt(double seconds) {
    int found =
        Collections.binarySearch(
            stretches,
            new Stretch(seconds + 1e-6, 0, Chance.unknown("")),
            Comparator.comparingDouble(Stretch::from));
    return Math.max(0, found >= 0 ? found : -found - 2);
  }

  /** Writes the time available and the chance at each of these times. */
  public void write(Path file, double[] times) {
    CsvWriter.write(
        file,
        csv -> {
          csv.row(List.of("t_s", "f16_time_available_s", "f16_auto_gcas"));
          for (double seconds : times) {
            csv.number(seconds).number(Math.rint(1e3 * available(seconds)) / 1e3);
            csv.text(stretches.get(stretchAt(seconds)).chance.kind().label()).endRow();
          }
        });
  }

  /** Cuts a flight into stretches. Its ticks count from the path's first row. */
  private static final class Search {
    private final FilledPath path;
    private final RescueFlights flights;
    private final double end;
    private final List<Stretch> stretches = new ArrayList<>();
    private long lastTick;

    Search(FilledPath path, RescueFlights flights, double end) {
      this.path = path;
      this.flights = flights;
      this.end = end;
    }

    List<Stretch> run(DoubleConsumer progress) {
      long endTick = tickOf(end);
      for (long next = 0; next <= endTick; ) {
        List<Long> ticks = new ArrayList<>();
        for (;
            ticks.size() < TRIED_AT_ONCE && next <= endTick;
            next = Math.max(next + 1, Math.min(endTick, after(next)))) {
          ticks.add(next);
        }
        List<Chance> chances = flights.chances(ticks.stream().mapToDouble(this::seconds).toArray());
        for (int i = 0; i < ticks.size(); i++) {
          add(ticks.get(i), chances.get(i));
        }
        progress.accept((double) lastTick / (double) Math.max(1, endTick));
      }
      return stretches;
    }

    /** A long gap in the log is crossed in one stride. */
    private long after(long tick) {
      double[] times = path.clock.times();
      int row = path.clock.rowAt(seconds(tick));
      boolean inGap =
          row + 1 < times.length && seconds(tick) - times[row] > RescueFlights.LONGEST_GAP_SECONDS;
      return inGap ? tickOf(times[row + 1]) + 1 : tick + TICKS_APART;
    }

    /** First bisects back to the last moment that was added, if that had another result. */
    private void add(long tick, Chance chance) {
      while (tick > lastTick + 1 && !chance.equals(last().chance)) {
        long middle = lastTick + (tick - lastTick) / 2;
        add(middle, flights.chances(new double[] {seconds(middle)}).get(0));
      }
      boolean goesOn = !stretches.isEmpty() && chance.equals(last().chance);
      double from = goesOn ? stretches.remove(stretches.size() - 1).from : seconds(tick);
      stretches.add(new Stretch(from, seconds(tick), chance));
      lastTick = tick;
    }

    private Stretch last() {
      return stretches.get(stretches.size() - 1);
    }

    private double seconds(long tick) {
      return path.clock.times()[0] + (double) tick / Ticks.PER_SECOND;
    }

    private long tickOf(double seconds) {
      return (long) Math.min(1e15, (seconds - path.clock.times()[0]) * Ticks.PER_SECOND + 1e-3);
    }
  }
}
