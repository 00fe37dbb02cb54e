package gcas.reports.replay;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

class FirefoxTest extends PagesInBrowser {
  @BeforeAll
  static void startFirefox() {
    Optional<File> firefox = onPath("firefox-esr").or(() -> onPath("firefox"));
    Optional<File> driver = onPath("geckodriver");
    assumeTrue(
        firefox.isPresent() && driver.isPresent(),
        "the pages are not tested in Firefox: it and geckodriver are not both on the PATH");
    browser =
        new FirefoxDriver(
            new GeckoDriverService.Builder().usingDriverExecutable(driver.get()).build(),
            new FirefoxOptions().setBinary(firefox.get().toPath()).addArguments("-headless"));
  }

  @Override
  void resize(int width, int height) {
    Number bars = (Number) browser.executeScript("return outerHeight - innerHeight");
    browser.manage().window().setSize(new Dimension(width, height + bars.intValue()));
  }
}
