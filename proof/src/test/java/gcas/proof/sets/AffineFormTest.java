package gcas.proof.sets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AffineFormTest {
  private static final int SYMBOLS = 3;
  private static final double[] FACTORS = {0.3, -1, 2, 0.5, -4, 1.5};

  private record Operation(
      String name, BinaryOperator<AffineForm> enclosed, DoubleBinaryOperator exact) {}

  /** |x| |y| on the grid -1, 0, 1, which is that function everywhere. */
  private static final Bilinear MAGNITUDES =
      new Bilinear(
          new double[] {-1, 0, 1},
          new double[] {-1, 0, 1},
          new double[][] {{1, 0, 1}, {0, 0, 0}, {1, 0, 1}});

  private static final List<Operation> OPERATIONS =
      List.of(
          new Operation("sum", (x, y) -> x.plus(-3, y).plus(2), (x, y) -> x - 3 * y + 2),
          new Operation("product", AffineForm::times, (x, y) -> x * y),
          new Operation("chain", (x, y) -> x.square().times(y.times(x)), (x, y) -> x * x * y * x),
          new Operation("reciprocal", (x, y) -> x.plus(3.5).reciprocal(), (x, y) -> 1 / (x + 3.5)),
          new Operation("power", (x, y) -> x.plus(4).power(4.14), (x, y) -> Math.pow(x + 4, 4.14)),
          new Operation("root", (x, y) -> x.plus(4).power(-0.5), (x, y) -> Math.pow(x + 4, -0.5)),
          new Operation("sin", (x, y) -> x.times(2).turn().sin(), (x, y) -> Math.sin(2 * x)),
          new Operation("cos", (x, y) -> x.times(2).turn().cos(), (x, y) -> Math.cos(2 * x)),
          new Operation("tan", (x, y) -> x.times(0.5).tan(), (x, y) -> Math.tan(x / 2)),
          new Operation(
              "polynomial",
              (x, y) -> x.polynomial(FACTORS),
              (x, y) -> 0.3 + x * (-1 + x * (2 + x * (0.5 + x * (-4 + x * 1.5))))),
          new Operation(
              "clamp",
              (x, y) -> Polyline.clamp(-0.5, 0.25).at(x),
              (x, y) -> Math.min(Math.max(x, -0.5), 0.25)),
          new Operation("table", MAGNITUDES::at, (x, y) -> Math.abs(x * y)),
          new Operation("either", AffineForm::or, (x, y) -> x > 0 ? x : y));

  @Property(tries = 300, seed = "16")
  void everyResultHoldsTheTrueValueAtTheSameSymbols(@ForAll long seed) {
    Random random = new Random(seed);
    Symbols symbols = new Symbols(SYMBOLS);
    double width = 0.5 * Math.pow(10, -3 * random.nextDouble() * random.nextDouble());
    for (Operation operation : OPERATIONS) {
      symbols.clear();
      AffineForm x = randomForm(symbols, random, width);
      AffineForm y = randomForm(symbols, random, width);
      AffineForm result = operation.enclosed().apply(x, y);
      for (int trial = 0; trial < 20; trial++) {
        // Two in three lie at an end, where the errors are greatest.
        double[] at =
            random.doubles(SYMBOLS, -3, 3).map(e -> Math.max(-1, Math.min(1, e))).toArray();
        double exact = operation.exact().applyAsDouble(value(x, at), value(y, at));
        assertThat(Math.abs(exact - value(result, at)))
            .as(operation.name())
            .isLessThanOrEqualTo(result.error);
      }
    }
  }

  @Property(tries = 200, seed = "16")
  void roundingIsEnclosedWhereItIsAllThatIsLeft(@ForAll long seed) {
    Random random = new Random(seed);
    double a = 1e8 * random.nextGaussian();
    double b = random.nextGaussian();
    Symbols symbols = new Symbols(1);
    AffineForm result = symbols.form(a, 0).plus(b).times(symbols.form(b, 0)).plus(-a * b);
    BigDecimal exact =
        new BigDecimal(a)
            .add(new BigDecimal(b))
            .multiply(new BigDecimal(b))
            .add(new BigDecimal(-a * b));
    assertThat(exact).isBetween(new BigDecimal(result.low()), new BigDecimal(result.high()));
  }

  @Example
  void whatIsSharedCancels() {
    AffineForm x = new Symbols(1).form(3, 1);
    AffineForm square = x.times(x);
    assertThat(x.minus(x).radius()).isLessThan(1e-10);
    assertThat(square.high()).isBetween(16.0, 16.000001);
    assertThat(square.low()).isBetween(2.999999, 3.0);
    assertThat(square.minus(square).radius()).isGreaterThan(0.99);
    AffineForm named = square.named();
    assertThat(named.minus(named).radius()).isLessThan(1e-9);
  }

  @Example
  void singularitiesAreNotEnclosed() {
    Symbols symbols = new Symbols(1);
    assertThatThrownBy(() -> symbols.form(1, 1.5).reciprocal()).isInstanceOf(NotEnclosed.class);
    assertThatThrownBy(() -> symbols.form(1.5, 0.1).tan()).isInstanceOf(NotEnclosed.class);
    assertThatThrownBy(() -> symbols.form(Double.NaN, 1).power(2)).isInstanceOf(NotEnclosed.class);
  }

  private static AffineForm randomForm(Symbols symbols, Random random, double width) {
    return symbols.form(
        random.nextDouble(-1.4, 1.4), random.doubles(SYMBOLS, -width, width).toArray());
  }

  private static double value(AffineForm form, double[] at) {
    double value = form.centre();
    for (int i = 0; i < at.length; i++) {
      value += form.coefficient(i) * at[i];
    }
    return value;
  }
}
