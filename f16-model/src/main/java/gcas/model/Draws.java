package gcas.model;

import java.util.HashMap;
import java.util.Map;
import org.hipparchus.special.Erf;

/**
 * The random values of one flight. Each is a pure function of seed, run, stream and index, so it
 * does not matter in what order, how often or on which thread they are asked for.
 *
 * @param given by stream, normal values that a search chose in place of the random ones, from the
 *     index {@link #FIRST_INDEX} on; never changed
 */
public record Draws(long seed, long run, Map<Long, float[]> given) {
  /** The indices below 0 decide the gusts that a flight starts in. */
  public static final int FIRST_INDEX = -2;

  private static final float[] NONE = {};
  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  public Draws(long seed, long run) {
    this(seed, run, Map.of());
  }

  /** Those of another aircraft. Its streams are given as their exclusive or with its number. */
  public Draws of(long aircraft) {
    Map<Long, float[]> own = new HashMap<>();
    given.forEach((stream, values) -> own.put(stream ^ aircraft, values));
    return new Draws(seed ^ aircraft, run, own);
  }

  /** The values that are given for a stream, which are usually none. */
  public float[] given(long stream) {
    return given.isEmpty() ? NONE : given.getOrDefault(stream, NONE);
  }

  /** The stream for a purpose, such as "noise.vt". Work it out once, not for each draw. */
  public static long stream(String name) {
    long hash = 0;
    for (int i = 0; i < name.length(); i++) {
      hash = mix(hash, name.charAt(i));
    }
    return hash;
  }

  /** Strictly between 0 and 1. The index is a tick, for values that change in flight. */
  public double uniform(long stream, long index) {
    return uniformAt(key(stream), index);
  }

  /** All of a stream's draws but their index. Whoever draws at every tick keeps it. */
  public long key(long stream) {
    return mix(mix(mix(0, seed), run), stream);
  }

  /** As {@link #uniform}, from a stream's {@link #key}. */
  public static double uniformAt(long key, long index) {
    return ((double) (mix(key, index) >>> 12) + 0.5) * 0x1p-52;
  }

  /** With mean 0 and variance 1. */
  public double normal(long stream, long index) {
    float[] values = given(stream);
    return index >= FIRST_INDEX && index - FIRST_INDEX < values.length
        ? values[(int) index - FIRST_INDEX]
        : Math.sqrt(2) * Erf.erfInv(2 * uniform(stream, index) - 1);
  }

  /** The output function of SplitMix64 (Steele, Lea and Flood, 2014). */
  private static long mix(long state, long value) {
    long z = state + GOLDEN_GAMMA * (value + 1);
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
