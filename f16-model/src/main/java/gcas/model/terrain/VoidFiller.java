package gcas.model.terrain;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Gives unknown ground a height that the real ground should not exceed. Radar leaves its voids on
 * steep slopes and summits, so to interpolate across one would be to cut off a peak.
 */
final class VoidFiller {
  /** Above the highest land. */
  static final float OFF_THE_MAP_FT = 30_000;

  private static final float MARGIN_FT = 1000;

  private final float[] feet;
  private final int width;
  private final double rowFt;
  private final double columnFt;
  private final BitSet unknown = new BitSet();
  private int[] members = new int[64];

  private VoidFiller(Mosaic mosaic, double rowFt, double columnFt) {
    feet = mosaic.feet;
    width = mosaic.lon.count();
    this.rowFt = rowFt;
    this.columnFt = columnFt;
  }

  /** Overwrites every NaN among the mosaic's heights, and gives the posts that had one. */
  static BitSet fill(Mosaic mosaic, double rowFt, double columnFt) {
    VoidFiller voids = new VoidFiller(mosaic, rowFt, columnFt);
    float[] feet = mosaic.feet;
    BitSet covered = mosaic.covered;
    for (int post = 0; post < feet.length; post = covered.nextClearBit(post + 1)) {
      feet[post] = OFF_THE_MAP_FT;
      voids.unknown.set(post);
    }
    for (int post = 0; post < feet.length; post++) {
      if (Float.isNaN(feet[post])) {
        voids.fillFrom(post);
      }
    }
    return voids.unknown;
  }

  /** Raises one void above its rim by the margin, and by what a slope of 45° could add inside. */
  private void fillFrom(int seed) {
    int[] around = {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
    int count = 0;
    members[count++] = seed;
    unknown.set(seed);
    float rim = Float.NEGATIVE_INFINITY;
    int west = width;
    int east = 0;
    int north = 0;
    for (int next = 0; next < count; next++) {
      int post = members[next];
      west = Math.min(west, post % width);
      east = Math.max(east, post % width);
      north = Math.max(north, post / width);
      for (int offset : around) {
        int neighbour = post + offset;
        if (!Float.isNaN(feet[neighbour])) {
          rim = Math.max(rim, feet[neighbour]);
        } else if (!unknown.get(neighbour)) {
          unknown.set(neighbour);
          members = count < members.length ? members : Arrays.copyOf(members, 2 * count);
          members[count++] = neighbour;
        }
      }
    }
    int south = seed / width;
    double across = Math.min((north - south + 2) * rowFt, (east - west + 2) * columnFt);
    float height = (float) Math.min(OFF_THE_MAP_FT, rim + MARGIN_FT + across / 2);
    for (int i = 0; i < count; i++) {
      feet[members[i]] = height;
    }
  }
}
