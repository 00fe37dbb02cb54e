package gcas.campaigns.search;

import gcas.predictor.matrix.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.hipparchus.stat.StatUtils;

/**
 * Markov chains whose states follow the scenario's odds, among the flights whose margin in one way
 * to fail is below a level. Their moves leave the standard normal as it is (conditional sampling;
 * Papaioannou and others, 2015), so a move is refused only for its margin, however many inputs
 * there are. That is what lets them make each tick's gust worse.
 */
public final class Chains {
  /** The level below which a margin is a failure. */
  public static final double FAILING = Double.MIN_VALUE;

  private static final double GOOD_ACCEPTANCE = 0.35;
  private static final double MOST_STRIDE = 10;
  private static final double LEAP = 0.9;
  private static final double LEAPING_SHARE = 0.15;

  private final Sampler sampler;
  private final Random random;
  private final int way;
  private final double[] spreads;

  // All chains share these. One that tuned its own would linger where moves are hard.
  private double stride = 0.6;
  private double noiseStride = 0.6;

  public Chains(Sampler sampler, Random random, int way) {
    this.sampler = sampler;
    this.random = random;
    this.way = way;
    spreads = Rows.filled(sampler.dimensions(), 1);
  }

  /**
   * Every chain's state after the first step, then after the second, and so on. Chain i begins at
   * start i, or again from the first if there are fewer starts than chains.
   */
  public List<Sample> walk(List<Sample> starts, int chains, int steps, double level) {
    measureSpreads(starts);
    Sample[] states = new Sample[chains];
    Arrays.setAll(states, i -> starts.get(i % starts.size()));
    List<Sample> visited = new ArrayList<>();
    for (int step = 0; step < steps; step++) {
      Move[] moves = new Move[chains];
      List<Inputs> proposed = new ArrayList<>();
      for (int i = 0; i < chains; i++) {
        moves[i] = choose(states[i].inputs());
        proposed.add(propose(states[i].inputs(), moves[i]));
      }
      List<Sample> tried = sampler.fly(proposed);
      double gain = Math.min(0.6, 3.0 / chains);
      for (int i = 0; i < chains; i++) {
        boolean accepted = tried.get(i).margins()[way] < level;
        states[i] = accepted ? tried.get(i) : states[i];
        double factor = Math.exp(gain * ((accepted ? 1 : 0) - GOOD_ACCEPTANCE));
        if (moves[i] == Move.STRIDE) {
          stride = Math.min(MOST_STRIDE, stride * factor);
        } else if (moves[i] == Move.NOISE) {
          noiseStride = Math.min(1, noiseStride * factor);
        }
      }
      visited.addAll(List.of(states));
    }
    return visited;
  }

  private enum Move {
    /** Every setting moves by about the stride times its spread, and the noise by no more. */
    STRIDE,
    /** A few settings move far, so that those that do not matter mix when others are hemmed in. */
    LEAP,
    /** The noise moves alone, for the same reason. */
    NOISE
  }

  private Move choose(Inputs from) {
    if (from.noise().length > 0 && (spreads.length == 0 || random.nextInt(4) == 0)) {
      return Move.NOISE;
    }
    return spreads.length > 2 && random.nextInt(4) == 0 ? Move.LEAP : Move.STRIDE;
  }

  private Inputs propose(Inputs from, Move move) {
    // Strides of several sizes suit regions of several sizes.
    double size = Math.exp(0.4 * random.nextGaussian());
    double[] point = from.point().clone();
    int surely = random.nextInt(Math.max(1, point.length));
    for (int d = 0; move != Move.NOISE && d < point.length; d++) {
      if (move == Move.STRIDE || d == surely || random.nextDouble() < LEAPING_SHARE) {
        double length = move == Move.LEAP ? LEAP : Math.min(LEAP, size * stride * spreads[d]);
        point[d] = Math.sqrt(1 - length * length) * point[d] + length * random.nextGaussian();
      }
    }
    double fresh = size * (move == Move.NOISE ? noiseStride : Math.min(stride, noiseStride));
    return new Inputs(
        point,
        move == Move.LEAP ? from.noise() : Inputs.blend(from.noise(), Math.min(1, fresh), random));
  }

  /** A spread shrinks only so fast, since the samples may be copies of a few. */
  private void measureSpreads(List<Sample> samples) {
    double[][] inputs =
        Rows.transpose(samples.stream().map(Sample::point).toArray(double[][]::new));
    Arrays.setAll(
        spreads,
        d -> Math.min(1, Math.max(0.4 * spreads[d], Math.sqrt(StatUtils.variance(inputs[d])))));
  }
}
