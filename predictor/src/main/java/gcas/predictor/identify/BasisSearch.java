package gcas.predictor.identify;

import gcas.predictor.gp.HilbertBasis;
import gcas.predictor.matrix.Cholesky;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Proposes a basis for a fit: the variables that act nonlinearly, their length scales, and how far
 * each state's equation departs from a linear one. It maximises the evidence of the errors,
 * linearised about the fit, so no basis has to be fitted to be judged.
 */
final class BasisSearch {
  /** A chosen basis is limited to about this many weights over all the states. */
  private static final int WEIGHTS = 200;

  /** States are held within so many half-ranges of the centre of their range in training. */
  private static final double REACH = 5;

  /** The share of the time for which a hidden state is first taken to be at its stop. */
  private static final double STOPPED_SHARE = 0.03;

  private static final int CARRIED_POINTS = 4000;
  private static final int VARIANCE_UPDATES = 4;
  private static final double LEAST_VARIANCE = 1e-12;

  /** Beyond this, a basis that is too small hides behind a prior that constrains nothing. */
  private static final double MOST_VARIANCE = 16;

  private record Scored(double logEvidence, double[] weightVariances) {}

  private final ModelFit fit;
  private final Settings settings;
  private final Spread[] ranges;
  private final int states;
  private final int budget;
  private final Sensitivities sensitivities;
  private final double independentErrors;
  private final Map<BasisChoice, Scored> scores = new HashMap<>();
  private double[] bestVariances;
  private double bestEvidence = Double.NEGATIVE_INFINITY;

  BasisSearch(ModelFit fit, Settings settings) {
    this.fit = fit;
    this.settings = settings;
    ranges = Spread.ofEach(fit.run().variables());
    states = fit.draft().frame.states();
    budget = WEIGHTS / states;
    sensitivities = new Sensitivities(fit.run(), fit.cost().weights());
    // Each error is weighted by the inverse of its variance and of its correlation time.
    independentErrors = Math.max(1, sensitivities.ofChange().targetSquares());
    bestVariances = Rows.filled(states, ModelFit.geometricMean(fit.noise()));
  }

  /** The best choice that can be reached from this one. */
  BasisChoice from(BasisChoice start) {
    return start.improved(choice -> scored(choice).logEvidence);
  }

  /**
   * The fit carried over to a basis, and not yet improved.
   *
   * @param stops whether states halt where their outputs saturate
   */
  ModelFit carriedTo(BasisChoice choice, boolean stops) {
    Draft old = fit.draft();
    Draft draft = old.on(basis(choice), Limits.none(states));
    for (int s = 0; s < states && old.frame.known() == null && !draft.isLinear(); s++) {
      draft.limits.narrow(
          s,
          ranges[s].centre() - REACH * ranges[s].halfRange(),
          ranges[s].centre() + REACH * ranges[s].halfRange());
    }
    if (stops) {
      addStops(draft.limits);
    }
    double[] variances = scored(choice).weightVariances;
    // A few thousand points pin the function down as well as more would.
    double[][] variables =
        Rows.transpose(
            Rows.thinned(Arrays.asList(fit.run().points()), CARRIED_POINTS)
                .toArray(double[][]::new));
    double[][] before = Rows.transpose(old.basis.values(variables, variables[0].length));
    double[][] features = Rows.transpose(draft.basis.values(variables, variables[0].length));
    double[][] squares = Rows.dots(features, features);
    for (int s = 0; s < states; s++) {
      double[] target = new double[variables[0].length];
      Rows.addCombination(target, old.weights(s), before);
      double tolerance = 1e-3 * Spread.of(target).variance() + LEAST_VARIANCE;
      double[][] normal = Rows.copy(squares);
      for (int j = 0; j < normal.length; j++) {
        normal[j][j] += 1e-12 * normal[j][j] + tolerance / variances[s * normal.length + j];
      }
      double[] weights = Cholesky.overwriting(normal).solve(Rows.apply(features, target));
      System.arraycopy(weights, 0, draft.numbers, draft.firstWeight(s), weights.length);
    }
    DraftRun run = DraftRun.of(draft, fit.recording(), fit.run().gains());
    return new ModelFit(fit.recording(), run, fit.noiseRatio(), variances);
  }

  /**
   * Stops each output's state where the output saturates. What fills a full tank may be full too,
   * so a hidden state is stopped on the side where it then lies. The stop starts just inside the
   * state's range, and the fit moves it by shifting the state.
   */
  private void addStops(Limits limits) {
    Draft old = fit.draft();
    Limits saturation = old.frame.saturation();
    int seen = Math.min(states, saturation.low().length);
    double[][] trajectory = fit.run().trajectory();
    double[][] outputs = fit.recording().outputs();
    for (int s = 0; s < seen; s++) {
      limits.narrow(s, saturation.low()[s], saturation.high()[s]);
    }
    for (int s = seen; s < states && old.frame.known() == null; s++) {
      if (!old.limits.isNone()) {
        limits.narrow(s, old.limits.low()[s], old.limits.high()[s]);
        continue;
      }
      double[] state = trajectory[s];
      double[] sorted = Arrays.stream(state).sorted().toArray();
      int stopped = (int) (STOPPED_SHARE * sorted.length);
      double side =
          IntStream.range(0, state.length)
              .filter(
                  t ->
                      IntStream.range(0, seen)
                          .anyMatch(o -> saturation.isReached(o, outputs[o][t])))
              .mapToDouble(t -> state[t] - sorted[sorted.length / 2])
              .sum();
      limits.narrow(
          s,
          side < 0 ? sorted[stopped] : Double.NEGATIVE_INFINITY,
          side > 0 ? sorted[sorted.length - 1 - stopped] : Double.POSITIVE_INFINITY);
    }
  }

  private HilbertBasis basis(BasisChoice choice) {
    int[] counts = settings.basisCounts();
    return counts == null ? choice.basis(ranges, budget) : choice.basis(ranges, counts);
  }

  private Scored scored(BasisChoice choice) {
    return scores.computeIfAbsent(choice, this::score);
  }

  /** The variances of the states' functions and of the noise follow MacKay's updates. */
  private Scored score(BasisChoice choice) {
    Draft draft = fit.draft().on(basis(choice), fit.draft().limits);
    Sensitivities.Sums sums = sensitivities.ofReplacement(draft);
    double[] spectrum = draft.basis.priorVariances(choice.kernel(settings.shape(), ranges, 1));
    double[] sizes = bestVariances.clone();
    double noise = 1;
    Scored best = new Scored(Double.NEGATIVE_INFINITY, weightVariances(sizes, spectrum));
    for (int update = 0; update < VARIANCE_UPDATES; update++) {
      double[] weightVariances = weightVariances(sizes, spectrum);
      double[] prior = ModelFit.priorVariances(draft, weightVariances);
      double[][] normal = Rows.copy(sums.squares());
      double logVolume = 0;
      for (int j = 0; j < prior.length; j++) {
        normal[j][j] += 1e-12 * normal[j][j] + noise / prior[j];
        logVolume += Math.log(prior[j] / noise);
      }
      Cholesky factor;
      try {
        factor = Cholesky.overwriting(normal);
      } catch (ArithmeticException illConditioned) {
        break;
      }
      double[] mean = factor.solve(sums.cross());
      double misfit = sums.targetSquares() - Rows.dot(mean, sums.cross());
      double logEvidence =
          -(misfit / noise + independentErrors * Math.log(noise)) / 2
              - (logVolume + factor.logDeterminant()) / 2;
      double gain = logEvidence - best.logEvidence;
      if (gain > 0) {
        best = new Scored(logEvidence, weightVariances);
      }
      if (logEvidence > bestEvidence && !draft.isLinear()) {
        bestEvidence = logEvidence;
        bestVariances = sizes.clone();
      }
      if (!(gain > BasisChoice.GAIN_WORTH_A_MOVE)) {
        break;
      }
      double[] doubt = factor.inverseDiagonal();
      for (int s = 0; s < states; s++) {
        double size = 0;
        double determined = LEAST_VARIANCE;
        for (int j = draft.firstWeight(s); j < draft.firstWeight(s + 1); j++) {
          size += mean[j] * mean[j] / prior[j];
          determined += Math.max(0, 1 - noise * doubt[j] / prior[j]);
        }
        sizes[s] = Math.max(LEAST_VARIANCE, Math.min(MOST_VARIANCE, sizes[s] * size / determined));
      }
      noise = Math.max(0.01, misfit / independentErrors);
    }
    return best;
  }

  private static double[] weightVariances(double[] sizes, double[] spectrum) {
    return Arrays.stream(sizes)
        .flatMap(size -> Arrays.stream(spectrum).map(density -> size * density))
        .toArray();
  }
}
