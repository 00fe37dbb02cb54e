package gcas.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Reading in blocks gives what reading row by row does, or else gives nothing. */
class PlainFileTest {
  private static final int[] NUMBER_CELLS = {3, 0};
  private static final int WORD_CELL = 1;
  private static final List<String> SCRAPS =
      List.of(
          "",
          ",",
          ";",
          "\t",
          " ",
          "\n",
          "\r",
          "\"",
          "#",
          "-",
          "+",
          ".",
          "d",
          "e",
          "e999",
          "NaN",
          "\0",
          "é",
          "−",
          "\ntotal,a,b,1\n",
          "\n,,,\n",
          "\n1,a,b,0x1p3\n",
          "\n1,a,b,-0X1p3\n");

  private static StringBuilder table(Random random) {
    String end = random.nextBoolean() ? "\n" : "\r\n";
    StringBuilder text = new StringBuilder(random.nextBoolean() ? "" : "\ufeffTitle" + end);
    text.append("t,mode,note,x").append(end).append("0,roll,1,1");
    for (int row = random.nextInt(30); row > 0; row--) {
      double x = random.nextGaussian() * Math.pow(10, random.nextInt(-9, 9));
      text.append(end + row + (random.nextBoolean() ? ",roll" : ",pull") + ",a né+e,");
      text.append(random.nextInt(9) == 0 ? "" : Double.toString(x));
    }
    return text.append(random.nextBoolean() ? "" : end);
  }

  @Property(tries = 200, seed = "1")
  void aPlainFileIsReadWhereverItsBlocksEnd(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    assertThat(isReadAlike(table(random).toString(), random)).isTrue();
  }

  @Property(tries = 1500, seed = "1")
  void anyOtherIsReadAlikeOrLeftAlone(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder text = table(random);
    int at = random.nextInt(text.indexOf("1,1") + 3, text.length() + 1);
    text.replace(at, at + random.nextInt(3), SCRAPS.get(random.nextInt(SCRAPS.size())));
    isReadAlike(text.append("\n9,pull,,2").toString(), random);
  }

  /** Fails if the two ways differ, and gives whether the file was plain. */
  private static boolean isReadAlike(String text, Random random) throws IOException {
    Path file = Files.writeString(Files.createTempFile("gcas", ".csv"), text);
    Optional<PlainColumns> plain;
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.DELETE_ON_CLOSE)) {
      plain =
          new PlainFile(channel, random.nextInt(1, 300))
              .read(
                  new PlainRows.Wanted(4, NUMBER_CELLS, WORD_CELL),
                  text.contains("Title") ? 2 : 1,
                  99);
    }
    plain.ifPresent(columns -> assertSame(columns, text));
    return plain.isPresent();
  }

  private static void assertSame(PlainColumns columns, String text) {
    try (CsvInput csv = CsvInput.open(new ByteArrayInputStream(text.getBytes(UTF_8)), text)) {
      for (int row = 0; row < columns.words().length; row++) {
        assertThat(csv.next()).as(text).isTrue();
        assertThat(columns.words()[row]).isEqualTo(csv.text(WORD_CELL));
        assertThat(List.of(columns.numbers()[0][row], columns.numbers()[1][row]))
            .containsExactly(csv.numberOrNaN(NUMBER_CELLS[0]), csv.numberOrNaN(NUMBER_CELLS[1]));
      }
      assertThat(csv.next()).as(text).isFalse();
    }
  }
}
