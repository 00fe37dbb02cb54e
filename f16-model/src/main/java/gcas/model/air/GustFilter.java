package gcas.model.air;

import gcas.model.Draws;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.special.Erf;

/**
 * Each lane's way through a frozen Dryden field, sample by sample. The filters run over distance
 * and keep their states at unit variance, so that the intensity is right at once when speed or
 * height changes.
 *
 * <p>The gust's axes are the nose, the level line across it, and the normal to both: body axes
 * without the roll.
 */
public final class GustFilter {
  /** The names of the streams that it draws from. */
  public static final List<String> STREAMS = List.of("gust.u", "gust.v", "gust.w");

  private static final long ALONG = Draws.stream(STREAMS.get(0));
  private static final long ACROSS = Draws.stream(STREAMS.get(1));
  private static final long NORMAL = Draws.stream(STREAMS.get(2));

  // Two Laguerre states mixed at 15° have the transverse correlation, (1 - x / 2L) exp(-x / L).
  private static final double FIRST_SHARE = StrictMath.cos(Math.toRadians(15));
  private static final double SECOND_SHARE = -StrictMath.sin(Math.toRadians(15));

  /** Normal quantiles, which give all but the tails within 2e-4 at a tenth of the cost. */
  private static final int CELLS = 1024;

  private static final double TAIL = 1.0 / 64;
  private static final double[] QUANTILES = new double[CELLS + 1];

  static {
    Arrays.setAll(QUANTILES, i -> exactQuantile((double) i / CELLS));
  }

  /**
   * All that a filter remembers.
   *
   * @param acrossNorth with {@code acrossEast}, the unit vector of the second axis
   */
  public record Memory(
      double u, double v1, double v2, double w1, double w2, double acrossNorth, double acrossEast) {

    /** A random start in a field that has been blowing for ever. */
    public static Memory drawn(Draws draws, double heading) {
      return new Memory(
          draws.normal(ALONG, -1),
          draws.normal(ACROSS, -1),
          draws.normal(ACROSS, -2),
          draws.normal(NORMAL, -1),
          draws.normal(NORMAL, -2),
          -StrictMath.sin(heading),
          StrictMath.cos(heading));
    }
  }

  /** 1 in a lane that has {@linkplain #ask asked} for a sample. The caller sets it back to 0. */
  public final double[] asked;

  /** The sample of each lane that asked, by axis: north, east and up. */
  public final double[][] gust;

  // By stream and lane: where the random values come from, and the latest of them.
  private final long[][] keys;
  private final float[][][] given;
  private final double[][] noise;

  // What each lane last asked with. Distances are in scale lengths.
  private final double[] levelDistance;
  private final double[] verticalDistance;
  private final double[] levelSigma;
  private final double[] verticalSigma;
  private final double[] north;
  private final double[] east;
  private final double[] up;

  // Each lane's memory.
  private final double[] u;
  private final double[] v1;
  private final double[] v2;
  private final double[] w1;
  private final double[] w2;
  private final double[] acrossNorth;
  private final double[] acrossEast;

  private final double[] kept;
  private final double[] fresh;
  private final double[] pull;

  public GustFilter(int capacity) {
    asked = new double[capacity];
    gust = new double[3][capacity];
    keys = new long[3][capacity];
    given = new float[3][capacity][];
    noise = new double[3][capacity];
    levelDistance = new double[capacity];
    verticalDistance = new double[capacity];
    levelSigma = new double[capacity];
    verticalSigma = new double[capacity];
    north = new double[capacity];
    east = new double[capacity];
    up = new double[capacity];
    u = new double[capacity];
    v1 = new double[capacity];
    v2 = new double[capacity];
    w1 = new double[capacity];
    w2 = new double[capacity];
    acrossNorth = new double[capacity];
    acrossEast = new double[capacity];
    kept = new double[capacity];
    fresh = new double[capacity];
    pull = new double[capacity];
  }

  public void load(int lane, Draws draws, Memory start) {
    long[] streams = {ALONG, ACROSS, NORMAL};
    for (int s = 0; s < streams.length; s++) {
      keys[s][lane] = draws.key(streams[s]);
      given[s][lane] = draws.given(streams[s]);
    }
    // Nothing is left of the lane's last flight, whose numbers may not have been finite.
    ask(lane, 0, 0, new Turbulence.Scales(0, 0, 1, 1), 0, 0, 0);
    asked[lane] = 0;
    u[lane] = start.u();
    v1[lane] = start.v1();
    v2[lane] = start.v2();
    w1[lane] = start.w1();
    w2[lane] = start.w2();
    acrossNorth[lane] = start.acrossNorth();
    acrossEast[lane] = start.acrossEast();
  }

  public Memory memory(int i) {
    return new Memory(u[i], v1[i], v2[i], w1[i], w2[i], acrossNorth[i], acrossEast[i]);
  }

  /**
   * Has a lane move so many feet through the air at the next {@link #advance}, with the random
   * values of this index and its nose along this unit vector.
   */
  public void ask(
      int lane,
      int index,
      double distanceFt,
      Turbulence.Scales scales,
      double noseNorth,
      double noseEast,
      double noseUp) {
    asked[lane] = 1;
    int place = index - Draws.FIRST_INDEX;
    for (int s = 0; s < 3; s++) {
      float[] chosen = given[s][lane];
      noise[s][lane] = place < chosen.length ? chosen[place] : quickNormal(keys[s][lane], index);
    }
    levelDistance[lane] = distanceFt / scales.levelLength();
    verticalDistance[lane] = distanceFt / scales.verticalLength();
    levelSigma[lane] = scales.levelSigma();
    verticalSigma[lane] = scales.verticalSigma();
    north[lane] = noseNorth;
    east[lane] = noseEast;
    up[lane] = noseUp;
  }

  /** Finds the samples that were asked for. The other lanes' memories keep their bits. */
  public void advance(int lanes) {
    decay(lanes, levelDistance);
    refresh(lanes, noise[0], u);
    refreshPair(lanes, noise[1], v1, v2);
    decay(lanes, verticalDistance);
    refreshPair(lanes, noise[2], w1, w2);
    followNose(lanes);
    turnToEarth(lanes);
  }

  public AirVelocity gust(int lane) {
    return new AirVelocity(gust[0][lane], gust[1][lane], gust[2][lane]);
  }

  /** The share kept is nearly exp(-x), in operations whose bits do not change on compilation. */
  private void decay(int lanes, double[] distance) {
    for (int i = 0; i < lanes; i++) {
      double x = asked[i] * distance[i];
      double share = 1 / (1 + x * (1 + x * (0.5 + x * (1 / 6.0))));
      kept[i] = share;
      fresh[i] = Math.sqrt(1 - share * share);
    }
  }

  private void refresh(int lanes, double[] input, double[] state) {
    for (int i = 0; i < lanes; i++) {
      state[i] = kept[i] * state[i] + fresh[i] * input[i];
    }
  }

  private void refreshPair(int lanes, double[] input, double[] first, double[] second) {
    for (int i = 0; i < lanes; i++) {
      second[i] = kept[i] * second[i] + fresh[i] * (fresh[i] * first[i] - kept[i] * input[i]);
    }
    refresh(lanes, input, first);
  }

  /**
   * The second axis is drawn toward the level line across the nose, either way along it. So it
   * stays put when the heading flips in a vertical dive.
   */
  private void followNose(int lanes) {
    for (int i = 0; i < lanes; i++) {
      pull[i] = asked[i] * (acrossEast[i] * north[i] - acrossNorth[i] * east[i]);
    }
    for (int i = 0; i < lanes; i++) {
      acrossNorth[i] -= pull[i] * east[i];
      acrossEast[i] += pull[i] * north[i];
    }
    for (int i = 0; i < lanes; i++) {
      double n = acrossNorth[i];
      double e = acrossEast[i];
      double perLength = asked[i] / Math.sqrt(n * n + e * e) + (1 - asked[i]);
      acrossNorth[i] = n * perLength;
      acrossEast[i] = e * perLength;
    }
  }

  private void turnToEarth(int lanes) {
    double[] across = kept; // both are free by now
    double[] normal = fresh;
    mix(lanes, levelSigma, v1, v2, across);
    mix(lanes, verticalSigma, w1, w2, normal);
    double[] along = levelDistance;
    double[] toNorth = gust[0];
    double[] toEast = gust[1];
    double[] toUp = gust[2];
    for (int i = 0; i < lanes; i++) {
      along[i] = levelSigma[i] * u[i];
    }
    for (int i = 0; i < lanes; i++) {
      toUp[i] = along[i] * up[i] + normal[i] * pull[i];
      normal[i] *= up[i];
    }
    for (int i = 0; i < lanes; i++) {
      toNorth[i] = along[i] * north[i] + across[i] * acrossNorth[i] - normal[i] * acrossEast[i];
    }
    for (int i = 0; i < lanes; i++) {
      toEast[i] = along[i] * east[i] + across[i] * acrossEast[i] + normal[i] * acrossNorth[i];
    }
  }

  private static void mix(
      int lanes, double[] sigma, double[] first, double[] second, double[] out) {
    for (int i = 0; i < lanes; i++) {
      out[i] = sigma[i] * (FIRST_SHARE * first[i] + SECOND_SHARE * second[i]);
    }
  }

  /** A standard normal value for a {@linkplain Draws#key key} and an index, made quickly. */
  public static double quickNormal(long key, long index) {
    double share = Draws.uniformAt(key, index);
    return share > TAIL && share < 1 - TAIL
        ? Sampled.at(QUANTILES, share * CELLS)
        : exactQuantile(share);
  }

  private static double exactQuantile(double share) {
    return Math.sqrt(2) * Erf.erfInv(2 * share - 1);
  }
}
