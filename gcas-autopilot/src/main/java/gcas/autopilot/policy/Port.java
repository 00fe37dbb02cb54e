package gcas.autopilot.policy;

/**
 * One column of a policy's observations or commands. A number in the column stands for the value
 * offset + scale × number, in the units inside, and the value is kept from low to high.
 *
 * @param name for messages, such as {@code phi_deg}
 * @param meaning a {@link Source} or an {@link Effect}
 */
public record Port<T>(
    String name, T meaning, double scale, double offset, double low, double high) {

  /** A column in the units inside, without limits. */
  public static <T> Port<T> of(String name, T meaning) {
    return new Port<>(name, meaning, 1, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  double toNumber(double value) {
    return (limit(value) - offset) / scale;
  }

  double toValue(double number) {
    return limit(offset + scale * number);
  }

  private double limit(double value) {
    return value < low ? low : value > high ? high : value;
  }
}
