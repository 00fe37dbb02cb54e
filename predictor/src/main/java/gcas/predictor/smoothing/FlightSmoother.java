package gcas.predictor.smoothing;

import static gcas.predictor.smoothing.SmoothingModel.SENSED;

import gcas.autopilot.Signal;
import gcas.io.BadInputException;
import gcas.io.Futures;
import gcas.io.Log;
import gcas.model.Aircraft;
import gcas.predictor.kalman.ExtendedFilter;
import gcas.predictor.particle.Band;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds the states and controls of a flight from whichever channels were logged. An iterated
 * Kalman smoother learns the noises and finds the most probable flight, and a particle smoother
 * that it guides gives the bands.
 *
 * @param knownNoise the standard deviation of any sensor whose noise need not be learned
 */
public record FlightSmoother(
    Aircraft aircraft, Map<Signal, Double> knownNoise, int particles, long seed) {
  /** The channels that can be used. */
  public static final List<Signal> CHANNELS =
      SENSED.stream().filter(signal -> !signal.name().startsWith("WIND")).toList();

  /** Across a longer gap between readings, the flight is taken up afresh. */
  private static final double LONGEST_GAP_S = 2;

  /**
   * In log-likelihood a row: the F-16 is kept unless a rigid body fits better by more than this.
   */
  private static final double CLEARLY_BETTER = 0.02;

  /** With fewer effective particles than this share, the bands rest on too few. */
  private static final double THIN_SHARE = 0.1;

  /**
   * A rebuilt flight. Angles are unwrapped.
   *
   * @param isF16 whether the F-16's equations were used, and not those of any rigid body
   * @param bands for each state, control and wind that the log can tell of; NaN in a long gap
   * @param readings each logged channel, with its angles unwrapped
   * @param noise each logged channel's standard deviation, as learned or given
   * @param effectiveParticles the median over the rows
   */
  public record Result(
      boolean isF16,
      Map<Signal, Band> bands,
      Map<Signal, double[]> readings,
      Map<Signal, Double> noise,
      double effectiveParticles) {
    /** The states and controls that were not in the log. */
    public List<Signal> inferred() {
      return bands.keySet().stream().filter(signal -> !readings.containsKey(signal)).toList();
    }
  }

  public FlightSmoother {
    if (particles < 50 || particles > 100_000) {
      throw new BadInputException(
          "the number of particles must be from 50 to 100000, not " + particles);
    }
    knownNoise.forEach(
        (signal, deviation) -> {
          if (!(deviation > 0)) {
            throw new BadInputException(
                "the noise of " + signal.label() + " must be above 0, not " + deviation);
          }
        });
  }

  /**
   * Smooths a log.
   *
   * @param seconds each row's time, never decreasing
   * @param channels some of the {@link #CHANNELS}, with NaN for a missing reading
   * @param progress is told the number of rows done
   */
  public Result smooth(double[] seconds, Map<Signal, double[]> channels, LongConsumer progress) {
    FlightReadings log = new FlightReadings(seconds, channels);
    return smooth(log, true, progress).or(() -> smooth(log, false, progress)).orElseThrow();
  }

  /** Whether a channel means something only under the F-16's equations. */
  static boolean isF16Only(Signal signal) {
    return SENSED.indexOf(signal) >= SmoothingModel.POW && CHANNELS.contains(signal);
  }

  /** Empty if the F-16 is asked for, and some stretch does not bear it out. */
  private Optional<Result> smooth(FlightReadings log, boolean isF16, LongConsumer progress) {
    SmoothedRows rows = new SmoothedRows(log, isF16);
    SplittableRandom random = new SplittableRandom(seed);
    // One stretch's particles fly on another thread while the next stretch is fitted.
    CompletableFuture<Integer> sampled = CompletableFuture.completedFuture(0);
    for (int[] run : log.runs(LONGEST_GAP_S)) {
      ExtendedFilter.Step carried = null;
      for (int from = run[0]; from < run[1]; ) {
        StretchFit fit =
            isF16
                ? fitF16(log, from, run[1], carried)
                : new StretchFit(this, log, false, from, run[1], carried);
        progress.accept(Futures.await(sampled));
        if (fit == null) {
          return Optional.empty();
        }
        sampled = CompletableFuture.supplyAsync(() -> rows.add(fit, fit.sample(random)));
        carried = fit.carried();
        from += fit.kept();
      }
    }
    progress.accept(Futures.await(sampled));
    return Optional.of(rows.result());
  }

  /** The F-16's fit, unless that is implausible or any rigid body fits better. */
  private @Nullable StretchFit fitF16(
      FlightReadings log, int from, int end, ExtendedFilter.@Nullable Step carried) {
    if (!log.showsForces() || !log.hasAttitude()) {
      return null;
    }
    StretchFit fit = new StretchFit(this, log, true, from, end, carried);
    if (!Double.isFinite(fit.logLikelihood()) || !fit.isPlausible(!log.has(Signal.VT))) {
      Log.debug("no F-16 can fly the rows from {} on", from);
      return null;
    }
    // A log that has the F-16's own power, and has begun as an F-16, is one.
    if (carried != null && log.has(Signal.POW)) {
      return fit;
    }
    double gain =
        new StretchFit(this, log, false, from, end, null).logLikelihood() - fit.logLikelihood();
    Log.debug("from row {} a rigid body gains {} a row over the F-16", from, gain / fit.kept());
    return gain > CLEARLY_BETTER * fit.kept() ? null : fit;
  }

  /** Whether a result rests on so few particles that its bands may be too narrow. */
  public boolean isThin(Result result) {
    return result.effectiveParticles() < THIN_SHARE * particles;
  }
}
