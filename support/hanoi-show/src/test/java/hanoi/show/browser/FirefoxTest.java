package hanoi.show.browser;

import org.openqa.selenium.remote.RemoteWebDriver;

class FirefoxTest extends InBrowser {
  @Override
  RemoteWebDriver start() {
    return Browsers.firefox();
  }
}
