package gcas.cli.output;

import static gcas.io.Suggestions.quote;

import com.fasterxml.jackson.core.JsonGenerator;
import gcas.io.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Locale;

/**
 * Numbers as {@code {"f64": "..."}} or {@code {"f32": "..."}}: the bits of each in hexadecimal,
 * most significant first. Python decodes that several times as fast as base64.
 */
public final class Packed {
  /** The IEEE 754 formats. */
  public enum Width {
    F64(16),
    F32(8);

    private final int digits;

    Width(int digits) {
      this.digits = digits;
    }

    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private static final long EACH_BYTE = 0x0101010101010101L;

  private final Width width;
  private final double[] values;

  public Packed(Width width, double[] values) {
    this.width = width;
    this.values = values;
  }

  public static double[] parse(Width width, String digits) {
    if (digits.length() % width.digits != 0) {
      throw new BadInputException(
          width.key() + " needs " + width.digits + " digits a number, but has " + digits.length());
    }
    double[] values = new double[digits.length() / width.digits];
    try {
      for (int i = 0; i < values.length; i++) {
        long bits = HexFormat.fromHexDigitsToLong(digits, width.digits * i, width.digits * (i + 1));
        values[i] =
            width == Width.F64 ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits);
      }
    } catch (IllegalArgumentException e) {
      throw new BadInputException(quote(digits) + " is not hexadecimal", e);
    }
    return values;
  }

  public void write(JsonGenerator out) throws IOException {
    ByteBuffer digits = ByteBuffer.allocate(width.digits * values.length);
    for (double value : values) {
      if (width == Width.F64) {
        long bits = Double.doubleToRawLongBits(value);
        digits.putLong(eightDigits((int) (bits >>> 32))).putLong(eightDigits((int) bits));
      } else {
        digits.putLong(eightDigits(Float.floatToRawIntBits((float) value)));
      }
    }
    out.writeStartObject();
    out.writeFieldName(width.key());
    out.writeRawUTF8String(digits.array(), 0, digits.capacity());
    out.writeEndObject();
  }

  /** The ASCII digits of 32 bits, all at once; {@link HexFormat} would take most of a step. */
  private static long eightDigits(int bits) {
    long nibbles = Integer.toUnsignedLong(bits);
    nibbles = (nibbles | nibbles << 16) & 0x0000ffff0000ffffL;
    nibbles = (nibbles | nibbles << 8) & 0x00ff00ff00ff00ffL;
    nibbles = (nibbles | nibbles << 4) & 0x0f0f0f0f0f0f0f0fL;
    long letters = (nibbles + 6 * EACH_BYTE) >>> 4 & EACH_BYTE;
    return nibbles + '0' * EACH_BYTE + ('a' - '0' - 10) * letters;
  }
}
