package gcas.scenarios.stl;

import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random formulas over unevenly spaced rows, against the definitions written out. */
class BruteForceTest {
  private final Evaluator reused = new Evaluator();

  private record Case(String text, double[] robustness) {}

  @Property(seed = "1", tries = 2000)
  void everyRowMatchesTheDefinition(@ForAll long seed) {
    Random random = new Random(seed);
    Table table = table(random);
    Case expected = formula(random, table, 3);
    Requirement requirement = Requirement.parse(expected.text(), Table.WORDS);
    int from = random.nextInt(table.rows());
    int to = random.nextInt(from, table.rows()) + 1;

    double[] actual = reused.values(requirement.formula(), Scope.TO_THE_END, table, from, to);

    for (int i = from; i < to; i++) {
      assertThat(actual[i] + 0.0)
          .as("%s, row %d", expected.text(), i)
          .isEqualTo(expected.robustness()[i] + 0.0);
    }
    assertThat(requirement.check(table).status())
        .isIn(expected.robustness()[0] > 0 ? Status.PASSED : Status.FAILED, Status.UNDECIDED);
  }

  @Property(seed = "2", tries = 1500)
  void noErrorWithinToleranceFlipsAVerdictCalledSafe(@ForAll long seed) {
    Random random = new Random(seed);
    Table table = table(random);
    List<String> terms =
        List.of(
            "nz",
            "3*nz-p",
            "nz*p",
            "p/nz",
            "nz^2-1",
            "nz^-2-1",
            "sqrt(abs(p))-nz",
            "exp(p)-2",
            "max(p,nz)/0.5");
    String term = "(" + terms.get(random.nextInt(terms.size())) + ") >";
    Requirement requirement =
        Requirement.parse(formula(random, table, 2).text().replace("nz >", term), Table.WORDS);
    double robustness = reused.robustness(requirement, table);

    boolean couldFlip =
        reused.couldFlip(requirement, table, robustness, Map.of("nz", 0.3, "p", 0.1)::get);

    for (int trial = 0; trial < 20 && !couldFlip; trial++) {
      Map<String, double[]> columns =
          Map.of(
              "nz",
              shaken(table.column("nz"), 0.3, random),
              "p",
              shaken(table.column("p"), 0.1, random));
      double moved =
          reused.robustness(requirement, new Table(table.times(), columns, table.modes()));
      assertThat(moved > 0).as(requirement.text()).isEqualTo(robustness > 0);
    }
  }

  /** Each continuation of the rows is evaluated by the definitions, and must lie within bounds. */
  @Property(seed = "3", tries = 3000)
  void aVerdictOnSomeRowsStandsWhateverFollowsThem(@ForAll long seed) {
    Random random = new Random(seed);
    Table whole = table(random);
    long shape = random.nextLong();
    String text = formula(new Random(shape), whole, 3).text();
    int rows = random.nextInt(whole.rows()) + 1;
    // Only in a trace that was cut short does a window with no end reach past the last row.
    Start start = new Start(whole, rows, text.contains("Infinity") || random.nextBoolean());
    Requirement requirement = Requirement.parse(text, Table.WORDS);

    Robustness bounds = reused.evaluate(requirement, start);

    assertThat(bounds.value()).as(text).isBetween(bounds.lowest(), bounds.highest());
    assertThat(requirement.check(start).reason().isEmpty())
        .isEqualTo(bounds.status() == Status.PASSED);
    for (int trial = 0; trial < 8; trial++) {
      double value = formula(new Random(shape), continued(start, random), 3).robustness()[0];
      assertThat(Math.max(-Requirement.OUTRIGHT, Math.min(Requirement.OUTRIGHT, value)) + 0.0)
          .as("%s after %d rows", text, rows)
          .isBetween(bounds.lowest(), bounds.highest());
    }
  }

  @Property(seed = "4", tries = 1500)
  void thePartsOfARequirementGiveItsVerdictAndRobustness(@ForAll long seed) {
    Random random = new Random(seed);
    Table table = table(random);
    Trace trace = new Start(table, table.rows(), random.nextBoolean());
    Requirement whole = Requirement.parse(formula(random, table, 3).text(), Table.WORDS);
    Status verdict = Status.PASSED;
    double least = POSITIVE_INFINITY;
    for (Requirement part : whole.parts()) {
      assertThat(Requirement.parse(part.text(), Table.WORDS)).isEqualTo(part);
      verdict = verdict.and(part.check(trace).status());
      least = Math.min(least, part.check(trace).robustness());
    }
    assertThat(least).as(whole.text()).isEqualTo(whole.check(trace).robustness());
    assertThat(verdict).as(whole.text()).isEqualTo(whole.check(trace).status());
  }

  /** The first rows of a table. */
  private record Start(Table whole, int rows, boolean isCutShort) implements Trace {
    @Override
    public double[] times() {
      return whole.times();
    }

    @Override
    public double[] column(String name) {
      return whole.column(name);
    }

    @Override
    public String mode(int row) {
      return whole.mode(row);
    }
  }

  private static Table continued(Start start, Random random) {
    int rows = start.rows() + random.nextInt(12);
    double[] times = Arrays.copyOf(start.times(), rows);
    double[] nz = Arrays.copyOf(start.column("nz"), rows);
    double[] p = Arrays.copyOf(start.column("p"), rows);
    List<String> modes = new ArrayList<>(start.whole().modes().subList(0, start.rows()));
    for (int row = start.rows(); row < rows; row++) {
      times[row] = times[row - 1] + random.nextInt(1, 5) / 4.0;
      nz[row] = random.nextDouble(-9, 9);
      p[row] = random.nextDouble(-2, 2);
      modes.add(random.nextBoolean() ? "roll" : "pull");
    }
    return new Table(times, Map.of("nz", nz, "p", p), modes);
  }

  private static double[] shaken(double[] values, double tolerance, Random random) {
    return Arrays.stream(values).map(v -> v + tolerance * random.nextInt(-1, 2)).toArray();
  }

  private static Table table(Random random) {
    int rows = random.nextInt(1, 25);
    double[] times = random.ints(rows, 0, 40).sorted().mapToDouble(i -> i / 4.0).toArray();
    return new Table(
        times,
        Map.of(
            "nz",
            random.doubles(rows, -2, 2).toArray(),
            "p",
            random.doubles(rows, -2, 2).toArray()),
        random.ints(rows, 0, 2).mapToObj(i -> i == 0 ? "roll" : "pull").toList());
  }

  private static Case formula(Random random, Table table, int depth) {
    int rows = table.rows();
    if (depth == 0) {
      return switch (random.nextInt(5)) {
        case 0 ->
            each(
                rows,
                "mode == pull",
                i -> (table.mode(i).equals("pull") ? 1 : -1) * POSITIVE_INFINITY);
        case 1, 2 -> each(rows, "abs(p) < 1", i -> 1 - Math.abs(table.column("p")[i]));
        default -> each(rows, "nz > 0", i -> table.column("nz")[i]);
      };
    }
    Case left = formula(random, table, depth - 1);
    Case right = formula(random, table, random.nextInt(depth));
    double[] a = left.robustness();
    double[] b = right.robustness();
    double near = random.nextInt(6) / 2.0;
    double far = random.nextInt(5) == 0 ? POSITIVE_INFINITY : near + random.nextInt(12) / 4.0;
    boolean open = far > near && random.nextInt(4) == 0;
    String window = (open ? "(" : "[") + near + "," + far + (open ? ")" : "]");
    int way = random.nextBoolean() ? 1 : -1;
    IntFunction<IntStream> inWindow =
        i ->
            IntStream.range(way > 0 ? i : 0, way > 0 ? rows : i + 1)
                .filter(
                    j -> {
                      double gap = Math.abs(table.times()[j] - table.times()[i]);
                      return open ? near < gap && gap < far : near <= gap && gap <= far;
                    });
    String l = left.text();
    String r = right.text();
    return switch (random.nextInt(10)) {
      case 0 -> each(rows, "not " + l, i -> -a[i]);
      case 1 -> each(rows, l + " and " + r, i -> Math.min(a[i], b[i]));
      case 2 -> each(rows, l + " or " + r, i -> Math.max(a[i], b[i]));
      case 3 -> each(rows, l + " -> " + r, i -> Math.max(-a[i], b[i]));
      case 4 ->
          each(
              rows,
              (way > 0 ? "X" : "Y") + l,
              i -> i + way < 0 || i + way >= rows ? POSITIVE_INFINITY : a[i + way]);
      case 5, 6 ->
          each(rows, (way > 0 ? "G" : "H") + window + l, i -> least(inWindow.apply(i), j -> a[j]));
      case 7 ->
          each(
              rows, (way > 0 ? "F" : "O") + window + l, i -> -least(inWindow.apply(i), j -> -a[j]));
      default ->
          each(
              rows,
              l + (way > 0 ? " U" : " S") + window + r,
              i ->
                  -least(inWindow.apply(i), j -> -Math.min(b[j], least(between(i, j), k -> a[k]))));
    };
  }

  /** The rows from one to another, with the first and without the last. */
  private static IntStream between(int from, int to) {
    return from <= to ? IntStream.range(from, to) : IntStream.rangeClosed(to + 1, from);
  }

  private static double least(IntStream rows, IntToDoubleFunction value) {
    return rows.mapToDouble(value).min().orElse(POSITIVE_INFINITY);
  }

  private static Case each(int rows, String text, IntToDoubleFunction value) {
    return new Case("(" + text + ")", IntStream.range(0, rows).mapToDouble(value).toArray());
  }
}
