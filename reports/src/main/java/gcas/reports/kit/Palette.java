package gcas.reports.kit;

import java.awt.Color;
import java.util.List;

/** Colours that colour-blind readers can tell apart, after Okabe and Ito, and Paul Tol. */
public final class Palette {
  public static final Color INK = new Color(0x1f2933);
  static final Color MUTED = new Color(0x616e7c);
  static final Color GRID = new Color(0, 0, 0, 22);
  static final Color BLANK = new Color(0xd9d9d9);
  public static final Color ALERT = new Color(0xaa3377);

  /** For what a chart shows only as a background to the rest. */
  public static final Color QUIET = new Color(0xa9b4bf);

  public static final Color GOOD = new Color(0x009e73);
  public static final Color DOUBTFUL = new Color(0xe6b800);
  public static final Color BAD = new Color(0xd55e00);
  public static final Color EARTH = new Color(0x8c7650);

  private static final List<Integer> SERIES =
      List.of(0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x1f2933, 0x999999);
  private static final List<Integer> SHADES =
      List.of(0xdddddd, 0xeedd88, 0x99ddff, 0xbbddcc, 0xffaabb, 0xbbcc33);

  private static final List<Integer> MODES =
      List.of(0x4a5866, 0xe69f00, 0x0072b2, 0x009e73, 0xe0607e, 0x7c8a00);

  private Palette() {}

  public static Color series(int index) {
    return new Color(SERIES.get(index % SERIES.size()));
  }

  static Color shade(int index) {
    return faded(new Color(SHADES.get(index % SHADES.size())), 0.35);
  }

  /** The strong colour whose pale {@link #shade} marks the same mode on a chart. */
  public static Color mode(int index) {
    return new Color(MODES.get(index % MODES.size()));
  }

  /** From pale at 0 to dark at 1, so that it reads in grey too. */
  static Color ramp(double share) {
    return Color.getHSBColor(
        (float) (0.17 + 0.45 * share), (float) (0.2 + 0.6 * share), (float) (1 - 0.4 * share));
  }

  /** A third of the way from white, and opaque. */
  static Color pale(Color colour) {
    return new Color(
        170 + colour.getRed() / 3, 170 + colour.getGreen() / 3, 170 + colour.getBlue() / 3);
  }

  public static Color faded(Color colour, double opacity) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
  }
}
