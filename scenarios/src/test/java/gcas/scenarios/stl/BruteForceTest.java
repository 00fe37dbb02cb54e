package gcas.scenarios.stl;

import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;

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
