package gcas.campaigns.search;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Flies {@link Inputs}, and keeps count of what it has flown. */
public abstract class Sampler {
  /** The noise of the flights that are held at once may have this many values. */
  private static final int MOST_NOISE = 1 << 24;

  private static final int MOST_HELD = 20_000;

  private record Failure(Sample sample, double remoteness) {}

  private final Map<Integer, Failure> likeliest = new HashMap<>();
  private long flown;
  private long undecided;

  /** How many settings vary. */
  public abstract int dimensions();

  /** How many values of the gusts and sensor noise a search can choose. */
  public abstract int noiseDimensions();

  /** Whether there is noise that a search cannot choose. */
  public boolean hidesNoise() {
    return false;
  }

  /** The names of the ways to fail, in the order of a sample's margins. */
  public abstract List<String> ways();

  /** A sample for each of the inputs, in order, with run numbers from {@link #flown} on. */
  protected abstract List<Sample> measure(List<Inputs> inputs);

  public final List<Sample> fly(int count, Supplier<Inputs> inputs) {
    return fly(Stream.generate(inputs).limit(count).toList());
  }

  public final List<Sample> fly(List<Inputs> inputs) {
    List<Sample> samples = measure(inputs);
    flown += samples.size();
    for (Sample sample : samples) {
      undecided += sample.undecided() ? 1 : 0;
      if (sample.failed()) {
        Failure failure = new Failure(sample, sample.inputs().remoteness());
        for (int way = 0; way < sample.margins().length; way++) {
          if (sample.fails(way)) {
            likeliest.merge(way, failure, (a, b) -> b.remoteness < a.remoteness ? b : a);
          }
        }
      }
    }
    return samples;
  }

  public final long flown() {
    return flown;
  }

  public final long undecided() {
    return undecided;
  }

  /** How many flights with chosen noise fit in memory at once. */
  public final int mostHeld() {
    return Math.min(MOST_HELD, MOST_NOISE / Math.max(1, noiseDimensions()));
  }

  /** Of the flights that have failed in this way, the nearest to the middle. */
  public final Optional<Sample> likeliest(int way) {
    return Optional.ofNullable(likeliest.get(way)).map(Failure::sample);
  }

  /** The same of all the flights that have failed. */
  public final Optional<Sample> likeliest() {
    return likeliest.values().stream()
        .min(Comparator.comparingDouble(Failure::remoteness))
        .map(Failure::sample);
  }
}
