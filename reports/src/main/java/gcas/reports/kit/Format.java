package gcas.reports.kit;

import gcas.io.Numbers;
import gcas.scenarios.stl.Requirement;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Pattern;

/** Numbers and words as people like to read them, on a page or in the terminal. */
public final class Format {
  private static final int USUAL_DIGITS = 4;

  /** Between two digits before the point, where whole threes of them follow. */
  private static final Pattern GROUP_ENDS =
      Pattern.compile("(?<=^-?\\d{1,15})(?=(\\d{3})+(\\.|$))");

  private Format() {}

  /** Four significant digits, but every digit before the point: 0.05598, 525.3, 12,345, 1.46e-8. */
  public static String number(double value) {
    return number(value, USUAL_DIGITS);
  }

  public static String number(double value, int digits) {
    if (!Double.isFinite(value)) {
      return Numbers.exact(value);
    }
    double size = Math.abs(value);
    BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
    if (size != 0 && (size < 1e-4 || size >= 1e12)) {
      int exponent = rounded.precision() - rounded.scale() - 1;
      return rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
    }
    // String.format would group the digits too, but takes 10 ms to load its locale.
    String plain = rounded.scale() > 0 ? rounded.toPlainString() : Long.toString(Math.round(value));
    return GROUP_ENDS.matcher(plain).replaceAll(",");
  }

  public static String count(long count) {
    return number((double) count);
  }

  /** Such as "1 flight" or "1,200 flights". */
  public static String count(long count, String noun) {
    return count(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** With its first letter in upper case. */
  public static String capitalised(String words) {
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }

  /** For a program to read: rounded to so many places, with no exponent or grouping. */
  public static String decimals(double value, int places) {
    long scaled = Math.round(value * Math.pow(10, places));
    return appendScaled(new StringBuilder(), scaled, places).toString();
  }

  /**
   * Appends a whole number with its point moved so many places to the left: 1250 and 3 give 1.25.
   */
  static StringBuilder appendScaled(StringBuilder to, long scaled, int places) {
    long digits = scaled;
    int left = places;
    for (; left > 0 && digits % 10 == 0; left--) {
      digits /= 10;
    }
    int first = to.length() + (digits < 0 ? 1 : 0);
    to.append(digits);
    while (to.length() - first <= left) {
      to.insert(first, '0');
    }
    return left > 0 ? to.insert(to.length() - left, '.') : to;
  }

  /** To the millisecond: "3.267 s". */
  public static String seconds(double value) {
    return number(Math.rint(value * 1000) / 1000, 15) + " s";
  }

  /** A share from 0 to 1, as "12.5%". */
  public static String percent(double share) {
    return number(100 * share) + "%";
  }

  /** A robustness, which is infinite where a verdict has no margin to measure. */
  public static String robustness(double value) {
    return number(unbounded(value));
  }

  /**
   * A robustness for a {@link PageTable}, with infinity in place of the number that stands for it.
   */
  public static double unbounded(double value) {
    return Math.abs(value) < Requirement.OUTRIGHT ? value : value * Double.POSITIVE_INFINITY;
  }
}
