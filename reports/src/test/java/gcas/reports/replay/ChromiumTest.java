package gcas.reports.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

class ChromiumTest extends PagesInBrowser {
  @BeforeAll
  static void startChromium() {
    Optional<File> chromium = onPath("chromium");
    Optional<File> driver = onPath("chromedriver");
    assumeTrue(
        chromium.isPresent() && driver.isPresent(),
        "the replay is not tested in a browser: chromium and chromedriver are not both on the PATH (on Debian, install chromium-driver)");
    ChromeOptions options = new ChromeOptions().setBinary(chromium.get());
    // The sandbox does not start under root, as in a container.
    options.addArguments("--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage");
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.get()).build(), options);
  }

  @AfterEach
  void theConsoleIsEmpty() {
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  @Test
  void itFitsAPhoneAndReadsWellWithoutScripts() {
    open(Runs.DIVE, "");
    resize(360, 700);
    assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo(true);

    ((ChromeDriver) browser)
        .executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
    try {
      browser.navigate().refresh();
      assertThat(browser.findElement(By.tagName("body")).getText())
          .contains("Passed", "525.3 ft", "to standby")
          .doesNotContain("Play", "Heading");
      assertThat(browser.findElements(By.tagName("img")))
          .isNotEmpty()
          .allMatch(WebElement::isDisplayed);
    } finally {
      ((ChromeDriver) browser)
          .executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
    }
  }

  @Override
  void resize(int width, int height) {
    ((ChromeDriver) browser)
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }
}
