package gcas.proof.sets;

/**
 * A quantity that is linear in the states and the inputs of a {@link Zonotope}, give or take an
 * error. Weights beyond the end of an array are 0, and the arrays are never changed.
 */
public record LinearForm(double[] onStates, double[] onInputs, double constant, double error) {
  private static final double[] NONE = {};

  public static LinearForm constant(double value) {
    return new LinearForm(NONE, NONE, value, 0);
  }

  public static LinearForm state(int index) {
    return new LinearForm(unit(index), NONE, 0, 0);
  }

  public static LinearForm input(int index) {
    return new LinearForm(NONE, unit(index), 0, 0);
  }

  public double onState(int index) {
    return index < onStates.length ? onStates[index] : 0;
  }

  public double onInput(int index) {
    return index < onInputs.length ? onInputs[index] : 0;
  }

  /**
   * This plus a multiple of the other. The new weights are rounded, which those who use a form
   * allow for unless two weights nearly cancel. So let them cancel exactly, or not at all.
   */
  public LinearForm plus(double factor, LinearForm other) {
    double shift = factor * other.constant;
    return new LinearForm(
        sum(onStates, factor, other.onStates),
        sum(onInputs, factor, other.onInputs),
        constant + shift,
        error
            + Math.abs(factor) * other.error
            + Rounding.RELATIVE * (Math.abs(constant) + Math.abs(shift)));
  }

  public LinearForm plus(double value) {
    return plus(1, constant(value));
  }

  public LinearForm minus(LinearForm other) {
    return plus(-1, other);
  }

  public LinearForm times(double factor) {
    return constant(0).plus(factor, this);
  }

  /** This, give or take so much more. */
  public LinearForm widened(double by) {
    return new LinearForm(onStates, onInputs, constant, error + by);
  }

  private static double[] unit(int index) {
    double[] weights = new double[index + 1];
    weights[index] = 1;
    return weights;
  }

  private static double[] sum(double[] a, double factor, double[] b) {
    double[] sum = new double[Math.max(a.length, b.length)];
    for (int i = 0; i < sum.length; i++) {
      sum[i] = (i < a.length ? a[i] : 0) + factor * (i < b.length ? b[i] : 0);
    }
    return sum;
  }
}
