package gcas.model.lanes;

/** Operations that several equations share. Each overwrites its last argument. */
public final class LaneMath {
  private LaneMath() {}

  public static void clamp(int lanes, double low, double high, double[] values) {
    for (int i = 0; i < lanes; i++) {
      values[i] = Math.min(Math.max(values[i], low), high);
    }
  }

  public static void multiply(int lanes, double[] a, double[] b, double[] product) {
    for (int i = 0; i < lanes; i++) {
      product[i] = a[i] * b[i];
    }
  }

  public static void add(int lanes, double[] values, double[] sum) {
    for (int i = 0; i < lanes; i++) {
      sum[i] += values[i];
    }
  }

  public static void addProduct(int lanes, double[] a, double[] b, double[] sum) {
    for (int i = 0; i < lanes; i++) {
      sum[i] += a[i] * b[i];
    }
  }

  public static void scale(int lanes, double factor, double[] values, double[] scaled) {
    for (int i = 0; i < lanes; i++) {
      scaled[i] = factor * values[i];
    }
  }

  /** Takes the other value where the mask is 1, and keeps the present one where it is 0. */
  public static void select(int lanes, double[] mask, double[] other, double[] values) {
    for (int i = 0; i < lanes; i++) {
      values[i] = mask[i] * other[i] + (1 - mask[i]) * values[i];
    }
  }

  /** How far a value is below 0, doubled, and exactly 0 if it is not. It needs no branch. */
  public static double shortfall(double value) {
    return Math.abs(value) - value;
  }
}
