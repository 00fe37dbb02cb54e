package gcas.proof.sets;

import java.util.Arrays;
import java.util.List;

/**
 * The states {@code centre + rows · symbols ± slack}, where each symbol lies from -1 to 1.
 *
 * <p>Each input owns one of the first columns: its symbol says where in its span the input lies, so
 * the set tells which states go with which inputs. The next column is for the spread that a {@link
 * ZonotopeJoin} finds. All the rest are errors.
 */
public final class Zonotope {
  /** Keeps every sum short enough for {@link Rounding#RELATIVE}. */
  private static final int MOST_COLUMNS = 1900;

  /** An error column's source is a state, or comes after the states. */
  static final int SOURCES = 256;

  final int states;
  final double[] inputMiddle;
  final double[] inputRadius;
  final double[] centre;

  /** Errors that are too small to need columns, such as rounding. */
  final double[] slack;

  double[][] rows;
  int columns;

  /**
   * By error column, when it was added and from what source. They rise from column to column. They
   * only suggest which columns are alike, and no bound rests on them.
   */
  long[] labels;

  /** Counts the changes, for those who keep figures about the set. */
  int version;

  private double[] scratch = {};

  Zonotope(int states, double[] inputMiddle, double[] inputRadius, int columns) {
    this.states = states;
    this.inputMiddle = inputMiddle.clone();
    this.inputRadius = inputRadius.clone();
    this.columns = columns;
    centre = new double[states];
    slack = new double[states];
    rows = new double[states][columns + states];
    labels = new long[columns + states];
  }

  /** The states that these forms give for every choice of the inputs. */
  public static Zonotope of(List<Span> inputs, List<LinearForm> states) {
    double[] middles = inputs.stream().mapToDouble(Span::middle).toArray();
    double[] radii = inputs.stream().mapToDouble(span -> span.radius() + Rounding.FLOOR).toArray();
    return new Zonotope(0, middles, radii, inputs.size() + 1).map(states);
  }

  public int inputs() {
    return inputMiddle.length;
  }

  /** The number of columns that are not errors. */
  int kept() {
    return inputs() + 1;
  }

  public Span input(int index) {
    return Span.around(inputMiddle[index], inputRadius[index]);
  }

  /** The set whose states are these forms of this set's. */
  public Zonotope map(List<LinearForm> forms) {
    Zonotope image = new Zonotope(forms.size(), inputMiddle, inputRadius, columns);
    System.arraycopy(labels, 0, image.labels, 0, columns);
    double[] errors = new double[forms.size()];
    for (int i = 0; i < errors.length; i++) {
      LinearForm form = forms.get(i);
      image.centre[i] = project(form, image.rows[i]);
      double rounding = looseness(form);
      // Rounding alone is not worth a column.
      errors[i] = form.error() > 16 * rounding ? form.error() : 0;
      image.slack[i] = rounding + (form.error() - errors[i]);
    }
    image.addBox(errors);
    return image;
  }

  /** Every value that the form takes on this set. */
  public Span range(LinearForm form) {
    double middle = project(form, scratch());
    double spread = Matrices.sumOfMagnitudes(scratch, 0, columns);
    return Span.around(middle, spread + looseness(form) + form.error());
  }

  /** Every value that the form takes where the inputs have these values. */
  public Span rangeAt(LinearForm form, double[] inputs) {
    double middle = project(form, scratch());
    for (int i = 0; i < inputs(); i++) {
      middle += scratch[i] * (inputs[i] - inputMiddle[i]) / inputRadius[i];
    }
    double spread = Matrices.sumOfMagnitudes(scratch, inputs(), columns);
    return Span.around(middle, spread + looseness(form) + form.error());
  }

  /** How far the form moves as each input goes from its middle to its top. */
  public double[] effects(LinearForm form) {
    double[] effects = new double[inputs()];
    for (int i = 0; i < effects.length; i++) {
      effects[i] = form.onInput(i) * inputRadius[i];
      for (int s = 0; s < form.onStates().length; s++) {
        effects[i] += form.onState(s) * rows[s][i];
      }
    }
    return effects;
  }

  /**
   * Cuts away much of the part in which the form is below 0. However favourable the other symbols
   * are, each input must stay near enough to its own favourable end. The errors could be cut too,
   * but then a join would find less that its members have in common.
   *
   * @return false if nothing is left, and then the set must not be used
   */
  public boolean keepAtLeastZero(LinearForm form) {
    double room = range(form).high();
    if (room < 0) {
      return false;
    }
    for (int input = 0; input < inputs(); input++) {
      double effect = scratch[input];
      double share = room / (2 * Math.abs(effect)) + Rounding.RELATIVE;
      // The input's new span is rounded outwards, and its symbol follows the rounded span.
      double middle = inputMiddle[input] + Math.copySign(1 - share, effect) * inputRadius[input];
      double radius = share * inputRadius[input] + 2 * Math.ulp(middle);
      if (radius < inputRadius[input]) {
        confine(input, middle, radius);
      }
    }
    return true;
  }

  private void confine(int input, double middle, double radius) {
    double shift = (middle - inputMiddle[input]) / inputRadius[input];
    double scale = radius / inputRadius[input];
    inputMiddle[input] = middle;
    inputRadius[input] = radius;
    for (int i = 0; i < states; i++) {
      slack[i] += Rounding.of(Math.abs(centre[i]) + Math.abs(rows[i][input]) + slack[i]);
      centre[i] += shift * rows[i][input];
      rows[i][input] *= scale;
    }
    version++;
  }

  /** Adds a column for each state whose error is not 0. */
  void addBox(double[] errors) {
    reserve(columns + states);
    long label = nextLabel();
    for (int i = 0; i < states; i++) {
      if (errors[i] != 0) {
        for (double[] row : rows) {
          row[columns] = 0;
        }
        labels[columns] = label + i;
        rows[i][columns++] = errors[i];
      }
    }
    version++;
  }

  /** The label of the first source of the next columns to be added. */
  long nextLabel() {
    return (labels[columns - 1] / SOURCES + 1) * SOURCES;
  }

  static int source(long label) {
    return (int) (label % SOURCES);
  }

  void reserve(int capacity) {
    if (capacity > MOST_COLUMNS) {
      throw new NotEnclosed("the set has too many columns");
    }
    if (rows[0].length < capacity) {
      Arrays.setAll(rows, i -> Arrays.copyOf(rows[i], capacity + 64));
    }
    if (labels.length < capacity) {
      labels = Arrays.copyOf(labels, capacity + 64);
    }
  }

  /** The farthest that a state can be from 0. */
  double magnitude(int state) {
    return Math.abs(centre[state])
        + Matrices.sumOfMagnitudes(rows[state], 0, columns)
        + slack[state];
  }

  /** Overwrites {@code out} with the form's coefficient on each symbol, and gives its centre. */
  private double project(LinearForm form, double[] out) {
    double[] weights = Arrays.copyOf(form.onStates(), states);
    Matrices.combine(weights, rows, columns, out);
    double middle = form.constant();
    for (int i = 0; i < states; i++) {
      middle += weights[i] * centre[i];
    }
    for (int i = 0; i < inputs(); i++) {
      middle += form.onInput(i) * inputMiddle[i];
      out[i] += form.onInput(i) * inputRadius[i];
    }
    return middle;
  }

  /** What the slack and the rounding add to a projection. */
  private double looseness(LinearForm form) {
    double size = Math.abs(form.constant()) + form.error();
    double loose = 0;
    for (int i = 0; i < states; i++) {
      double weight = Math.abs(form.onState(i));
      if (weight != 0) {
        size += weight * magnitude(i);
        loose += weight * slack[i];
      }
    }
    for (int i = 0; i < inputs(); i++) {
      size += Math.abs(form.onInput(i)) * (Math.abs(inputMiddle[i]) + inputRadius[i]);
    }
    return loose + Rounding.of(size);
  }

  private double[] scratch() {
    if (scratch.length < columns) {
      scratch = new double[columns + 64];
    }
    return scratch;
  }
}
