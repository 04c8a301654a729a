package hanoi.show.browser;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Puzzle;
import hanoi.show.Pages;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

class ChromiumTest extends InBrowser {
  private ChromeDriver chromium;

  @Override
  RemoteWebDriver start() {
    chromium = Browsers.chromium();
    return chromium;
  }

  @AfterEach
  void theConsoleStayedClean() {
    assertThat(chromium.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  @Test
  void disksTravelUnlessMotionIsReduced() throws IOException {
    String travellers =
        "document.getElementById('next').click(); return document.getAnimations().length";
    open(Pages.ofSolution(Puzzle.tower(3)));
    assertThat(chromium.executeScript(travellers)).isEqualTo(1L);
    Map<String, String> reduce = Map.of("name", "prefers-reduced-motion", "value", "reduce");
    chromium.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(reduce)));
    assertThat(chromium.executeScript(travellers)).isEqualTo(0L);
  }
}
