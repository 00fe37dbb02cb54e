package gcas.predictor.smoothing;

import static gcas.predictor.smoothing.SmoothingModel.ESTIMATED;
import static gcas.predictor.smoothing.SmoothingModel.SENSED;
import static gcas.predictor.smoothing.SmoothingModel.VARIABLES;

import gcas.autopilot.Signal;
import gcas.io.BadInputException;
import gcas.io.Log;
import gcas.io.Numbers;
import gcas.predictor.kalman.ExtendedFilter;
import gcas.predictor.kalman.ExtendedSmoother;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import gcas.predictor.particle.ParticleSmoother;
import gcas.predictor.smoothing.SmoothingModel.Stretch;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The noises and the most probable flight over one stretch of a log, by iterated Kalman smoothing.
 */
final class StretchFit {
  /** Rows smoothed at a time, which bounds the memory, and the rows after them that are read. */
  private static final int STRETCH = 1500;

  private static final int LOOK_AHEAD = 150;
  private static final int ITERATIONS = 10;

  /** Until the noises are about right, a smoothed flight is no safe place to linearise. */
  private static final int PLAIN_ITERATIONS = 3;

  private final FlightSmoother settings;
  private final Map<Signal, Double> knownNoise = new EnumMap<>(Signal.class);
  private final int from;
  private final int kept;
  private final double startSeconds;
  private final Stretch stretch;
  private final ExtendedFilter filter;

  /**
   * Fits the first stretch of the rows from {@code from} to before {@code end}.
   *
   * @param carried the estimate at its first row, if another stretch came just before
   */
  StretchFit(
      FlightSmoother settings,
      FlightReadings log,
      boolean isF16,
      int from,
      int end,
      ExtendedFilter.@Nullable Step carried) {
    this.settings = settings;
    this.from = from;
    knownNoise.putAll(settings.knownNoise());
    for (Map.Entry<Signal, FlightReadings.Guess> usual : FlightReadings.USUAL.entrySet()) {
      if (!log.has(usual.getKey())) {
        knownNoise.put(usual.getKey(), usual.getValue().deviation());
      }
    }
    int to = Math.min(end, from + STRETCH + LOOK_AHEAD);
    kept = to == end ? to - from : STRETCH;
    startSeconds = log.seconds(from);
    stretch = firstGuess(log, isF16, to, carried);
    filter = unlessLost(this::fit);
  }

  int from() {
    return from;
  }

  /** The number of rows that it answers for. Any after those were only looked at. */
  int kept() {
    return kept;
  }

  /** Each sensor's variance. */
  double[] outputNoise() {
    return stretch.outputNoise();
  }

  /** The estimate from which the next stretch starts. */
  ExtendedFilter.Step carried() {
    return filter.steps().get(Math.min(kept, filter.steps().size() - 1));
  }

  /** The log-likelihood of the readings of the rigid body's states. */
  double logLikelihood() {
    return filter.steps().stream()
        .flatMap(step -> step.updates().stream())
        .filter(update -> update.output() < SmoothingModel.POW)
        .mapToDouble(ExtendedFilter.Update::logLikelihood)
        .sum();
  }

  /**
   * Whether an F-16 flies this stretch with a power that its engine can have, and with no steady
   * draught to make up for lift that it lacks.
   *
   * @param calm whether the air must be calm too, since no air data would tell gusts from controls
   */
  boolean isPlausible(boolean calm) {
    double[][] means = ExtendedSmoother.run(filter).means();
    double[] power = means[SmoothingModel.POW];
    Spread draught = Spread.of(means[SmoothingModel.WIND + 2]);
    return Arrays.stream(power).filter(pow -> pow > -5 && pow < 105).count() > 0.95 * power.length
        && Math.abs(draught.mean()) < 2 + 2 * draught.deviation()
        && !(calm && draught.deviation() > 0.5);
  }

  /** Flies the particles that give the bands. */
  ParticleSmoother sample(RandomGenerator random) {
    int particles = settings.particles();
    SmoothingModel model = new SmoothingModel(settings.aircraft(), stretch, particles);
    return unlessLost(() -> ParticleSmoother.run(model, filter, particles, random));
  }

  private <T> T unlessLost(Supplier<T> work) {
    try {
      return work.get();
    } catch (ArithmeticException lost) {
      throw new BadInputException(
          "no flight fits the readings from "
              + Numbers.exact(startSeconds)
              + " s on; check their units, or log more channels",
          lost);
    }
  }

  private Stretch firstGuess(
      FlightReadings log, boolean isF16, int to, ExtendedFilter.@Nullable Step carried) {
    double[] steps = log.steps(from, to);
    double[][] measurements =
        SENSED.stream()
            .map(
                signal ->
                    isF16 || !FlightSmoother.isF16Only(signal)
                        ? log.withUsual(signal, from, to)
                        : Rows.filled(to - from, Double.NaN))
            .toArray(double[][]::new);
    double[] outputNoise = new double[measurements.length];
    for (int o = 0; o < outputNoise.length; o++) {
      Double known = knownNoise.get(SENSED.get(o));
      outputNoise[o] =
          known == null ? SmoothingNoise.firstOutputNoise(o, measurements[o]) : known * known;
    }
    double[][] processNoise = new double[VARIABLES][steps.length];
    double[] mean = new double[VARIABLES];
    double[] deviation = Rows.filled(VARIABLES, 1);
    for (int v = 0; v < VARIABLES; v++) {
      int variable = v;
      Arrays.setAll(processNoise[v], t -> SmoothingNoise.firstProcessNoise(variable, steps[t]));
      if (v < ESTIMATED.size()) {
        FlightReadings.Guess guess =
            isF16 || v < SmoothingModel.POW || v >= SmoothingModel.WIND
                ? log.guess(ESTIMATED.get(v), from, to)
                : v == SmoothingModel.THROTTLE
                    ? new FlightReadings.Guess(0.3, 0.5)
                    : new FlightReadings.Guess(0, 10);
        mean[v] = carried == null ? guess.value() : carried.mean()[v];
        deviation[v] =
            carried == null
                ? guess.deviation()
                : Math.sqrt(Math.max(carried.covariance()[v][v], processNoise[v][0]));
      }
    }
    return new Stretch(isF16, steps, measurements, outputNoise, processNoise, mean, deviation);
  }

  /** Learns the stretch's noises, and returns a filter linearised about the best flight. */
  private ExtendedFilter fit() {
    SmoothingModel model = new SmoothingModel(settings.aircraft(), stretch, VARIABLES + 1);
    ExtendedFilter best = ExtendedFilter.run(model);
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      ExtendedSmoother smoother = ExtendedSmoother.run(best);
      SmoothingNoise.learn(stretch, smoother, knownNoise.keySet());
      best = ExtendedFilter.run(model, iteration < PLAIN_ITERATIONS ? null : smoother.means());
      Log.debug(
          "smoothing from {} s, pass {}: log-likelihood {}",
          startSeconds,
          iteration + 1,
          best.logLikelihood());
    }
    return best;
  }
}
