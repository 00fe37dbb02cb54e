package gcas.reports.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.reports.FlightReport;
import gcas.reports.kit.Chart;
import gcas.reports.kit.ChartFormat;
import gcas.reports.kit.Page;
import gcas.scenarios.ScenarioRun;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Uses the pages as a reader would, in a headless browser with no graphics card. */
abstract class PagesInBrowser {
  static RemoteWebDriver browser;

  @TempDir Path folder;

  @AfterAll
  static void stopTheBrowser() {
    if (browser != null) {
      browser.quit();
      browser = null;
    }
  }

  /** Sets the size of the page, in CSS pixels. */
  abstract void resize(int width, int height);

  @Test
  void pointingAtAChartGivesEachLinesValueAtThatTime() {
    open(Runs.DIVE, "");
    WebElement plot = browser.findElement(By.cssSelector("img[alt^=Control] + .plot"));
    browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", plot);
    new Actions(browser).moveToElement(plot, -plot.getRect().width / 4, 0).perform();
    Map<String, String> shown = readout();
    int row = (int) Math.round(30 * Double.parseDouble(shown.get("time (s)")));
    assertThat(row).isBetween(111, 114);
    assertThat(shown).containsEntry("during", "pull");
    for (Signal surface : List.of(Signal.ELEVATOR, Signal.AILERON, Signal.RUDDER)) {
      assertThat(Double.parseDouble(shown.get(surface.label())))
          .isCloseTo(Runs.DIVE.flight().value(surface, row), within(1e-3));
    }
  }

  @Test
  void aCampaignsPointNamesItsFlightAndHowToFlyItAgain() {
    double[] place = {1, 2, 3};
    String hostile = "<b>\"it's\"</b>";
    Chart chart =
        new Chart("", "x", "y")
            .flights(
                hostile,
                place,
                place,
                new double[] {7, 123_456_789, 9},
                "Run",
                "gcas rerun FOLDER #");
    new Page("").figure(chart).write(folder.resolve("points.html"));
    resize(1200, 900);
    go(folder.resolve("points.html").toUri().toString());
    new Actions(browser).moveToElement(browser.findElement(By.className("plot"))).perform();
    assertThat(readout()).containsEntry("Run 123456789", hostile).containsEntry("y", "2");
    assertThat(browser.findElement(By.cssSelector(".readout code")).getText())
        .isEqualTo("gcas rerun " + folder + " 123456789");
  }

  @Test
  void theAddressFollowsTheReplayAndLandsOnAListedEvent() {
    // The last switch is at 8.1333 s, and is listed as 8.133 s.
    open(Runs.DIVE, "#t=8.133");
    assertThat(readings("mode")).containsExactly("standby");
    part("stage").sendKeys("[");
    browser.findElement(By.cssSelector("[data-view=overview]")).sendKeys(Keys.ENTER);
    awaitAddress();
    assertThat(browser.getCurrentUrl()).matches(".*#t=[0-7](\\.\\d+)?&view=overview");
    List<String> shared = readings("time", "mode");
    browser.navigate().refresh();
    assertThat(readings("time", "mode")).isEqualTo(shared);
  }

  @Test
  void previousEventDoesNotStickWhilePlaying() {
    open(Runs.DIVE, "#t=3.5");
    String press =
        """
        const click = (key) => document.querySelector(`[data-key="${key}"]`).click();
        [" ", "[", " "].forEach(click);
        """;
    browser.executeScript(press);
    assertThat(number("time")).as("past the switch at 3.367 s").isLessThan(2.1);
  }

  @Test
  void playIsInSightOnALaptop() {
    open(Runs.DIVE, "");
    resize(1280, 680); // what a browser's own bars leave of 1280 x 800
    assertThat(
            browser.executeScript(
                "return arguments[0].getBoundingClientRect().bottom <= innerHeight", part("play")))
        .isEqualTo(true);
  }

  private static Map<String, String> readout() {
    List<WebElement> cells = browser.findElements(By.cssSelector(".readout span"));
    Map<String, String> rows = new HashMap<>();
    for (int i = 0; i < cells.size(); i += 2) {
      rows.put(cells.get(i).getText(), cells.get(i + 1).getText());
    }
    return rows;
  }

  @Test
  void theSliderMovesTheReadingsThePictureAndTheCursors() throws IOException {
    open(Runs.DIVE, "");
    assertThat(readings("time", "mode", "alt", "bank", "pitch", "heading", "alarms"))
        .containsExactly("0.00 s", "waiting", "4,040 ft", "45°", "-72°", "315°", "0");
    String atStart = picture();

    part("slider").sendKeys(Keys.ARROW_RIGHT.toString().repeat(120));
    Flight flight = Runs.DIVE.flight();
    assertThat(readings("time", "mode", "alarms")).containsExactly("4.00 s", "pull", "2");
    assertThat(number("alt")).isCloseTo(flight.value(Signal.ALT, 120), within(0.6));
    assertThat(number("vt")).isCloseTo(flight.value(Signal.VT, 120), within(0.6));
    assertThat(number("nz")).isCloseTo(flight.value(Signal.NZ, 120), within(0.06));
    assertThat(part("events").getText()).contains("Switch to pull", "Alarm");
    assertThat(picture()).isNotEqualTo(atStart);
    assertThat(browser.findElements(By.className("timeline")))
        .hasSameSizeAs(browser.findElements(By.tagName("img")))
        .allSatisfy(plot -> assertThat(cursorShare(plot)).isCloseTo(4.0 / 15, within(0.005)));

    part("slider").sendKeys(Keys.END);
    assertThat(readings("time", "mode", "alarms")).containsExactly("15.00 s", "standby", "3");
    part("slider").sendKeys(Keys.HOME);
    assertThat(picture()).isEqualTo(atStart);
  }

  @Test
  void clickingWhereAChartShowsThePullSeeksToIt() throws IOException {
    open(Runs.DIVE, "");
    WebElement chart = browser.findElement(By.cssSelector("img[alt=Altitude]"));
    BufferedImage drawn = rendered(chart, 1);
    int x = 0;
    while (!isPaleBlue(new Color(drawn.getRGB(x, drawn.getHeight() * 3 / 4)))) {
      x++;
    }
    browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", chart);
    double fromMiddle = chart.getRect().width * ((double) x / drawn.getWidth() - 0.5);
    new Actions(browser).moveToElement(chart, (int) fromMiddle, 0).click().perform();

    assertThat(number("time")).isCloseTo(3.367, within(0.04));
    assertThat(part("slider").getDomProperty("value")).isIn("100", "101", "102");
    assertThat(part("slider").getRect().y).as("in sight").isGreaterThanOrEqualTo(scrolled());
  }

  @Test
  void itPlaysAndTheCameraMovesByKeyboardAndByMouse() {
    open(Runs.DIVE, "#t=1");
    List<String> pictures = new ArrayList<>(List.of(picture()));
    for (CharSequence key : List.of(Keys.ARROW_LEFT, Keys.ARROW_UP, "+")) {
      part("stage").sendKeys(key);
      pictures.add(picture());
    }
    new Actions(browser).dragAndDropBy(part("stage"), 90, 30).perform();
    pictures.add(picture());
    browser.findElement(By.cssSelector("[data-view=overview]")).sendKeys(Keys.ENTER);
    pictures.add(picture());
    assertThat(pictures.stream().map(String::hashCode)).doesNotHaveDuplicates();

    part("stage").sendKeys("]");
    assertThat(readings("time", "mode")).containsExactly("2.00 s", "roll");
    part("stage").sendKeys(Keys.SPACE);
    picture();
    assertThat(part("play").getText()).isEqualTo("Pause");
    part("play").click();
    double paused = number("time");
    picture();
    assertThat(number("time")).isEqualTo(paused).isGreaterThan(2);
  }

  @Test
  void fromBehindARightBankLowersTheGreenTipAndInvertedSwapsTheTips() throws IOException {
    Predicate<Color> red = c -> c.getRed() > 140 && c.getGreen() < 70 && c.getBlue() < 70;
    Predicate<Color> green = c -> c.getRed() < 45 && c.getGreen() > 110 && c.getBlue() < 100;
    open(Runs.shipped("inverted", "initial.phi=40 deg", "duration=1 s"), "#t=0&view=behind");
    BufferedImage banked = decode(picture());
    assertThat(middleOf(green, banked).getX()).isGreaterThan(middleOf(red, banked).getX() + 50);
    assertThat(middleOf(green, banked).getY()).isGreaterThan(middleOf(red, banked).getY() + 50);

    open(Runs.shipped("inverted", "duration=1 s"), "#t=0&view=behind");
    BufferedImage inverted = decode(picture());
    assertThat(readings("bank")).containsExactly("-162°");
    assertThat(middleOf(green, inverted).getX()).isLessThan(middleOf(red, inverted).getX() - 50);
  }

  @Test
  void terrainEscapesAndTrafficAreShown() throws IOException {
    open(Runs.shipped("valley", "duration=12 s", "monitor=false"), "#t=11");
    assertThat(readings("mode", "alarms")).containsExactly("recover", "off");
    assertThat(part("key").getText()).contains("predicted escape");
    Predicate<Color> escape = c -> c.getRed() > 160 && c.getGreen() < 50 && c.getBlue() < 40;
    BufferedImage valley = decode(picture());
    assertThat(middleOf(escape, valley).getX()).as("ahead").isGreaterThan(valley.getWidth() / 2.0);
    Color corner = new Color(valley.getRGB(2, 2));
    assertThat(corner.getBlue()).as("a hillside, not sky").isLessThan(corner.getGreen());

    open(Runs.shipped("head-on", "duration=1 s"), "#t=0&view=overview");
    assertThat(readings("nearest")).containsExactly("20,000 ft");

    open(Runs.offTheMap(folder), "#t=99");
    assertThat(part("events").getText()).contains("Undecided: met unknown ground");
  }

  /** The browser's rendering of our SVG, against Java's own of the same chart. */
  @Test
  void aChartOnAPageLooksLikeItsPng() throws IOException {
    double[] x = {1, 2, 3, 4};
    double[] low = {2, 5, Double.NaN, 30};
    double[] high = {20, 90, 40, 70};
    Chart chart =
        new Chart("", "", "")
            .logY()
            .yRange(1, 80)
            .shade("", 1, 2)
            .band("", x, low, high)
            .bars("", new double[] {3, 3.5, 4}, new double[] {2, 8})
            .line("", x, high)
            .points("", x, low)
            .alerts("", 2.5);
    Page page = new Page("").figure(chart);
    page.write(folder.resolve("chart.html"));
    page.writeCharts(ChartFormat.PNG, folder::resolve);
    go(folder.resolve("chart.html").toUri().toString());

    BufferedImage svg = rendered(browser.findElement(By.tagName("img")), 2);
    BufferedImage png = ImageIO.read(folder.resolve("01.png").toFile());
    int different = 0;
    for (int row = 0; row < png.getHeight(); row++) {
      for (int column = 0; column < png.getWidth(); column++) {
        int apart =
            new Color(svg.getRGB(column, row)).getRed()
                - new Color(png.getRGB(column, row)).getRed();
        different += Math.abs(apart) > 30 ? 1 : 0;
      }
    }
    assertThat(different)
        .as("edges of lines and letters")
        .isLessThan(png.getWidth() * png.getHeight() / 100);
  }

  @Test
  void aScenariosNameStaysText() throws IOException {
    open(Runs.withHostileName(folder), "");
    assertThat(browser.findElements(By.tagName("script"))).hasSize(3);
    assertThat(browser.executeScript("return JSON.parse(data.text).tracks[0].name"))
        .isEqualTo(Runs.HOSTILE_NAME);
    assertThat(readings("alt")).containsExactly("900 ft");
  }

  void open(ScenarioRun run, String fragment) {
    Path file = folder.resolve(System.identityHashCode(run) + ".html");
    FlightReport.of(run).write(file);
    resize(1200, 900);
    go(file.toUri() + fragment);
    picture();
  }

  /**
   * Firefox's driver can return from an address with a fragment while the last page is still up.
   */
  private static void go(String address) {
    awaitAddress();
    String[] parts = address.split("#", 2);
    browser.get(parts[0]);
    if (parts.length > 1) {
      browser.executeAsyncScript(
          "const [hash, done] = arguments; addEventListener('hashchange', () => done()); location.hash = hash",
          parts[1]);
    }
  }

  private static void awaitAddress() {
    browser.executeAsyncScript("setTimeout(arguments[0], 400)");
  }

  /** As a data address, once the page has had two frames in which to draw it. */
  private static String picture() {
    return (String)
        browser.executeAsyncScript(
            "const [stage, done] = arguments; requestAnimationFrame(() => requestAnimationFrame(() => done(stage.toDataURL())))",
            part("stage"));
  }

  private static BufferedImage rendered(WebElement image, int scale) throws IOException {
    String script =
        """
        const [image, scale] = arguments, canvas = document.createElement("canvas");
        Object.assign(canvas, {width: scale * image.naturalWidth, height: scale * image.naturalHeight});
        canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
        return canvas.toDataURL();
        """;
    return decode((String) browser.executeScript(script, image, scale));
  }

  private static BufferedImage decode(String address) throws IOException {
    byte[] png = Base64.getDecoder().decode(address.substring(address.indexOf(',') + 1));
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  private static Point2D middleOf(Predicate<Color> wanted, BufferedImage image) {
    double sumX = 0;
    double sumY = 0;
    int count = 0;
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        if (wanted.test(new Color(image.getRGB(x, y)))) {
          sumX += x;
          sumY += y;
          count++;
        }
      }
    }
    assertThat(count).as("pixels of the colour").isPositive();
    return new Point2D.Double(sumX / count, sumY / count);
  }

  private static boolean isPaleBlue(Color colour) {
    return colour.getRed() > 190 && colour.getBlue() > colour.getRed() + 25;
  }

  private static double cursorShare(WebElement plot) {
    int cursor = plot.findElement(By.className("cursor")).getRect().x;
    return (cursor + 1.0 - plot.getRect().x) / plot.getRect().width;
  }

  private static int scrolled() {
    return ((Number) browser.executeScript("return scrollY")).intValue();
  }

  private static WebElement part(String name) {
    return browser.findElement(By.id("replay-" + name));
  }

  private static List<String> readings(String... names) {
    return Stream.of(names).map(name -> part(name).getText()).toList();
  }

  private static double number(String name) {
    return Double.parseDouble(part(name).getText().replaceAll("[^-.\\d]", ""));
  }

  static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
