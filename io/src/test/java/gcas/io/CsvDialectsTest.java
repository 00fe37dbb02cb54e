package gcas.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

/** A table saved with any mixture of the habits of spreadsheets, MATLAB, pandas and editors. */
class CsvDialectsTest {
  private record Dialect(
      String separator,
      boolean decimalComma,
      boolean quotesAll,
      boolean rowIndex,
      String padding,
      String lineEnd,
      String title,
      String missing) {
    static Dialect any(Random random) {
      String separator = pick(random, ",", ";", "\t");
      return new Dialect(
          separator,
          !separator.equals(",") && random.nextBoolean(),
          random.nextBoolean(),
          random.nextBoolean(),
          pick(random, "", " "),
          pick(random, "", separator) + pick(random, "\n", "\r\n", "\r", "\n\n"),
          pick(random, "", "Flight test\n", "# a note\n", "sep=" + separator + "\n"),
          pick(random, "", "NaN", "NA", "#N/A"));
    }

    String line(String index, List<String> cells) {
      return (rowIndex ? index + separator : "")
          + cells.stream()
              .map(cell -> quotesAll ? '"' + cell + '"' : padding + cell)
              .collect(Collectors.joining(separator))
          + lineEnd;
    }

    String number(double value, Random random) {
      if (Double.isNaN(value)) {
        return missing;
      }
      String text =
          pick(
              random,
              Double.toString(value),
              new BigDecimal(value).toPlainString(),
              String.format(Locale.ROOT, "%.18e", value),
              String.format(Locale.ROOT, "%+.17E", value));
      return decimalComma ? text.replace('.', ',') : text;
    }
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  @Property(tries = 500, seed = "1")
  void everyDialectGivesTheSameNumbers(@ForAll long seed) {
    Random random = new Random(seed);
    Dialect dialect = Dialect.any(random);
    List<String> names = List.of("a", "b_ft", "c", "d").subList(0, random.nextInt(2, 5));
    StringBuilder text = new StringBuilder(dialect.title + dialect.line("", names));
    List<Double> written = new ArrayList<>();
    for (int row = random.nextInt(1, 5); row > 0; row--) {
      List<String> cells = new ArrayList<>();
      for (int column = 0; column < names.size(); column++) {
        double value =
            column > 0 && random.nextInt(4) == 0
                ? Double.NaN
                : random.nextGaussian() * Math.pow(10, random.nextInt(-8, 9));
        written.add(value);
        cells.add(dialect.number(value, random));
      }
      text.append(dialect.line(Integer.toString(row), cells));
    }
    Charset charset = List.of(UTF_8, UTF_16LE, UTF_16BE).get(random.nextInt(3));
    String mark = charset.equals(UTF_8) && random.nextBoolean() ? "" : "\ufeff";

    List<Double> read = new ArrayList<>();
    try (CsvInput csv = open((mark + text).getBytes(charset))) {
      List<Integer> columns = names.stream().map(csv::column).toList();
      while (csv.next()) {
        columns.forEach(column -> read.add(csv.numberOrNaN(column)));
      }
    }
    assertThat(read).as(text.toString()).isEqualTo(written);
  }

  @Property(tries = 1000, seed = "1")
  void textThatWeWriteIsOneCellAndNoFormula(
      @ForAll
          @StringLength(max = 8)
          @Chars({'=', '+', '-', '@', ',', ';', '\t', '"', '\n', '\r', '#', 'é', ' '})
          String text) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CsvWriter writer = new CsvWriter(out);
    writer.row(List.of("run", "note", "x"));
    writer.integer(0).text("first").number(0.5).endRow();
    writer.integer(1).text(text).number(2.5).endRow();
    writer.flush();
    try (CsvInput csv = open(out.toByteArray())) {
      csv.next();
      assertThat(csv.next()).isTrue();
      assertThat(csv.text(1)).doesNotMatch("(?s)[-=+@].*");
      assertThat(csv.text(1).replace("'", "").trim()).isEqualTo(text.trim());
      assertThat(csv.number(2)).isEqualTo(2.5);
    }
  }

  private static CsvInput open(byte[] bytes) {
    return CsvInput.open(new ByteArrayInputStream(bytes), "a.csv");
  }
}
