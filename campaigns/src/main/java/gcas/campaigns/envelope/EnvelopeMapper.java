package gcas.campaigns.envelope;

import gcas.autopilot.flight.Outcome;
import gcas.campaigns.Case;
import gcas.campaigns.FlightPool;
import gcas.campaigns.Result;
import gcas.campaigns.envelope.Recovery.Status;
import gcas.io.BadInputException;
import gcas.model.Envelope;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** Maps a {@link SafeEnvelope}. Thousands of cells are searched in step, to fill the lanes. */
public final class EnvelopeMapper {
  /** The setting that is searched. */
  public static final String ALTITUDE = "initial.alt";

  /** The top of the engine's data. */
  private static final double CEILING_FT = Envelope.HIGHEST_ALT_FT;

  /** The first altitude to try. It is doubled until a flight passes. */
  private static final double START_FT = 3000;

  private static final double FINEST_STEP_FT = 0.01;
  private static final double COARSEST_STEP_FT = 1000;
  private static final int CELLS_AT_ONCE = 4096;

  /** A recovery must also keep off the ground for this long after the scenario ends. */
  private static final double OVERTIME_S = 2;

  /** That check starts a little higher, since a flight that grazes the ground is slow to judge. */
  private static final double OVERTIME_LIFT_FT = 3;

  private static final int ALTITUDE_AT = 2;
  private static final int DURATION_AT = 3;

  private final Scenario scenario;
  private final Sweep x;
  private final Sweep y;
  private final double stepFt;
  private final Setting altitude;
  private final Setting duration;
  private final FlightPool pool;
  private final LongConsumer progress;
  private final List<Recovery> cells = new ArrayList<>();
  private long simulations;

  private EnvelopeMapper(
      Scenario scenario, Sweep x, Sweep y, double stepFt, int threads, LongConsumer progress) {
    this.scenario = scenario;
    this.x = x;
    this.y = y;
    this.stepFt = stepFt;
    this.progress = progress;
    altitude = scenario.setting(ALTITUDE);
    duration = scenario.setting("duration");
    List<Setting> settings = List.of(x.setting(), y.setting(), altitude, duration);
    if (settings.stream().distinct().count() < settings.size()) {
      throw new BadInputException(
          "the axes must be two different settings, other than " + ALTITUDE + " and duration");
    }
    pool = FlightPool.withoutFigures(scenario, settings, threads);
  }

  /**
   * Searches every cell. Other varied settings stay at their middles, and every flight has the same
   * noise and turbulence.
   *
   * @param stepFt how finely the altitude is found
   * @param progress is told how many cells are done
   */
  public static SafeEnvelope map(
      Scenario scenario, Sweep x, Sweep y, double stepFt, int threads, LongConsumer progress) {
    if (!(stepFt >= FINEST_STEP_FT && stepFt <= COARSEST_STEP_FT)) {
      throw new BadInputException(
          "the tolerance must be from 0.01 ft to 1000 ft, not " + Dimension.LENGTH.brief(stepFt));
    }
    EnvelopeMapper mapper = new EnvelopeMapper(scenario, x, y, stepFt, threads, progress);
    int count = x.size() * y.size();
    for (int first = 0; first < count; first += CELLS_AT_ONCE) {
      mapper.conclude(mapper.search(Math.min(CELLS_AT_ONCE, count - first)));
    }
    return new SafeEnvelope(scenario, x, y, stepFt, mapper.cells, mapper.simulations);
  }

  /** Searches the next cells, a flight of each in every round. */
  private List<AltitudeSearch> search(int count) {
    long floor = (long) (altitude.range().low() / stepFt);
    long start = Math.round(START_FT / stepFt);
    long ceiling = (long) (CEILING_FT / stepFt);
    List<AltitudeSearch> searches =
        IntStream.range(0, count)
            .mapToObj(i -> new AltitudeSearch(stepFt, floor, start, ceiling))
            .toList();
    while (true) {
      List<AltitudeSearch> open = new ArrayList<>();
      List<Case> cases = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        OptionalLong next = searches.get(i).next();
        if (next.isPresent()) {
          open.add(searches.get(i));
          cases.add(caseOf(cells.size() + i, next.getAsLong() * stepFt));
        }
      }
      progress.accept((long) cells.size() + count - open.size());
      if (open.isEmpty()) {
        return searches;
      }
      Iterator<AltitudeSearch> asking = open.iterator();
      for (Result result : fly(cases)) {
        asking.next().learn(Math.round(altitudeFt(result) / stepFt), result);
      }
    }
  }

  /** Flies each find once more, for longer: a dive that merely ran out of time is no recovery. */
  private void conclude(List<AltitudeSearch> searches) {
    List<Case> longer =
        searches.stream().flatMap(s -> s.best().stream()).map(this::withOvertime).toList();
    Iterator<Result> overtimes = fly(longer).iterator();
    for (AltitudeSearch search : searches) {
      Optional<Result> best = search.best();
      cells.add(
          best.isEmpty() ? Recovery.none(search.obstacle()) : cell(best.get(), overtimes.next()));
    }
  }

  private static Recovery cell(Result lowest, Result longer) {
    if (longer.violated() && longer.outcome() == Outcome.GROUND_CONTACT) {
      return Recovery.none(Status.STILL_DESCENDING);
    }
    String doubt = lowest.judgement().reason();
    return doubt.isEmpty()
        ? new Recovery(Status.RECOVERS, altitudeFt(lowest), "")
        : new Recovery(Status.UNDECIDED, Double.NaN, doubt);
  }

  private Case caseOf(int cell, double altitudeFt) {
    double[] values = {
      x.values().get(cell % x.size()),
      y.values().get(cell / x.size()),
      altitude.range().nearest(altitudeFt),
      scenario.value(duration)
    };
    return new Case(scenario.run(), values);
  }

  private Case withOvertime(Result result) {
    double[] values = result.flown().values().clone();
    values[ALTITUDE_AT] = altitude.range().nearest(values[ALTITUDE_AT] + OVERTIME_LIFT_FT);
    values[DURATION_AT] = duration.range().nearest(values[DURATION_AT] + OVERTIME_S);
    return new Case(scenario.run(), values);
  }

  private List<Result> fly(List<Case> cases) {
    simulations += cases.size();
    return pool.fly(cases);
  }

  private static double altitudeFt(Result result) {
    return result.flown().values()[ALTITUDE_AT];
  }
}
