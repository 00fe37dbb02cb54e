package gcas.predictor.identify;

import gcas.io.Log;
import gcas.predictor.gp.HilbertBasis.Axis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits linear models of growing order, and grows the promising ones into nonlinear models. Every
 * step is taken once for each fold and once for the whole recording, so no choice that shapes a
 * fold's model has seen the rows that it is scored on, but for the first guess at the states.
 */
final class ModelSearch {
  /**
   * No fit is begun after about so many multiplications, which take one core half a minute. They
   * are counted, and not timed, so that the result is the same on every machine.
   */
  private static final double BUDGET = 2e11;

  /** The passes over the recording that fitting a linear model takes, roughly. */
  private static final int PASSES = 15;

  /** Orders stop growing after so many in a row have brought nothing. */
  private static final int PATIENCE = 3;

  /** An order is grown if its linear model's error is within this factor of the best one's. */
  private static final double PROMISING = 1.5;

  private static final int LOW_ORDERS = 3;

  /** The {@linkplain ModelFit#noiseRatio noise ratios} that a linear fit passes through. */
  private static final double[] LINEAR_PATH = {1, 1e-2, 1e-4, 0};

  /** The same for nonlinear fits. Each path starts from the linear fit with its first ratio. */
  private static final double[][] PATHS = {{1e-2, 1e-2, 1e-4, 0}, {1e-4, 1e-4, 1e-5, 0}};

  /** A system without inputs is driven by its noise. */
  private static final double[] UNDRIVEN_LINEAR_PATH = {100, 1, 1e-2, 1e-4};

  private static final double[][] UNDRIVEN_PATHS = {{1, 1, 1, 100}, {1e-2, 1e-2, 1e-4}};

  /** A fit on a new basis is dropped if it multiplies the errors' variance by more than this. */
  private static final double SETBACK = 2;

  /**
   * With {@code stops}, a state halts where its output saturates; without, only the sensor does.
   */
  private record Shape(int states, boolean stops) {}

  /** One fold's fit, with the basis that it chose. */
  private record Grown(ModelFit fit, BasisChoice choice) {}

  private final Recording recording;
  private final Settings settings;
  private final DoubleConsumer progress;
  private final boolean driven;
  private final List<Candidate> candidates = new ArrayList<>();
  private final Map<Integer, Map<Double, List<ModelFit>>> linearFits = new TreeMap<>();
  private double work;

  /** Progress is told the share of the budget that has been spent. */
  ModelSearch(Recording recording, Settings settings, DoubleConsumer progress) {
    this.recording = recording;
    this.settings = settings;
    this.progress = progress;
    driven = recording.inputs().length > 0;
  }

  /** The multiplications that one row takes in a pass over a recording. */
  static double workPerRow(int states, int outputs, double numbers) {
    return outputs * numbers * numbers / 2 + states * states * numbers + 1000 * states;
  }

  /** Every linear candidate, the best first. */
  List<Candidate> linear() {
    int least = settings.leastStates(recording);
    for (int states = least; states <= settings.states(); states++) {
      int numbers = states * (states + recording.inputs().length + 2);
      boolean hopeless =
          4L * numbers > recording.measurements()
              || work > BUDGET / 2
              || (!candidates.isEmpty() && states > ranked().get(0).states() + PATIENCE);
      if (states > least && hopeless) {
        break;
      }
      try {
        fitLinear(states);
      } catch (ArithmeticException e) {
        Log.debug("no linear model has {} states: {}", states, e);
      }
    }
    return ranked();
  }

  /** Every candidate, the best first. Call {@link #linear} before. */
  List<Candidate> nonlinear() {
    List<Shape> shapes = promisingShapes();
    if (settings.basisCounts() != null) {
      candidates.clear();
    }
    for (double[] path : driven ? PATHS : UNDRIVEN_PATHS) {
      for (Shape shape : shapes) {
        try {
          grow(shape, path);
        } catch (ArithmeticException e) {
          Log.debug("a model with {} states broke down: {}", shape.states, e);
        }
      }
    }
    return ranked();
  }

  private List<Candidate> ranked() {
    if (candidates.isEmpty()) {
      throw new ArithmeticException("no model stays finite");
    }
    return candidates.stream().sorted(Comparator.comparingDouble(Candidate::cost)).toList();
  }

  /** A linear model needs extra states to mimic a nonlinear system, so low orders go first. */
  private List<Shape> promisingShapes() {
    Candidate best = ranked().get(0);
    boolean saturates = !best.fit().draft().frame.saturation().isNone();
    IntStream low =
        candidates.stream()
            .filter(candidate -> candidate.score() <= PROMISING * best.score())
            .mapToInt(Candidate::states)
            .distinct()
            .limit(LOW_ORDERS);
    return IntStream.concat(low, IntStream.of(best.states()))
        .distinct()
        .boxed()
        .flatMap(states -> Stream.of(new Shape(states, true), new Shape(states, false)))
        .filter(shape -> saturates || !shape.stops)
        .toList();
  }

  private void fitLinear(int states) {
    double[][] trajectory = FirstGuess.trajectory(recording, states, settings.knownDynamics());
    Frame frame = Frame.of(trajectory, recording, settings.knownDynamics());
    Recording scaled = frame.scaled(recording);
    Draft first = Draft.regressed(frame, frame.scaledStates(trajectory), scaled);
    List<ModelFit> fits =
        HeldOut.trainingSets(scaled).stream().map(rows -> ModelFit.of(first, rows, 1)).toList();
    for (double ratio : driven ? LINEAR_PATH : UNDRIVEN_LINEAR_PATH) {
      fits = fits.parallelStream().map(fit -> fit.assuming(ratio).improved()).toList();
      linearFits.computeIfAbsent(states, order -> new TreeMap<>()).put(ratio, fits);
      add(fits, BasisChoice.linear(frame.variables().length), false, PASSES);
    }
  }

  private void grow(Shape shape, double[] path) {
    List<ModelFit> linear = linearFits.getOrDefault(shape.states, Map.of()).get(path[0]);
    if (linear == null) {
      return;
    }
    boolean stops = shape.stops;
    int variables = linear.get(0).draft().frame.variables().length;
    BasisChoice first = BasisChoice.first(variables, settings.basisCounts());
    List<Grown> folds = linear.stream().map(fit -> new Grown(fit, first)).toList();
    for (int step = 0; step < path.length && (work < BUDGET || candidates.isEmpty()); step++) {
      double ratio = path[step];
      folds = folds.parallelStream().map(fold -> grown(fold, ratio, stops)).toList();
      add(
          folds.stream().map(Grown::fit).toList(),
          folds.get(folds.size() - 1).choice,
          stops,
          2 * PASSES + 10 * variables);
    }
  }

  private Grown grown(Grown from, double ratio, boolean stops) {
    ModelFit before = from.fit.assuming(ratio);
    BasisSearch search = new BasisSearch(before, settings);
    BasisChoice choice = search.from(from.choice);
    ModelFit after = search.carriedTo(choice, stops).improved();
    boolean sound =
        before.draft().isLinear()
            || ModelFit.geometricMean(after.noise())
                < SETBACK * ModelFit.geometricMean(before.noise());
    return sound ? new Grown(after, choice) : new Grown(before.improved(), from.choice);
  }

  private void add(List<ModelFit> fits, BasisChoice choice, boolean stops, int passes) {
    Candidate candidate = Candidate.of(fits, choice, stops);
    if (Double.isFinite(candidate.score())) {
      candidates.add(candidate);
    }
    for (ModelFit fit : fits) {
      work += passes * fit.workPerPass();
    }
    progress.accept(Math.min(1, work / BUDGET));
    Log.debug(
        "{} states, sines {}, noise ratio {}: held-out error {} of the outputs' spread",
        candidate.states(),
        candidate.fit().draft().basis.axes().stream().map(Axis::count).toList(),
        candidate.fit().noiseRatio(),
        candidate.score());
  }
}
