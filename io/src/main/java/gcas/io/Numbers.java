package gcas.io;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as text, the same in every locale and on every version of Java. */
public final class Numbers {
  private static final char TYPESET_MINUS = '−';
  private static final double LARGEST_PLAIN_INTEGER = 1e15;

  private Numbers() {}

  /** The shortest text that reads back as exactly this value; whole numbers have no point. */
  public static String exact(double value) {
    if (Double.isInfinite(value)) {
      return value > 0 ? "inf" : "-inf";
    }
    // Double.toString changed its digits in Java 19; Jackson's are the same everywhere.
    return isPlainInteger(value) ? Long.toString((long) value) : NumberOutput.toString(value, true);
  }

  /** The value to six significant digits, for messages. */
  public static String brief(double value) {
    if (!Double.isFinite(value)) {
      return exact(value);
    }
    return isPlainInteger(value)
        ? exact(value)
        : exact(new BigDecimal(value).round(new MathContext(6)).doubleValue());
  }

  /** The decimal number that the text spells, such as {@code -1.5e3}, or else NaN. */
  public static double parse(String text) {
    char[] chars = text.strip().toCharArray();
    return parse(chars, 0, chars.length, '.');
  }

  /** As {@link #parse(String)}, for the characters from start up to end, which stay unchanged. */
  public static double parse(char[] chars, int start, int end, char decimalMark) {
    boolean respell = false;
    boolean hasDigit = false;
    for (int i = start; i < end; i++) {
      char c = chars[i];
      if (c >= '0' && c <= '9') {
        hasDigit = true;
      } else if (c == decimalMark || c == TYPESET_MINUS) {
        respell |= c != '.';
      } else if (c != '-' && c != '+' && c != 'e' && c != 'E') {
        return Double.NaN;
      }
    }
    if (!hasDigit) {
      return Double.NaN;
    }
    try {
      if (respell) {
        String text = new String(chars, start, end - start);
        return JavaDoubleParser.parseDouble(text.replace(',', '.').replace(TYPESET_MINUS, '-'));
      }
      return JavaDoubleParser.parseDouble(chars, start, end - start);
    } catch (NumberFormatException notANumber) {
      return Double.NaN;
    }
  }

  /** Negative zero is not one, since its sign would be lost. */
  private static boolean isPlainInteger(double value) {
    return Math.abs(value) < LARGEST_PLAIN_INTEGER
        && Double.compare((double) (long) value, value) == 0;
  }
}
