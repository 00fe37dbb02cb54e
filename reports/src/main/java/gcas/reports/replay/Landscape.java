package gcas.reports.replay;

import gcas.model.Ground;
import gcas.model.terrain.Terrain;
import java.awt.Color;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The ground around a flight, as a square grid of posts with a height and a sunlit colour each.
 * Posts are numbered row by row from the south-west.
 */
final class Landscape {
  private static final double LEAST_MARGIN_FT = 11_000;

  /** Hills lower than this do not get the colours of summits. */
  private static final double LEAST_RELIEF_FT = 2_500;

  private static final Color UNKNOWN = new Color(0xb9b4c4);
  private static final List<Color> TINTS =
      List.of(new Color(0xb3c7a4), new Color(0xa5bc90), new Color(0xc2be9a), new Color(0xd2cbc0));

  final boolean isFlat;
  final int side;
  final double west;
  final double south;
  final double spacing;
  final double lowest;

  private final double highest;
  private final double[] heights;
  private final boolean[] known;

  Landscape(Ground ground, Box flown, List<ReplayedFlight> tracks, int postsASide) {
    isFlat = ground instanceof Ground.Flat;
    side = isFlat ? 2 : postsASide;
    double span = Math.max(flown.size().x(), flown.size().y());
    double width = span + 2 * Math.max(LEAST_MARGIN_FT, span / 4);
    west = flown.centre().x() - width / 2;
    south = flown.centre().y() - width / 2;
    spacing = width / (side - 1);
    heights = new double[side * side];
    known = new boolean[heights.length];
    for (int post = 0; post < heights.length; post++) {
      heights[post] = ground.elevation(north(post), east(post));
      known[post] = ground.isKnown(north(post), east(post));
    }
    DoubleSummaryStatistics range =
        posts().filter(post -> known[post]).mapToDouble(post -> heights[post]).summaryStatistics();
    double lowestFlownOver =
        tracks.stream()
            .flatMapToDouble(
                track -> Arrays.stream(track.kept).mapToDouble(row -> track.foot(row).z()))
            .min()
            .orElseThrow();
    lowest = Math.min(range.getMin(), lowestFlownOver);
    highest = Math.max(lowest, range.getMax());
    if (ground instanceof Terrain map) {
      // To a flight, ground off the map is a wall to the sky. Drawn so, it would hide all else.
      Arrays.setAll(
          heights,
          post -> map.covers(north(post), east(post)) ? Math.min(heights[post], highest) : lowest);
    }
    tracks.forEach(this::keepBelow);
  }

  IntStream posts() {
    return IntStream.range(0, heights.length);
  }

  Point post(int post) {
    return new Point(east(post), north(post), heights[post]);
  }

  Color colour(int post) {
    int column = post % side;
    int row = post / side;
    Point eastward = at(column + 1, row).plus(-1, at(column - 1, row));
    Point northward = at(column, row + 1).plus(-1, at(column, row - 1));
    double sunlight = eastward.cross(northward).unit().dot(Point.SUN);
    double brightness = 1 + (sunlight > Point.SUN.z() ? 0.6 : 0.42) * (sunlight - Point.SUN.z());
    return Colours.lit(known[post] ? tint(heights[post]) : UNKNOWN, brightness);
  }

  /** Whether higher ground stands between a place and a viewer who looks down along this line. */
  boolean hides(Point place, Point look) {
    double step = spacing / Math.hypot(look.x(), look.y());
    for (Point at = place.plus(-2 * step, look); at.z() < highest; at = at.plus(-step, look)) {
      int column = (int) Math.round((at.x() - west) / spacing);
      int row = (int) Math.round((at.y() - south) / spacing);
      if (at(column, row).z() > at.z()) {
        return true;
      }
    }
    return false;
  }

  private Color tint(double height) {
    double share = (height - lowest) / Math.max(LEAST_RELIEF_FT, highest - lowest);
    double place = share * (TINTS.size() - 1);
    int below = Math.min(TINTS.size() - 2, (int) place);
    return Colours.mix(TINTS.get(below), TINTS.get(below + 1), place - below);
  }

  /** A coarse grid can bridge a valley, and must not bury an aircraft that flew clear along it. */
  private void keepBelow(ReplayedFlight track) {
    for (int row : track.kept) {
      Point aircraft = track.position(row);
      double column = (aircraft.x() - west) / spacing;
      double line = (aircraft.y() - south) / spacing;
      int first = ((int) line) * side + (int) column;
      int[] corners = {first, first + 1, first + side, first + side + 1};
      double u = column % 1;
      double v = line % 1;
      double drawn =
          (1 - v) * ((1 - u) * heights[corners[0]] + u * heights[corners[1]])
              + v * ((1 - u) * heights[corners[2]] + u * heights[corners[3]]);
      double ground = track.foot(row).z();
      if (ground < aircraft.z() && aircraft.z() < drawn) {
        for (int corner : corners) {
          heights[corner] = Math.min(heights[corner], ground);
        }
      }
    }
  }

  private Point at(int column, int row) {
    return post(
        Math.max(0, Math.min(side - 1, row)) * side + Math.max(0, Math.min(side - 1, column)));
  }

  private double east(int post) {
    return west + spacing * (post % side);
  }

  private double north(int post) {
    int row = post / side;
    return south + spacing * row;
  }
}
