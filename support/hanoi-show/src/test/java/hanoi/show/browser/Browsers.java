package hanoi.show.browser;

import java.io.File;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** Starts headless browsers from the PATH. The profile "browser" compiles and runs this package. */
final class Browsers {
  private Browsers() {}

  private static File onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new AssertionError(names[0] + " is not on the PATH"));
  }

  static ChromeDriver chromium() {
    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run");
    options.addArguments(
        "--disable-background-networking", "--disable-component-update", "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root without it
    }
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
        options);
  }

  static FirefoxDriver firefox() {
    FirefoxOptions options =
        new FirefoxOptions()
            .setBinary(onPath("firefox-esr", "firefox").toPath())
            .addArguments("-headless");
    return new FirefoxDriver(
        new GeckoDriverService.Builder().usingDriverExecutable(onPath("geckodriver")).build(),
        options);
  }
}
