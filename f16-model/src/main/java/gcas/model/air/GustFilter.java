package gcas.model.air;

import gcas.model.Draws;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.special.Erf;

/**
 * One flight's way through a frozen Dryden field, sample by sample. The filters run over distance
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

  private record Source(long key, float[] given) {
    double at(long index) {
      long place = index - Draws.FIRST_INDEX;
      return place < given.length ? given[(int) place] : quickNormal(key, index);
    }
  }

  private final Source alongDraws;
  private final Source acrossDraws;
  private final Source normalDraws;
  private double u;
  private double v1;
  private double v2;
  private double w1;
  private double w2;
  private double acrossNorth;
  private double acrossEast;

  public GustFilter(Draws draws, Memory start) {
    alongDraws = new Source(draws.key(ALONG), draws.given(ALONG));
    acrossDraws = new Source(draws.key(ACROSS), draws.given(ACROSS));
    normalDraws = new Source(draws.key(NORMAL), draws.given(NORMAL));
    u = start.u();
    v1 = start.v1();
    v2 = start.v2();
    w1 = start.w1();
    w2 = start.w2();
    acrossNorth = start.acrossNorth();
    acrossEast = start.acrossEast();
  }

  public Memory memory() {
    return new Memory(u, v1, v2, w1, w2, acrossNorth, acrossEast);
  }

  /** Moves so many feet through the air, with the random values of this index. */
  public void advance(long index, double distanceFt, Turbulence.Scales scales) {
    double kept = decay(distanceFt / scales.levelLength());
    double fresh = Math.sqrt(1 - kept * kept);
    u = kept * u + fresh * alongDraws.at(index);
    double noise = acrossDraws.at(index);
    v2 = kept * v2 + fresh * (fresh * v1 - kept * noise);
    v1 = kept * v1 + fresh * noise;
    if (scales.verticalLength() != scales.levelLength()) {
      kept = decay(distanceFt / scales.verticalLength());
      fresh = Math.sqrt(1 - kept * kept);
    }
    noise = normalDraws.at(index);
    w2 = kept * w2 + fresh * (fresh * w1 - kept * noise);
    w1 = kept * w1 + fresh * noise;
  }

  /** The present gust, for an aircraft whose nose points along this unit vector. */
  public AirVelocity gust(Turbulence.Scales scales, double north, double east, double up) {
    // The second axis is drawn toward the level line across the nose, either way along it. So it
    // stays put when the heading flips in a vertical dive.
    double pull = acrossEast * north - acrossNorth * east;
    double pulledNorth = acrossNorth - pull * east;
    double pulledEast = acrossEast + pull * north;
    double perLength = 1 / Math.sqrt(pulledNorth * pulledNorth + pulledEast * pulledEast);
    acrossNorth = pulledNorth * perLength;
    acrossEast = pulledEast * perLength;

    double along = scales.levelSigma() * u;
    double across = scales.levelSigma() * (FIRST_SHARE * v1 + SECOND_SHARE * v2);
    double normal = scales.verticalSigma() * (FIRST_SHARE * w1 + SECOND_SHARE * w2);
    return new AirVelocity(
        along * north + across * acrossNorth - normal * up * acrossEast,
        along * east + across * acrossEast + normal * up * acrossNorth,
        along * up + normal * pull);
  }

  /** Nearly exp(-x), in operations whose bits do not change on compilation. */
  private static double decay(double x) {
    return 1 / (1 + x * (1 + x * (0.5 + x * (1 / 6.0))));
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
