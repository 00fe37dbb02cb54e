package gcas.predictor.identify;

import gcas.predictor.matrix.Spread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Whether Markov chains agree, by the split R-hat of Gelman and others, on each output's noise
 * level, and on its prediction one step ahead at times spread over the recording.
 *
 * @param rHat the largest over those quantities; it falls to 1 as the chains mix
 * @param effectiveDraws the fewest over them: how many independent draws the chains are worth
 */
public record Convergence(double rHat, double effectiveDraws) {
  /** The largest R-hat at which chains are taken to agree. */
  public static final double LIMIT = 1.1;

  public boolean converged() {
    return rHat <= LIMIT;
  }

  /** From draws indexed by chain, quantity and sweep. */
  static Convergence of(List<double[][]> chains) {
    double rHat = 1;
    double effective = (double) chains.size() * chains.get(0)[0].length;
    for (int k = 0; k < chains.get(0).length; k++) {
      List<double[]> halves = new ArrayList<>();
      for (double[][] chain : chains) {
        int half = chain[k].length / 2;
        halves.add(Arrays.copyOfRange(chain[k], 0, half));
        halves.add(Arrays.copyOfRange(chain[k], half, 2 * half));
      }
      Convergence one = ofHalves(halves.toArray(double[][]::new));
      rHat = Math.max(rHat, one.rHat);
      effective = Math.min(effective, one.effectiveDraws);
    }
    return new Convergence(rHat, effective);
  }

  private static Convergence ofHalves(double[][] halves) {
    int length = halves[0].length;
    double draws = (double) halves.length * length;
    Spread[] spreads = Spread.ofEach(halves);
    if (Arrays.stream(spreads).noneMatch(Spread::varies)) {
      return new Convergence(1, draws);
    }
    double within = Arrays.stream(spreads).mapToDouble(Spread::variance).average().orElseThrow();
    double between =
        Spread.of(Arrays.stream(spreads).mapToDouble(Spread::mean).toArray()).variance()
            * halves.length
            / (halves.length - 1);
    double total = within + between;
    // Geyer's rule: add autocorrelations in pairs until a pair is lost in the noise.
    double time = -1;
    for (int lag = 0; lag + 1 < length; lag += 2) {
      double pair = 2 - (variogram(halves, lag) + variogram(halves, lag + 1)) / (2 * total);
      if (pair <= 0) {
        break;
      }
      time += 2 * pair;
    }
    return new Convergence(
        Math.sqrt(total / within * (length - 1) / length), draws / Math.max(1, time));
  }

  private static double variogram(double[][] halves, int lag) {
    double sum = 0;
    for (double[] half : halves) {
      for (int i = lag; i < half.length; i++) {
        sum += (half[i] - half[i - lag]) * (half[i] - half[i - lag]);
      }
    }
    return sum / halves.length / (halves[0].length - lag);
  }
}
