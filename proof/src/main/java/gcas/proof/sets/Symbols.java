package gcas.proof.sets;

import java.util.Arrays;

/**
 * The unknowns that some {@link AffineForm}s share, each from -1 to 1, and the storage of those
 * forms. It serves one thread, and allocates nothing once it has seen its longest calculation.
 */
public final class Symbols {
  private static final int MOST_NAMED = 32;

  private final int given;
  private AffineForm[] forms = {};
  private int used;
  private int count;

  /** Starts with so many symbols. {@link AffineForm#named} adds more. */
  public Symbols(int given) {
    this.given = given;
    count = given;
  }

  /** Begins a new calculation. The forms of the last must not be used again. */
  public void clear() {
    used = 0;
    count = given;
  }

  public AffineForm constant(double value) {
    return take(0).finish(value, 0, 0);
  }

  /** The centre, plus each coefficient times the symbol in its place. */
  public AffineForm form(double centre, double... coefficients) {
    AffineForm form = take(coefficients.length);
    System.arraycopy(coefficients, 0, form.coefficients, 0, coefficients.length);
    return form.finish(centre, Matrices.sumOfMagnitudes(coefficients, 0, coefficients.length), 0);
  }

  int count() {
    return count;
  }

  int capacity() {
    return given + MOST_NAMED;
  }

  int newSymbol() {
    return count++;
  }

  /** A form whose first so many coefficients are to be written. The rest are 0. */
  AffineForm take(int length) {
    if (used == forms.length) {
      grow();
    }
    AffineForm form = forms[used++];
    if (form.length > length) {
      Arrays.fill(form.coefficients, length, form.length, 0);
    }
    form.length = length;
    return form;
  }

  private void grow() {
    forms = Arrays.copyOf(forms, used + 64);
    for (int i = used; i < forms.length; i++) {
      forms[i] = new AffineForm(this);
    }
  }
}
