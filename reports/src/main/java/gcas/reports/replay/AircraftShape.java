package gcas.reports.replay;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/**
 * A likeness of the F-16, in feet from its centre of gravity. It is pale above and dark below, with
 * a red tip to the left wing and a green one to the right, so that its attitude is plain.
 */
final class AircraftShape {
  static final double LENGTH_FT = 49;

  /** A flat polygon, seen only from the side to which its normal points. */
  record Face(List<Point> corners, Point normal, Color colour) {}

  /** A cross-section of a body: an ellipse so far forward. */
  private record Ring(double y, double halfWidth, double bottom, double top) {
    Point centre() {
      return new Point(0, y, (bottom + top) / 2);
    }

    Point corner(int index) {
      double angle = 2 * Math.PI * index / CORNERS_OF_A_RING;
      return centre()
          .plus(1, new Point(halfWidth * Math.cos(angle), 0, (top - bottom) / 2 * Math.sin(angle)));
    }
  }

  private static final int CORNERS_OF_A_RING = 8;
  private static final Color UPPER = new Color(0xe9edf2);
  private static final Color LOWER = new Color(0x8391a1);
  private static final Color METAL = new Color(0x3a4048);
  private static final Color GLASS = new Color(0xe0a030);
  private static final Color FIN = new Color(0x3f8fd0);

  private final List<Face> faces = new ArrayList<>();

  private AircraftShape() {}

  static List<Face> faces() {
    AircraftShape jet = new AircraftShape();
    jet.body(
        UPPER,
        LOWER,
        new Ring(27, 0.02, -0.5, -0.46),
        new Ring(23.5, 1.15, -1.2, 0.6),
        new Ring(19, 1.9, -1.5, 1.4),
        new Ring(12, 2.4, -1.7, 1.9),
        new Ring(5, 3, -2.2, 2.4),
        new Ring(-3, 3, -2.6, 2.3),
        new Ring(-10, 2.8, -2.4, 2.2),
        new Ring(-17.5, 2.2, -2, 2));
    jet.body(
        METAL,
        METAL,
        new Ring(-17.5, 2.2, -2, 2),
        new Ring(-21, 1.5, -1.4, 1.4),
        new Ring(-20.9, 0.02, -0.02, 0.02));
    jet.body(
        GLASS,
        GLASS,
        new Ring(19.5, 0.1, 1.2, 1.4),
        new Ring(16.5, 1.2, 0.8, 3.2),
        new Ring(13, 1.3, 1, 3.6),
        new Ring(8, 0.4, 2, 2.5));
    jet.body(METAL, METAL, new Ring(12.1, 0.02, -2.92, -2.88), new Ring(12, 2, -4, -1.8));
    jet.body(
        LOWER,
        LOWER,
        new Ring(12, 2, -4, -1.8),
        new Ring(5, 2.1, -4, -1.6),
        new Ring(-3, 1.6, -2.8, -1.6));
    jet.plate(FIN, FIN, 0, -3, 2.3, 0, -10, 3.7, 0, -18.5, 3.7, 0, -17.5, 2);
    jet.plate(FIN, FIN, 0, -10, 3.7, 0, -18.2, 11.5, 0, -21.8, 11.5, 0, -18.5, 3.7);
    jet.half(-1, new Color(0xe23b3b));
    jet.half(1, new Color(0x22b05a));
    return List.copyOf(jet.faces);
  }

  /** The strake, wing, tip rail, shelf, tailplane and ventral fin, on the right if s is 1. */
  private void half(int s, Color tip) {
    plate(UPPER, LOWER, s * 2.1, 16, 0, s * 3.5, 8, 0, s * 4.8, 4, 0, s * 3, 4, 0);
    plate(
        UPPER, LOWER, s * 3, 4, 0, s * 4.8, 4, 0, s * 14.7, -4.4, 0, s * 14.7, -8, 0, s * 2.9, -8,
        0);
    plate(tip, tip, s * 14.7, 0.5, 0, s * 15.7, -1, 0, s * 15.7, -9, 0, s * 14.7, -9, 0);
    plate(UPPER, LOWER, s * 2.9, -8, 0, s * 3.7, -8, 0, s * 3.7, -20.5, 0, s * 2.2, -20.5, 0);
    plate(UPPER, LOWER, s * 3.7, -13, 0, s * 9.2, -18, -1, s * 9.2, -21.3, -1, s * 3.7, -21.3, 0);
    plate(LOWER, LOWER, s * 1.6, -8, -2, s * 2.2, -10, -4.3, s * 2.2, -13, -4.3, s * 1.6, -13, -2);
  }

  private void body(Color upper, Color lower, Ring... rings) {
    for (int i = 1; i < rings.length; i++) {
      Ring front = rings[i - 1];
      Ring back = rings[i];
      for (int k = 0; k < CORNERS_OF_A_RING; k++) {
        List<Point> corners =
            List.of(front.corner(k), front.corner(k + 1), back.corner(k + 1), back.corner(k));
        Point diagonal = corners.get(2).plus(-1, corners.get(0));
        Point outward = diagonal.cross(corners.get(3).plus(-1, corners.get(1))).unit();
        faces.add(new Face(corners, outward, k < CORNERS_OF_A_RING / 2 ? upper : lower));
      }
    }
  }

  /** Both sides of a thin surface, from the x, y and z of each corner. */
  private void plate(Color upper, Color lower, double... xyz) {
    List<Point> corners = new ArrayList<>();
    for (int i = 0; i < xyz.length; i += 3) {
      corners.add(new Point(xyz[i], xyz[i + 1], xyz[i + 2]));
    }
    Point first = corners.get(0);
    Point normal = corners.get(1).plus(-1, first).cross(corners.get(2).plus(-1, first)).unit();
    for (Point side : List.of(normal, Point.ORIGIN.plus(-1, normal))) {
      faces.add(new Face(corners, side, side.z() > 0 ? upper : lower));
    }
  }
}
