package gcas.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvInputTest {
  private static CsvInput open(String text) {
    return CsvInput.open(new ByteArrayInputStream(text.getBytes(UTF_8)), "a.csv");
  }

  private static List<Double> altitudes(CsvInput csv) {
    List<Double> values = new ArrayList<>();
    int alt = csv.column("alt");
    while (csv.next()) {
      values.add(csv.number(alt));
    }
    return values;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "t,mode,alt\n0,a,1.5\n1,b,-2\n",
        "\ufeffT,Mode,ALT\r\n0,a,1.5\r\n1,b,-2",
        "t,mode,alt\r0,a,1.5\r1,b,-2\r",
        "t;mode;alt\n0,0;a;1,5\n1,0;b;-2\n",
        "sep=;\nt;mode;alt\n0;a;1.5\n1;b;-2\n",
        "t\tmode\talt\n0\ta\t1,5\n1\tb\t−2\n",
        "t,mode,alt\n0,a,\"1,5\"\n1,b,-2\n",
        "\"t\", \"mode\", \"alt\"\n 0 , a , 1.5 \n1, b, \"-2\"\n",
        "Flight 7, \"day 2\n\nRate,30\nPilot,none\n,,\nt,mode,alt\n\n0,a,1.5\n,,\n  \n1,b,-2\n\n",
        "Title;;\nt;mode;alt;\n0;a;1,5;\n;;;\n1;b;-2;\n",
        "# a, b, c, d, e\nt,mode,alt\n# note\n0,a,1.5\n#0.5,a,7\n1,b,-2\n",
        "# made by numpy\n# alt,t\n1.5e0,0\n-2,1\n",
        ",t,alt\n0,0,1.5\n1,1,-2\n",
        "Aircraft,F-16\nt,alt\n0,1.5\n1,-2\n",
        "case,note,alt\nfirst,x,1.5\n#2,y,-2\n",
        "t;alt\n0;1.500\n0.5;-2\n",
        "t,alt\r\n0.0E+00,1.5E+00\r\n1.0E+03,-2.\r\n",
        "alt,t\n1.5,NaN\n-2,1\n",
        "note,alt\na,1.5\n7,-2\n",
        "t,alt,note\n0,1.5,\"two\nlines\"\n1,-2,5\" pipe\n",
        "note,alt,t\n\"two\nlines\",1.5,0\nb,-2,1\n",
        "\"Time\r\n(s)\";alt;\"a \"\"b\"\"\r\nc\"\r\n0;1,5;3\r\n1;-2;3\r\n",
        "t,alt,note\n-,-,\n0,1.5,a\n1,-2,b\n",
        "alt\n1.5\n-2\n",
        "alt\n1,5\n-2\n"
      })
  void readsFilesAsPeopleSaveThem(String text) {
    assertThat(altitudes(open(text))).containsExactly(1.5, -2.0);
  }

  @Test
  void readsUtf16WithAByteOrderMark() {
    byte[] bytes = "\ufefft\talt\r\n0\t1.5\r\n".getBytes(UTF_16LE);
    assertThat(altitudes(CsvInput.open(new ByteArrayInputStream(bytes), "a"))).containsExactly(1.5);
  }

  @Test
  void readsALookupTableWhoseHeaderIsNumbers() {
    CsvInput csv = open("Thrust\nmach/alt_ft;0;0,5;1\n0,2;1;2;3\n");
    assertThat(csv.headerNumber(2)).isEqualTo(0.5);
    assertThat(csv.next()).isTrue();
    assertThat(csv.number(0)).isEqualTo(0.2);
    assertThat(csv.line()).isEqualTo(3);
  }

  @Test
  void joinsARowOfUnitsToTheHeader() {
    CsvInput csv = open("t,alt,n\n[s],m,\n0,1,2\n");
    assertThat(csv.header()).containsExactly("t (s)", "alt (m)", "n");
    assertThat(csv.next()).isTrue();
    assertThat(csv.line()).isEqualTo(3);
  }

  @Test
  void aWrappedHeadingIsOneLineAndAUnitIsNotSaidTwice() {
    CsvInput csv = open("\"Alt\n(m)\",vt_ft_s\n-,ft/s\n1,2\n");
    assertThat(csv.header()).containsExactly("Alt (m)", "vt_ft_s");
    assertThat(csv.next()).isTrue();
    assertThat(csv.line()).isEqualTo(4);
  }

  @Test
  void dressedNumbersAreToldFromNotes() {
    CsvInput csv =
        open(
            "a;b\n0;1\n0;(1.5)\n0;2-\n0;1,200.5\n0;5 ft/s\n0;9°\n1;2024-05-01\n1;01.05.2024\n1;12:00\n1;3a\n1;run 5\n");
    while (csv.next()) {
      assertThat(csv.isMeantAsNumber(1)).as(csv.text(1)).isEqualTo(csv.number(0) == 0);
    }
  }

  @Test
  void trueAndFalseAreOneAndZero() {
    assertThat(altitudes(open("t,alt\n0,True\n1,FALSE\n"))).containsExactly(1.0, 0.0);
  }

  @Test
  void textInAWindowsCodePageIsRefusedOnlyWhereItIsUsed() {
    byte[] bytes = "alt,pilot\n1,Müller\n".getBytes(ISO_8859_1);
    CsvInput csv = CsvInput.open(new ByteArrayInputStream(bytes), "a.csv");
    csv.next();
    assertThat(csv.number(0)).isEqualTo(1);
    assertThatThrownBy(() -> csv.text(1)).hasMessageContainingAll("a.csv:2", "as UTF-8");
  }

  @Test
  void aHeaderAloneHasNoRows() {
    assertThat(altitudes(open("t,alt"))).isEmpty();
  }

  @Test
  void missingValuesAndCutRowsCanBeNaN() {
    CsvInput csv = open("t,a,b\n0,,NaN\n1,2");
    csv.blankCutRows();
    for (int row = 0; row < 2; row++) {
      assertThat(csv.next()).isTrue();
      assertThat(csv.numberOrNaN(1)).isNaN();
      assertThat(csv.numberOrNaN(2)).isNaN();
    }
  }

  @Test
  void refusalsNameTheLineAndTheCause() {
    assertRefused("", "a.csv: it is empty");
    assertRefused("1,2\n3,4\n", "a.csv: line 1 holds numbers");
    assertRefused("PK\3\4\0\0", "a.csv: this is not text");
    assertRefused("t,alts\n0,1\n", "a.csv:1: no column is named 'alt'; the nearest is 'alts'");
    assertRefused("alt,Alt\n0,1\n", "a.csv:1: two columns");
    assertRefused("t,alt\n0,1\n\n1,12d\n", "a.csv:4: '12d' in column 'alt' is not a number");
    assertRefused("t,alt\n0,1\n1,\n", "a.csv:3: column 'alt' is empty");
    assertRefused("t,alt\n0,1e999\n", "a.csv:2: '1e999' in column 'alt' is too large");
    assertRefused("t,alt\n0,\"4,040\"\n", "a.csv:2: '4,040' in column 'alt' may have");
    assertRefused("t;alt\n0;0,5\n1;4.040\n", "a.csv:3: '4.040' in column 'alt' does not have");
    assertRefused("t;alt\n0;1.200\n1;950\n", "a.csv:2: '1.200' may have a decimal point or");
    assertRefused("t\talt\n0,5\t1.200\n", "a.csv:2: '1.200' in column 'alt' does not have");
    assertRefused("alt,note\n1,\"oops\n2,b\n3,c\n", "a.csv:2: a quote opened here takes in");
    assertRefused("t,note,alt\n0,a,1\n1,\",2\n2,\",3\n", "a.csv:3: a quote opened here takes in");
    assertRefused("case,alt\na,1\nb,2\nTotal,3\n", "a.csv:4: the row 'Total' looks like a sum");
    assertRefused("# t alt\n  0.0e+00  -1.5e+00\n", "a.csv: line 2 has spaces or bars");
    assertRefused("t,alt\n0,1,5\n", "a.csv:2: the row has 3 cells, but the header on line 1 has 2");
    assertRefused("t,alt\n0,1\n1\n", "a.csv:3: the row has 1 cell,");
    assertRefused("t,alt\n0,1\n" + "1,".repeat(20_000), "a.csv:3: a row has more than");
    assertRefused("x".repeat(3_000_000), "a.csv: a row has more than");
    assertThatThrownBy(() -> CsvInput.open(Path.of("absent.csv")))
        .hasMessage("absent.csv: cannot be read: no such file");
  }

  private static void assertRefused(String text, String message) {
    assertThatThrownBy(() -> altitudes(open(text)))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(message);
  }

  @Property(tries = 3000, seed = "1")
  void onlyDecimalsAreNumbers(
      @ForAll @StringLength(max = 6) @Chars({'0', '1', '.', '-', 'e', 'x', 'p', 'd', '_'})
          String text) {
    boolean decimal = text.matches("-?(\\d+\\.?\\d*|\\.\\d+)(e-?\\d+)?");
    assertThat((Double) Numbers.parse(text))
        .isEqualTo((Double) (decimal ? Double.parseDouble(text) : Double.NaN));
  }

  /** Reading ahead would block for ever; the timeout only turns that into a failure. */
  @Test
  @Timeout(120)
  void answersEachRowOfAStreamBeforeTheNextIsSent() throws IOException {
    PipedOutputStream sender = new PipedOutputStream();
    PipedInputStream received = new PipedInputStream(sender);
    sender.write("t,alt\r\n0,10\r\n".getBytes(UTF_8));
    try (CsvInput csv = CsvInput.open(received, "standard input")) {
      for (int alt = 10; alt < 13; alt++) {
        assertThat(csv.next()).isTrue();
        assertThat(csv.number(1)).isEqualTo(alt);
        sender.write(("1," + (alt + 1) + "\n").getBytes(UTF_8));
      }
    }
  }

  @Property(tries = 3000, seed = "1")
  void anyTextIsReadOrRefusedInOneLine(
      @ForAll
          @StringLength(max = 30)
          @Chars({',', ';', '\t', '"', '\n', '\r', '#', '1', '.', 'a', ' ', '-'})
          String text) {
    try (CsvInput csv = open(text)) {
      while (csv.next()) {
        csv.numberOrNaN(csv.header().size() - 1);
      }
    } catch (BadInputException e) {
      assertThat(e.getMessage()).startsWith("a.csv").doesNotContain("\n");
    }
  }
}
