package gcas.reports.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class KitTest {
  @Test
  void usersTextStaysText() {
    String text = "\"><script>";
    String html =
        new Page(text)
            .verdict(true, text, text)
            .facts(text, text)
            .heading(text)
            .paragraph(text)
            .listing(text)
            .table(
                new PageTable(text, "", "", "")
                    .row(text, Cell.code(text), Cell.status(true, text), Cell.link(text, text)))
            .figure(new Chart(text, text, text))
            .html();
    assertThat(html)
        .doesNotContain("<script>", "http:", "https:")
        .contains("&quot;&gt;&lt;script&gt;");
  }

  @Test
  void anSvgIsWellFormedAndKeepsTextAsText(@TempDir Path folder) throws Exception {
    String text = "../</text><script>&\u0001é";
    double[] x = {0, 1};
    Chart chart =
        new Chart(text, text, text)
            .contours("ft", text, x, x, new double[][] {x, x})
            .line(text, x, x);
    new Page("").figure(chart).writeCharts(ChartFormat.SVG, folder::resolve);

    DocumentBuilderFactory parser = DocumentBuilderFactory.newInstance();
    parser.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    Document svg = parser.newDocumentBuilder().parse(folder.resolve("01-text-script.svg").toFile());
    assertThat(svg.getElementsByTagName("script").getLength()).isZero();
    assertThat(svg.getElementsByTagName("text").item(0).getTextContent())
        .isEqualTo("../</text><script>& é");
    assertThat(((Element) svg.getElementsByTagName("image").item(0)).getAttribute("xlink:href"))
        .startsWith("data:image/png;base64,iVBOR");
  }

  @Test
  void aSpikeInAMillionSamplesIsDrawn() throws IOException {
    double[] x = new double[1_000_000];
    double[] y = new double[x.length];
    Arrays.setAll(x, i -> i);
    y[123_457] = 10;
    assertThat(Thinning.ofLines(1500, y)).contains(123_457).hasSizeLessThan(7000);

    BufferedImage image = draw(new Chart("", "", "").line("", x, y).yRange(0, 10));
    int[] middleRow =
        image.getRGB(0, image.getHeight() / 2, image.getWidth(), 1, null, 0, image.getWidth());
    assertThat(middleRow).contains(Palette.series(0).getRGB());
  }

  @Test
  void anOutlierInADenseScatterIsKept() {
    double[] x = new Random(1).doubles(200_000).toArray();
    double[] y = new Random(2).doubles(200_000).toArray();
    y[150_000] = 3;
    assertThat(Thinning.ofPoints(x, false, y, false)).contains(150_000).hasSizeLessThan(20_000);
  }

  @Test
  void awkwardValuesAreDrawnAsGaps() throws IOException {
    double[][] awkward = {
      {}, {0}, {5, 5}, {1e-300, 1e20}, {Double.NaN, -1, Double.POSITIVE_INFINITY, 1e30}
    };
    for (double[] v : awkward) {
      Chart chart =
          new Chart("a", "b", "c")
              .line("a", v, v)
              .band("b", v, v, v)
              .points("c", v, v)
              .histogram("d", v, 3);
      assertThat(draw(chart).getWidth()).isEqualTo(600);
      assertThat(draw(chart.logY()).getWidth()).isEqualTo(600);
      assertThat(draw(chart.logX()).getWidth()).isEqualTo(600);
    }
  }

  @Test
  void histogramsCountEveryValue() {
    Chart chart = new Chart("", "", "").histogram("", new double[] {0, 1, 3, 4, 4, Double.NaN}, 2);
    Layer.Bars bars = (Layer.Bars) chart.layers.get(0);
    assertThat(bars.edges()).containsExactly(0, 2, 4);
    assertThat(bars.heights()).containsExactly(2, 3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "0;0",
        "525.30534;525.3",
        "-0.055984;-0.05598",
        "123456.7;123,457",
        "1.46e-8;1.46e-8",
        "1e15;1e15",
        "NaN;NaN"
      })
  void numbersAreEasyToRead(double value, String text) {
    assertThat(Format.number(value)).isEqualTo(text);
  }

  @Property(seed = "1", tries = 500)
  void digitsAreGroupedAsJavaGroupsThem(
      @ForAll int scaled, @ForAll @IntRange(min = -2, max = 4) int places) {
    BigDecimal value = BigDecimal.valueOf(scaled, places).stripTrailingZeros();
    String pattern = "%,." + Math.max(0, value.scale()) + "f";
    assertThat(Format.number(value.doubleValue(), 12))
        .isEqualTo(String.format(Locale.ROOT, pattern, value));
  }

  @Property(seed = "1", tries = 500)
  void decimalsAgreeWithBigDecimal(@ForAll int scaled, @ForAll @IntRange(max = 8) int places) {
    BigDecimal value = BigDecimal.valueOf(scaled, places);
    assertThat(Format.decimals(value.doubleValue(), places))
        .isEqualTo(value.stripTrailingZeros().toPlainString());
  }

  @Test
  void aLonePointIsDrawnAndThousandsOfMarksLeaveTheMiddleClear() throws IOException {
    double[] middle = {0.5};
    double[] marks = new Random(1).doubles(5000).toArray();
    Chart chart = new Chart("", "", "").xRange(0, 1).yRange(0, 1).alerts("", marks);
    assertThat(colouredPixelsAcrossTheMiddle(chart)).isZero();
    assertThat(colouredPixelsAcrossTheMiddle(chart.points("", middle, middle)))
        .isBetween(50L, 110L);
  }

  private static long colouredPixelsAcrossTheMiddle(Chart chart) throws IOException {
    BufferedImage image = draw(chart);
    int width = image.getWidth();
    return Arrays.stream(image.getRGB(0, 150, width, 200, null, 0, width))
        .mapToObj(Color::new)
        .filter(colour -> Math.abs(colour.getRed() - colour.getGreen()) > 30)
        .count();
  }

  private static BufferedImage draw(Chart chart) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(new Drawing(chart, 300).png()));
  }
}
