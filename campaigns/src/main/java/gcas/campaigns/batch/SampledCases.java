package gcas.campaigns.batch;

import gcas.campaigns.Case;
import gcas.io.BadInputException;
import gcas.model.Draws;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.Distribution;
import gcas.scenarios.vary.Variation;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import org.hipparchus.random.SobolSequenceGenerator;

/** Cases made by a {@link Sampling}. Run n is the same however the batch is cut up or resumed. */
final class SampledCases implements Cases {
  /** With the scenario, all that decides the cases. */
  record Recipe(Sampling sampling, long runs, long seed) implements Slice.Source {
    @Override
    public RowReader open(Scenario scenario, long first, long end) {
      return Cases.sampled(scenario, sampling, runs, seed).open(first).until(end);
    }
  }

  private final List<Variation> variations;
  private final Sampling sampling;
  private final long seed;
  private final long asked;
  private final long count;

  /** A stream for each setting, by its path, so that varying one more leaves the others alone. */
  private final long[] streams;

  /** For a grid or corners, how many values each setting takes. */
  private final long[] levels;

  SampledCases(List<Variation> variations, Sampling sampling, long runs, long seed) {
    long most = sampling == Sampling.SOBOL ? Integer.MAX_VALUE : MOST_RUNS;
    if (runs < 1 || runs > most) {
      throw new BadInputException("runs must be from 1 to " + most + ", not " + runs);
    }
    if (variations.isEmpty() && sampling != Sampling.RANDOM) {
      throw new BadInputException(label(sampling) + " needs settings under vary; there are none");
    }
    this.variations = variations;
    this.sampling = sampling;
    this.seed = seed;
    asked = runs;
    streams = variations.stream().mapToLong(v -> Draws.stream(v.setting().path())).toArray();
    boolean lattice = sampling == Sampling.GRID || sampling == Sampling.CORNERS;
    levels = lattice ? levelsWithin(runs) : new long[0];
    count = lattice ? (long) product(levels) : runs;
  }

  private long[] levelsWithin(long runs) {
    if (product(levels(2)) > (double) runs) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "%s of these settings needs at least %.0f runs, not %d",
              label(sampling),
              product(levels(2)),
              runs));
    }
    long fits = 2;
    for (long more = sampling == Sampling.GRID ? Long.highestOneBit(runs) : 0;
        more > 0;
        more /= 2) {
      fits += product(levels(fits + more)) <= (double) runs ? more : 0;
    }
    return levels(fits);
  }

  private long[] levels(long each) {
    return variations.stream()
        .mapToLong(
            variation -> {
              Distribution spread = variation.distribution();
              if (spread.across(0) == spread.across(1)) {
                return 1;
              }
              return sampling == Sampling.GRID && spread instanceof Distribution.Choice list
                  ? list.values().size()
                  : each;
            })
        .toArray();
  }

  private static double product(long[] levels) {
    return Arrays.stream(levels).asDoubleStream().reduce(1, (a, b) -> a * b);
  }

  @Override
  public List<Setting> settings() {
    return variations.stream().map(Variation::setting).toList();
  }

  @Override
  public long count() {
    return count;
  }

  @Override
  public boolean isRandom() {
    return sampling == Sampling.RANDOM;
  }

  @Override
  public String description() {
    return label(sampling);
  }

  private static String label(Sampling sampling) {
    return switch (sampling) {
      case RANDOM -> "random sampling";
      case SOBOL -> "Sobol sampling";
      case LHS -> "a Latin hypercube";
      case GRID -> "a grid";
      case CORNERS -> "the corners";
    };
  }

  /** How another process can make the same cases. */
  Recipe recipe() {
    return new Recipe(sampling, asked, seed);
  }

  @Override
  public RowReader open(long first) {
    LongFunction<double[]> sampler =
        switch (sampling) {
          case RANDOM -> this::random;
          case SOBOL -> sobolFrom(first);
          case LHS -> this::stratified;
          case GRID, CORNERS -> this::latticePoint;
        };
    return new RowReader(first, count, run -> new Row(new Case(run, sampler.apply(run))));
  }

  /** Each point is made from the one before, so only the first is sought. */
  private LongFunction<double[]> sobolFrom(long first) {
    SobolSequenceGenerator sobol = new SobolSequenceGenerator(streams.length);
    return run -> shifted(run == first ? sobol.skipTo((int) run) : sobol.nextVector());
  }

  double[] random(long run) {
    Draws draws = new Draws(seed, run);
    double[] values = new double[streams.length];
    Arrays.setAll(values, i -> quantile(i, draws.uniform(streams[i], 0)));
    return values;
  }

  private double[] shifted(double[] point) {
    Draws shifts = new Draws(seed, -1);
    double[] values = new double[streams.length];
    Arrays.setAll(
        values,
        i -> {
          long bits = (long) (point[i] * 0x1p52) ^ (long) (shifts.uniform(streams[i], 0) * 0x1p52);
          return quantile(i, ((double) bits + 0.5) * 0x1p-52);
        });
    return values;
  }

  private double[] stratified(long run) {
    Draws draws = new Draws(seed, run);
    double[] values = new double[streams.length];
    Arrays.setAll(
        values,
        i -> {
          double slice = (double) new Shuffle(count, seed, streams[i]).placeOf(run);
          double share = (slice + draws.uniform(streams[i], 0)) / (double) count;
          return quantile(i, Math.min(share, 1 - 0x1p-53));
        });
    return values;
  }

  /** The last setting changes fastest. */
  private double[] latticePoint(long run) {
    double[] values = new double[levels.length];
    long rest = run;
    for (int i = levels.length - 1; i >= 0; i--) {
      double position = (double) (rest % levels[i]) / (double) Math.max(1, levels[i] - 1);
      values[i] = variations.get(i).distribution().across(position);
      rest /= levels[i];
    }
    return values;
  }

  private double quantile(int setting, double share) {
    return variations.get(setting).distribution().quantile(share);
  }
}
