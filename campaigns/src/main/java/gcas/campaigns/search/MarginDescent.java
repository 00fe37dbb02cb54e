package gcas.campaigns.search;

import gcas.io.Log;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Follows one way to fail down from plain flights, level by level (subset simulation; Au and Beck,
 * 2001). The flights below a level start Markov chains, which make the flights for the next. The
 * product of the shares that were kept is the probability of the last level. Only the order of the
 * margins counts, so their unit and scale do not.
 */
public final class MarginDescent {
  /** A level keeps one flight in this many, and a chain takes as many steps. */
  public static final int STEPS = 8;

  /** A flight below the level, and which of the plain flights it descends from. */
  public record Survivor(Sample sample, int root) {}

  private final int way;
  private final Sampler sampler;
  private final Random random;
  private final Chains chains;
  private final List<Double> levels;
  private final List<Survivor> survivors = new ArrayList<>();
  private int depth;
  private double probability = 1;

  /**
   * Begins from flights drawn as the scenario says.
   *
   * @param levels those of an earlier descent, which makes the cost known and the probability
   *     unbiased; or none, to choose each level from the flights
   */
  public MarginDescent(
      Sampler sampler, Random random, int way, List<Sample> plain, List<Double> levels) {
    this.sampler = sampler;
    this.random = random;
    this.way = way;
    this.levels = new ArrayList<>(levels);
    chains = new Chains(sampler, random, way);
    select(IntStream.range(0, plain.size()).mapToObj(i -> new Survivor(plain.get(i), i)).toList());
  }

  /** Goes down a level, with {@link #STEPS} flights for each chain. */
  public void step(int count) {
    List<Sample> visited = chains.walk(samples(), count, STEPS, levels.get(depth++));
    select(
        IntStream.range(0, visited.size())
            .mapToObj(
                i -> new Survivor(visited.get(i), survivors.get(i % count % survivors.size()).root))
            .toList());
  }

  private void select(List<Survivor> flights) {
    if (depth == levels.size()) {
      double[] margins =
          flights.stream().mapToDouble(f -> f.sample.margins()[way]).sorted().toArray();
      int first = margins.length / STEPS;
      while (first < margins.length - 1 && margins[first] == margins[0] && margins[0] > 0) {
        first++;
      }
      levels.add(Math.max(Chains.FAILING, margins[first]));
    }
    double level = level();
    survivors.clear();
    flights.stream().filter(f -> f.sample.margins()[way] < level).forEach(survivors::add);
    Collections.shuffle(survivors, random);
    probability *= (double) survivors.size() / flights.size();
    Log.debug(
        "{}: level {} is a margin of {}; {} of {} flights are below it, so its probability is {}",
        sampler.ways().get(way),
        depth,
        (float) level,
        survivors.size(),
        flights.size(),
        (float) probability);
  }

  public int way() {
    return way;
  }

  /** Whether the survivors are failures. */
  public boolean hasArrived() {
    return !isStalled() && level() == Chains.FAILING;
  }

  /** Whether no flight is below the level, as when the margin has no slope to follow. */
  public boolean isStalled() {
    return survivors.isEmpty();
  }

  public boolean canStep() {
    return !hasArrived() && !isStalled();
  }

  /** That of the present level: of failure if it has arrived, and until then more than that. */
  public double probability() {
    return probability;
  }

  public double level() {
    return levels.get(depth);
  }

  /**
   * How far the least margin is from zero, as a multiple of how far below the first level it is.
   */
  public double remaining() {
    double least = samples().stream().mapToDouble(s -> s.margins()[way]).min().orElseThrow();
    return least / (levels.get(0) - least);
  }

  public List<Double> levels() {
    return levels;
  }

  /** In random order. */
  public List<Survivor> survivors() {
    return survivors;
  }

  public List<Sample> samples() {
    return survivors.stream().map(Survivor::sample).toList();
  }
}
