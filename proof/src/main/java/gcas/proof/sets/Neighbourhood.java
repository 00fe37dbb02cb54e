package gcas.proof.sets;

import java.util.Arrays;

/**
 * The readings of a zonotope as affine forms, and the way back from a form to the states.
 *
 * <p>The forms have few symbols, which makes them cheap: the set's kept columns, time, and one for
 * each reading, which stands for all its errors and for a margin. A form's coefficients on these
 * last are its slopes.
 */
public final class Neighbourhood {
  final double[][] weights;
  final Symbols symbols;
  final AffineForm[] readings;
  final AffineForm[] inputs;

  /** The symbol of time. The readings' own come after it. */
  final int time;

  /** By reading, the coefficients on the kept columns and then on time. */
  final double[][] line;

  /** By reading, the coefficient on its own symbol. */
  final double[] radius;

  // By reading, for the set as last measured.
  final double[] centre;
  final double[][] effects;
  final double[] errors;
  final double[] rounding;

  /** By state. */
  final double[] magnitudes;

  private final Zonotope set;
  private int measured = -1;
  private double[] scratch = {};

  /** Follows a set, which may change. The weights are the rows of {@link SetDynamics#readings}. */
  public Neighbourhood(Zonotope set, double[][] weights) {
    this.set = set;
    this.weights = weights;
    set.reserve(set.columns + 4); // products read four columns at a time
    int count = weights.length;
    time = set.kept();
    symbols = new Symbols(time + 1 + count);
    readings = new AffineForm[count];
    inputs = new AffineForm[set.inputs()];
    line = Matrices.zeros(count, time + 1);
    radius = new double[count];
    centre = new double[count];
    effects = Matrices.zeros(count, time);
    errors = new double[count];
    rounding = new double[count];
    magnitudes = new double[set.states];
  }

  /** Gives the readings over the set as it is now. They last until the next call. */
  public AffineForm[] readings() {
    measure();
    for (int j = 0; j < readings.length; j++) {
      System.arraycopy(effects[j], 0, line[j], 0, time);
      line[j][time] = 0;
      radius[j] = errors[j] + rounding[j];
    }
    makeForms();
    return readings;
  }

  /** How far a reading can be from where the kept columns put it. */
  public double error(int reading) {
    measure();
    return errors[reading];
  }

  /** The inputs that go with the last {@link #readings()}. */
  public AffineForm[] inputs() {
    return inputs;
  }

  /** A form that was worked out from the last {@link #readings()}, in terms of the states. */
  public LinearForm linear(AffineForm form) {
    double[] slopes = new double[readings.length];
    double[] direct = new double[time + 1];
    double error = split(form, slopes, direct) + Math.abs(direct[time - 1]);
    error += Matrices.sumOfMagnitudes(form.coefficients, time + 1 + slopes.length, form.length);
    double constant = form.centre;
    double[] onStates = new double[set.states];
    for (int j = 0; j < slopes.length; j++) {
      constant -= slopes[j] * centre[j];
      error += Math.abs(slopes[j]) * rounding[j];
      for (int i = 0; i < onStates.length; i++) {
        onStates[i] += slopes[j] * weights[j][i];
      }
    }
    double[] onInputs = new double[inputs.length];
    for (int i = 0; i < onInputs.length; i++) {
      onInputs[i] = direct[i] / set.inputRadius[i];
      constant -= onInputs[i] * set.inputMiddle[i];
      error += Rounding.of(Math.abs(onInputs[i] * set.inputMiddle[i]));
    }
    return new LinearForm(onStates, onInputs, constant, error);
  }

  /**
   * Takes a form apart into its slopes on the readings, and its direct coefficients on the kept
   * columns and on time: those that do not act through the readings.
   *
   * @return its unnamed error, with the rounding of this
   */
  double split(AffineForm form, double[] slopes, double[] direct) {
    System.arraycopy(form.coefficients, 0, direct, 0, time + 1);
    double size = form.magnitude();
    for (int j = 0; j < readings.length; j++) {
      double slope = form.coefficients[time + 1 + j] / radius[j];
      slopes[j] = slope;
      if (slope != 0) {
        size += Math.abs(slope) * readings[j].radius();
        for (int i = 0; i <= time; i++) {
          direct[i] -= slope * line[j][i];
        }
      }
    }
    return form.error + Rounding.of(size);
  }

  /** From the {@link #line}s and the {@link #radius}. A line starts at the reading's centre. */
  void makeForms() {
    symbols.clear();
    for (int j = 0; j < readings.length; j++) {
      AffineForm form = symbols.take(time + 2 + j);
      System.arraycopy(line[j], 0, form.coefficients, 0, time + 1);
      Arrays.fill(form.coefficients, time + 1, time + 1 + j, 0);
      form.coefficients[time + 1 + j] = radius[j];
      double spread = Matrices.sumOfMagnitudes(line[j], 0, time + 1) + radius[j];
      readings[j] = form.finish(centre[j] + line[j][time], spread, rounding[j]);
    }
    for (int i = 0; i < inputs.length; i++) {
      AffineForm form = symbols.take(i + 1);
      Arrays.fill(form.coefficients, 0, i, 0);
      form.coefficients[i] = set.inputRadius[i];
      inputs[i] = form.finish(set.inputMiddle[i], set.inputRadius[i], 0);
    }
  }

  /** Brings the figures about the set up to date. */
  void measure() {
    if (measured != set.version) {
      measureErrors(set.rows, set.columns, set.slack, magnitudes, errors);
      measureRest();
    }
  }

  /** The same, given what {@link #measureErrors} found for the set as it is now. */
  void measure(double[] ofStates, double[] ofReadings) {
    System.arraycopy(ofStates, 0, magnitudes, 0, magnitudes.length);
    System.arraycopy(ofReadings, 0, errors, 0, errors.length);
    measureRest();
  }

  private void measureRest() {
    measured = set.version;
    for (int i = 0; i < magnitudes.length; i++) {
      magnitudes[i] += Math.abs(set.centre[i]) + Matrices.sumOfMagnitudes(set.rows[i], 0, time);
    }
    Matrices.multiply(weights, set.rows, time, effects);
    for (int j = 0; j < readings.length; j++) {
      centre[j] = 0;
      for (int i = 0; i < magnitudes.length; i++) {
        centre[j] += weights[j][i] * set.centre[i];
      }
      rounding[j] = Rounding.of(Matrices.dotMagnitudes(weights[j], magnitudes));
    }
  }

  /** Overwrites the last two with the radius that the errors give each state and each reading. */
  void measureErrors(
      double[][] rows, int columns, double[] slack, double[] ofStates, double[] ofReadings) {
    if (scratch.length < columns) {
      scratch = new double[2 * columns];
    }
    for (int i = 0; i < rows.length; i++) {
      ofStates[i] = Matrices.sumOfMagnitudes(rows[i], time, columns) + slack[i];
    }
    for (int j = 0; j < weights.length; j++) {
      int terms = 0;
      for (double weight : weights[j]) {
        terms += weight == 0 ? 0 : 1;
      }
      if (terms > 1) {
        Matrices.combine(weights[j], rows, columns, scratch);
        ofReadings[j] =
            Matrices.sumOfMagnitudes(scratch, time, columns)
                + Matrices.dotMagnitudes(weights[j], slack);
      } else {
        ofReadings[j] = Matrices.dotMagnitudes(weights[j], ofStates);
      }
    }
  }
}
