package hanoi.show.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.CharMatcher;
import hanoi.api.Catalogue;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import hanoi.check.Checker;
import hanoi.check.Verdict;
import hanoi.command.fixtures.Run;
import hanoi.show.Pages;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** What the player must do in every browser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class InBrowser {
  private RemoteWebDriver browser;
  private Path work;

  abstract RemoteWebDriver start();

  @BeforeAll
  void startBrowser(@TempDir Path folder) {
    work = folder;
    browser = start();
    browser.manage().window().setSize(new Dimension(1000, 1000));
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
  }

  @AfterAll
  void quit() {
    browser.quit();
  }

  Path open(String page) throws IOException {
    Path file = Files.writeString(Files.createTempFile(work, "page", ".html"), page);
    browser.get(file.toUri().toString());
    return file;
  }

  /** In a frame, since a window cannot be made as small as a phone. */
  private void open(String page, int width, int height) throws IOException {
    open(
        "<iframe style='border:0' width=%d height=%d src='%s'></iframe>"
            .formatted(width, height, open(page).getFileName()));
    browser.switchTo().frame(0);
  }

  WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  String position() {
    return find("#board").getDomAttribute("aria-label");
  }

  void press(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private Actions over(int peg, Actions actions) {
    return actions.moveToElement(
        find("#board"), (peg - 2) * find("#board").getRect().getWidth() / 3, 0);
  }

  private long count(String selector) {
    return (Long)
        browser.executeScript("return document.querySelectorAll(arguments[0]).length", selector);
  }

  private boolean isOffered(String button) {
    return find(button).getDomAttribute("aria-disabled").equals("false");
  }

  @Test
  void stepsAndScrubsToAGoalThatItShows() throws IOException {
    open(
        Pages.ofSolution(Puzzle.between(Position.parse("5,3/4/2,1"), Position.parse("2/5,4,1/3"))));
    assertThat(find("#goal").getDomAttribute("aria-label"))
        .isEqualTo("Peg 1: 2. Peg 2: 5, 4, 1. Peg 3: 3");
    assertThat(find("#goal [data-disk='5']").isDisplayed()).isTrue();
    press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    find("#back").click();
    assertThat(text("#caption")).startsWith("Move 1 of ").doesNotContain("goal");
    WebElement scrubber = find("#scrubber");
    new Actions(browser).dragAndDropBy(scrubber, scrubber.getRect().getWidth() / 2, 0).perform();
    assertThat(position()).isEqualTo(find("#goal").getDomAttribute("aria-label"));
    assertThat(text("#caption")).contains("The goal is reached");
  }

  @Test
  void spacePressesAButtonThatTabReachedEvenWhenItHasNothingToDo() throws IOException {
    open(Pages.of("3 --after=2", ""));
    press(Keys.TAB, Keys.TAB, Keys.TAB, " ");
    assertThat(text("#caption")).startsWith("Move 1 of 7");
    press("   ");
    assertThat(text("#caption")).startsWith("Start");
    assertThat(text("#play")).isEqualTo("Play");
  }

  @ParameterizedTest
  @ValueSource(strings = {"#next", "#first", "#calls button", "#scrubber"})
  void spacePlaysAfterAClickOnAControl(String control) throws IOException {
    open(Pages.of("8 --after=2", ""));
    new Actions(browser).click(find(control)).perform();
    press(" ");
    assertThat(text("#play")).isEqualTo("Pause");
  }

  @Test
  void aHintLastsUntilAMoveIsMade() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    press("p?", Keys.ARROW_RIGHT, " ");
    assertThat(text("#caption")).endsWith("Hint: move disk 1 from peg 1 to peg 3.");
    assertThat(count(".arrow.optimal")).isEqualTo(1);
    assertThat(count(".arrow ~ .marked")).as("the held disk, in front of the arrow").isEqualTo(1);
    press("3");
    assertThat(count(".arrow")).isZero();
  }

  @Test
  void aDiskThatIsDroppedAboveTheBoardGoesToThePegBelow() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    Rectangle board = find("#board").getRect();
    over(1, new Actions(browser))
        .clickAndHold()
        .moveByOffset(board.width / 3, -board.height / 2 - 20)
        .release()
        .perform();
    assertThat(position()).isEqualTo("Peg 1: 3, 2. Peg 2: 1. Peg 3: empty");
  }

  @Test
  void theMapKeepsLongNamesApartAndThePresentPositionOnTop() throws IOException {
    String names = "thePegThatStandsOnTheFarLeft,middle,thePegThatStandsOnTheFarRight";
    open(Pages.of("3 --after=1 --peg-names=" + names, ""));
    Rectangle left = find("#map text:nth-of-type(1)").getRect();
    assertThat(left.x + left.width).isLessThan(find("#map text:nth-of-type(3)").getRect().x);
    assertThat(count("#way .here:last-child")).isEqualTo(1);
  }

  @Test
  void aCallThatEndsWhereItBeganSaysSo() throws IOException {
    open(Pages.of("3 --answer=- --after=3", "1 3¶1 2¶3 1¶1 3¶2 1"));
    assertThat(text("#calls")).contains("disk 1 leaves peg 3 and comes back");
  }

  @Test
  void spacePlaysAndAReloadRewindsTheReplay() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(8, 1, 4, 4)));
    press(" ");
    assertThat(text("#play")).isEqualTo("Pause");
    press(" ");
    assertThat(text("#play")).isEqualTo("Play");
    press("++++++", " ");
    find("#board[aria-label$='Peg 4: 8, 7, 6, 5, 4, 3, 2, 1']");
    browser.navigate().refresh();
    assertThat(Stream.of("#scrubber", "#speed").map(id -> find(id).getDomProperty("value")))
        .containsExactly("0", "1");
    assertThat(isOffered("#next")).isTrue();
  }

  @Test
  void anAnswerOpensAtItsFaultAndIsExplained() throws IOException {
    open(Pages.ofAnswer(Puzzle.tower(3), "A C\nC B\nA B\n"));
    assertThat(text("#caption")).contains("illegal", "smaller disk 1 on peg B");
    assertThat(find(".arrow.failed")).isNotNull();
    find(".mark.wasted").click();
    assertThat(text("#caption")).startsWith("Move 2: ").contains("nearer");
    open(Pages.ofAnswer(Puzzle.tower(2), "1 3\n1 2\n3 2\n"));
    assertThat(text("#notes")).contains("not reached", "built on peg 2", "still needed: 3");
    assertThat(position()).contains("Peg 2: 2, 1");
    open(Pages.ofAnswer(Puzzle.tower(16), "1 3\n1 2 </script><u>x\n1 2\n"));
    assertThat(text("main")).contains("1 2 </script><u>x", "shortest 65,535");
    open(Pages.ofAnswer(Puzzle.tower(3), ""));
    assertThat(Stream.of("#play", "#next", "#back").map(this::isOffered)).containsOnly(false);
  }

  @Test
  void isPlayedByTapDragAndKeysUnderItsRules() throws IOException {
    Puzzle puzzle = Puzzle.tower(2).under(Rules.adjacent(3));
    open(Pages.ofSolution(puzzle));
    assertThat(text("#rules")).isEqualTo("A disk may only go 1 ↔ 2, 2 ↔ 3.");
    press(Keys.ARROW_RIGHT);
    find("#mode").click();
    over(2, over(1, new Actions(browser)).click()).click().perform();
    assertThat(text("#caption")).isEqualTo("Disk 2 cannot go on the smaller disk 1.");
    press("13");
    assertThat(text("#caption")).contains("rules allow no move");
    over(1, over(2, new Actions(browser)).clickAndHold()).release().perform();
    assertThat(text("#score")).isEqualTo("2 moves made · least possible 8 · 8 to go");
    find("#undo").click();
    assertThat(position()).isEqualTo("Peg 1: 2. Peg 2: 1. Peg 3: empty");
    for (int left = 7; left > 0; left--) {
      press("?");
      press(text("#caption").replaceAll(".*from peg (.) to peg (.).*", "$1$2"));
    }
    assertThat(text("#caption")).endsWith("The goal is reached in 8 moves, the least possible.");
    find("#copy").click();
    String answer = find("#copied").getDomProperty("value");
    assertThat(
            Checker.of(puzzle, Catalogue.of(getClass().getClassLoader())).check(answer).verdict())
        .isEqualTo(Verdict.OPTIMAL);
  }

  @Test
  void aDetourIsNamedWhereverItStands() throws IOException {
    open(Pages.ofAnswer(Puzzle.tower(1), "1 2\n2 3\n"));
    assertThat(text("#caption")).startsWith("Move 1 of 2").contains("wasted");
    press(Keys.END);
    assertThat(text("#caption")).endsWith("in 2 moves, 1 more than the least possible.");
    open(Pages.ofAnswer(Puzzle.tower(2), "1 2\n2 1\n"));
    assertThat(text("#caption")).startsWith("Move 2 of 2").contains("wasted", "stops short");
  }

  @Test
  void aGameOutlastsTheReplayAndAReloadAndIsOnlyPutAsideOnRequest() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    press("P", "aC", "AB");
    String played = "Peg 1: 3. Peg 2: 2. Peg 3: 1";
    press(Keys.ESCAPE, Keys.END);
    assertThat(position()).endsWith("3, 2, 1");
    browser.navigate().refresh();
    assertThat(text("#mode")).isEqualTo("Back to my game");
    over(1, new Actions(browser)).click().perform();
    browser.navigate().refresh();
    assertThat(position()).isEqualTo(played);
    find("#afresh").click();
    assertThat(text("#score")).startsWith("0 moves made");
    find("#undo").click();
    assertThat(position()).isEqualTo(played);
    press(Keys.BACK_SPACE, "H");
    assertThat(text("#caption")).isEqualTo("Hint: move disk 2 from peg 1 to peg 2.");
  }

  @Test
  void aGameBelongsToItsPageAndATapAloneIsNone() throws IOException {
    Path file = open(Pages.ofAnswer(Puzzle.tower(3), "1 3\n1 3\n"));
    over(1, new Actions(browser)).click().perform();
    browser.navigate().refresh();
    assertThat(text("#caption")).contains("Move 2 (line 2) is illegal");
    press("p12");
    Files.writeString(file, Pages.ofAnswer(Puzzle.tower(3), "1 2\n1 3\n1 2\n"));
    browser.navigate().refresh();
    assertThat(text("#caption")).contains("Move 3 (line 3) is illegal");
    assertThat(text("#mode")).isEqualTo("Play by hand");
  }

  @Test
  void anyFrameCanBePlayedOnFromAndNoGameIsLost() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    press("p", Keys.ESCAPE, Keys.ARROW_RIGHT, "p");
    assertThat(position()).isEqualTo("Peg 1: 3, 2. Peg 2: empty. Peg 3: 1");
    press("12");
    find("#afresh").click();
    press(Keys.ESCAPE, Keys.END, "p");
    assertThat(text("#score")).startsWith("0 moves made");
    press(Keys.ESCAPE);
    find("#from-here").click();
    assertThat(text("#score")).startsWith("7 moves made");
    find("#undo").click();
    assertThat(position()).isEqualTo("Peg 1: 3. Peg 2: 2. Peg 3: 1");
  }

  @Test
  void aSecondTapMaySlipAndADragFromAnEmptyPegSaysSo() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    press("p131");
    over(3, new Actions(browser)).clickAndHold().moveByOffset(12, 0).release().perform();
    assertThat(text("#caption")).isEqualTo("Disk 2 cannot go on the smaller disk 1.");
    over(1, over(2, new Actions(browser)).clickAndHold()).release().perform();
    assertThat(text("#caption")).isEqualTo("Peg 2 is empty.");
  }

  @Test
  void aFirstTapMaySlip() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    over(1, new Actions(browser)).clickAndHold().moveByOffset(12, 0).release().perform();
    assertThat(text("#caption")).isEqualTo("Where does disk 1 go?");
  }

  @Test
  void aGameThatEqualsTheReplayIsKeptAndATouchOfTheReplaySaysThatItIsBack() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    press(Keys.ARROW_RIGHT, "p", Keys.BACK_SPACE, "13");
    browser.navigate().refresh();
    assertThat(text("#score")).startsWith("1 move made");
    press(Keys.ESCAPE);
    over(2, over(1, new Actions(browser)).clickAndHold()).release().perform();
    assertThat(text("#caption")).startsWith("Here is your game");
  }

  @Test
  void undoLeadsBackToAnEarlierGameAfterFurtherMoves() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    press("p1312");
    find("#afresh").click();
    press("12", Keys.BACK_SPACE, Keys.BACK_SPACE);
    assertThat(position()).isEqualTo("Peg 1: 3. Peg 2: 2. Peg 3: 1");
  }

  @Test
  void aDimmedButtonDoesNothing() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    browser.executeScript("navigator.clipboard.writeText = () => { window.isWritten = true; }");
    press("p");
    find("#copy").click();
    assertThat(browser.executeScript("return window.isWritten")).isNull();
  }

  @Test
  void theHelpNamesOnlyKeysThatWork() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(2, 1, 8, 8)));
    press("p1h");
    assertThat(position()).endsWith("Peg 8: 1");
    assertThat(text("#game-keys")).startsWith("1 2 3 4 5 6 7 8 or").doesNotContain("H or");
    open(Pages.ofAnswer(Puzzle.tower(2), "left to middle\nleft to right\nmiddle to right\n"));
    press("p");
    assertThat(text("#game-keys")).startsWith("1 2 3 or").contains("H or");
  }

  @Test
  void theCallsHoldTheMoveAndLeadToTheirFirst() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    press(Keys.END);
    assertThat(browser.findElements(By.cssSelector("#calls span")))
        .extracting(WebElement::getText)
        .containsExactly(
            "disks 1–3 from peg 1 to peg 3, spare peg 2",
            "disks 1–2 from peg 2 to peg 3, spare peg 1",
            "disk 1 from peg 1 to peg 3");
    find("#calls li:nth-child(2) button").click();
    assertThat(text("#caption")).startsWith("Move 5 of 7");
    assertThat(text("#calls li:last-child small")).isEqualTo("move 5");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7 --pegs=4",
        "2 --rules=adjacent",
        "--from=5,2/4,1/3 --to=1/5,4/3,2",
        "--from=6,3/5,1/4/2",
        "2 --pegs=4 --rules=cyclic"
      })
  void theCallsAreTheRowsOfExplainThatHoldTheMove(String puzzle) throws IOException {
    open(Pages.of(puzzle, ""));
    Pattern row = Pattern.compile("(disk.*?) {3,}(?:\\d+ moves|moves? (\\d+)(?:-(\\d+))?)");
    int moves = Integer.parseInt(find("#scrubber").getDomAttribute("max"));
    for (int i = 1; i <= moves; i++) {
      int move = i;
      press(Keys.ARROW_RIGHT);
      List<String> rows =
          row.matcher(Run.of("explain --move=" + move + " " + puzzle).result())
              .results()
              .filter(
                  it ->
                      it.group(2) == null
                          || (Integer.parseInt(it.group(2)) <= move
                              && move <= Integer.parseInt(it.group(it.group(3) == null ? 2 : 3))))
              .map(it -> it.group(1).replace('-', '–'))
              .toList();
      assertThat(
              browser.executeScript(
                  "return [...document.querySelectorAll('#calls span')].map((it) => it.textContent)"))
          .isEqualTo(rows);
    }
  }

  @Test
  void theCallsEndBeforeAFaultAndAfterOpensWhereItSays() throws IOException {
    open(Pages.of("3 --answer=-", "1 3¶1 3"));
    assertThat(text("#calls-title")).contains("end before the fault");
    assertThat(find("#calls").getDomProperty("className")).isEmpty();
    open(Pages.of("3 --answer=- --after=1", "1 3¶1 3"));
    assertThat(text("#caption")).startsWith("Move 1: disk 1");
    assertThat(text("#calls-title")).contains("this move");
  }

  @ParameterizedTest
  @CsvSource({"390, 720", "740, 340", "768, 1024"})
  void everyCallIsShownLargeEnoughToTapAndAChosenOneStaysPut(int width, int height)
      throws IOException {
    open(Pages.of("5 --after=17", ""), width, height);
    Rectangle list = find("#calls").getRect();
    List<WebElement> calls = browser.findElements(By.cssSelector("#calls button"));
    assertThat(calls).hasSize(5);
    for (WebElement call : calls) {
      Rectangle box = call.getRect();
      assertThat(box.height).isGreaterThanOrEqualTo(44);
      assertThat(box.y).isBetween(list.y, list.y + list.height - box.height + 1);
    }
    Rectangle chosen = calls.get(0).getRect();
    calls.get(0).click();
    assertThat(text("#caption")).startsWith("Move 1 of 31");
    assertThat(browser.switchTo().activeElement().getRect()).isEqualTo(chosen);
  }

  @Test
  void steppingKeepsTheFocusAmongTheCalls() throws IOException {
    open(Pages.of("3 --after=3", ""));
    find("#calls li:last-child button").click();
    press(Keys.ARROW_RIGHT);
    assertThat(browser.switchTo().activeElement().getText()).startsWith("disk 3 from");
  }

  @Test
  void anAnswerThatLeavesTheGoalIsToldSoAndItsDetourShows() throws IOException {
    open(Pages.ofAnswer(Puzzle.tower(1), "1 3\n3 2\n"));
    assertThat(text("#caption")).contains("leaves the goal again, at move 2");
    open(Pages.ofAnswer(Puzzle.tower(6), "1 3\n3 1\n"));
    assertThat(Double.parseDouble(find("#way .detour").getDomAttribute("stroke-width")))
        .isGreaterThan(4 * Double.parseDouble(find("#way .here").getDomAttribute("r")));
  }

  private int linesOf(String selector) {
    return CharMatcher.is('M').countIn(find(selector).getDomAttribute("d"));
  }

  @Test
  void theMapJoinsNeighboursAndMarksADetour() throws IOException {
    open(Pages.ofAnswer(Puzzle.tower(3), "1 2\n2 3\n1 2\n"));
    assertThat(
            Stream.of("#points", "#links", "#shortest", "#way .taken", "#way .detour")
                .map(this::linesOf))
        .containsExactly(27, 2 * 39, 7, 2, 1);
    // In the right layout, every move is one side of a smallest triangle.
    assertThat(
            (Double)
                browser.executeScript("return document.getElementById('links').getTotalLength()"))
        .isCloseTo(2 * 39 * 312.0 / 7, within(5.0));
    press("p32");
    assertThat(linesOf("#way .taken")).isEqualTo(3);
    assertThat(saved("#save-map")).contains("all on 1", "class=\"detour\"", "stroke=\"#d9480f\"");
    open(Pages.ofSolution(Puzzle.tower(2).under(Rules.adjacent(3))));
    assertThat(linesOf("#links")).isEqualTo(2 * 8);
    open(Pages.ofSolution(Puzzle.tower(7)));
    assertThat(find("#map").isDisplayed()).isFalse();
  }

  /** Presses a button that saves a file, and gives the file's text. */
  private String saved(String button) {
    browser.executeScript(
        "HTMLAnchorElement.prototype.click = function () { window.saved = this.href; }");
    find(button).click();
    String link = (String) browser.executeScript("return window.saved");
    return URLDecoder.decode(link.substring(link.indexOf(',') + 1), UTF_8);
  }

  @Test
  void aDiskThatIsLetGoAnywhereButOverAnotherPegDropsBack() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    over(2, over(1, new Actions(browser)).clickAndHold()).release().perform();
    Rectangle board = find("#board").getRect();
    int[][] places = {{50, 0}, {board.width / 3, board.height / 2 + 9}, {board.width / 2 + 4, 0}};
    for (int[] place : places) {
      over(2, new Actions(browser))
          .clickAndHold()
          .moveByOffset(place[0], place[1])
          .release()
          .perform();
      over(3, new Actions(browser)).click().perform();
      assertThat(text("#caption")).isEqualTo("Peg 3 is empty.");
    }
    assertThat(position()).isEqualTo("Peg 1: 3, 2. Peg 2: 1. Peg 3: empty");
  }

  @Test
  void withARefusedClipboardTheBoxHasTheMovesAndKeepsUp() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(3)));
    browser.executeScript("navigator.clipboard.writeText = () => Promise.reject(new Error())");
    press("p13");
    find("#copy").click();
    assertThat(text("#caption")).contains("Copy the moves from the box");
    press("32", Keys.BACK_SPACE);
    assertThat(position())
        .as("after keys in the box")
        .isEqualTo("Peg 1: 3, 2. Peg 2: empty. Peg 3: 1");
    press(Keys.ESCAPE, "12");
    assertThat(find("#copied").isDisplayed()).isTrue();
    assertThat(find("#copied").getDomProperty("value"))
        .isEqualTo("Move disk 1 from 1 to 3\nMove disk 2 from 1 to 2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3 --rules=adjacent --answer=-         | 1 2¶2 3¶1 3     | 3  | false
          3 --to=3/2/1 --answer=-               | 1 3¶1 2¶3 2¶1 2 | 6  | false
          --from=6,3,1/5,2/4 --to=5,4/6,1/3,2   | ''              | 12 | true
          14                                    | ''              | 14 | false
          36 --pegs=5                           | ''              | 36 | false
          9 --pegs=6                            | ''              | 9  | true
          """)
  void theBoardAndTheGoalKeepTheirHeightAndTheirNumbersInAnyWindow(
      String options, String answer, int numberedDisks, boolean isByHand) throws IOException {
    String page = Pages.of(options, answer);
    int[][] windows = {{320, 568}, {375, 553}, {683, 540}, {568, 320}, {844, 390}, {1280, 720}};
    for (int[] window : windows) {
      String size = window[0] + " x " + window[1];
      open(page, window[0], window[1]);
      if (isByHand) {
        browser.executeScript("document.getElementById('mode').click()");
      }
      Rectangle board = find("#board").getRect();
      assertThat(board.height).as(size).isGreaterThanOrEqualTo(140);
      assertThat(board.y + 140).as(size).isLessThanOrEqualTo(window[1]);
      if (options.contains("--to")) {
        assertThat(find("#goal").getRect().height).as(size).isGreaterThanOrEqualTo(140);
      }
      assertThat(count("#stage .disk text")).as(size).isEqualTo(numberedDisks);
      assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
          .as(size)
          .isLessThanOrEqualTo(window[0]);
    }
  }

  @ParameterizedTest
  @CsvSource({"568, 320", "844, 390"})
  void onAPhoneOnItsSideALongHeaderLeavesTheBoardAndTheGoalInSight(int width, int height)
      throws IOException {
    open(Pages.of("3 --to=3/2/1 --rules=adjacent --answer=-", "1 2¶2 3¶1 3"), width, height);
    for (String selector : List.of("#board", "#goal", "#play")) {
      Rectangle box = find(selector).getRect();
      assertThat(box.y + box.height).as(selector).isLessThanOrEqualTo(height);
    }
  }

  @Test
  void aTowerThatMayGoToAnyOtherPegHasTwoGoals() throws IOException {
    open(Pages.of("2 --to=any", ""));
    assertThat(text("#summary")).endsWith("goal: any other peg");
    press("p");
    assertThat(text("#score")).endsWith("3 to go");
    press("131232");
    assertThat(text("#caption")).endsWith("The goal is reached in 3 moves, the least possible.");
    find("#afresh").click();
    press("121323");
    assertThat(text("#caption")).endsWith("The goal is reached in 3 moves, the least possible.");
  }

  @Test
  void savesThePictureAsSvg() throws IOException {
    open(Pages.ofSolution(Puzzle.tower(11)));
    find("#mode").click();
    find("#hint").click();
    assertThat(text("#caption")).startsWith("No hints: this puzzle has more positions");
    String svg = saved("#save");
    browser.get(Files.writeString(work.resolve("saved.svg"), svg).toUri().toString());
    assertThat(
            browser.executeScript(
                "return document.querySelector('[data-disk=\"11\"]').getBBox().width > 99"))
        .isEqualTo(true);
  }

  @ParameterizedTest
  @CsvSource({"360, 640, 8", "360, 640, 64", "740, 340, 8"})
  void fitsAPhoneAndItsControlsStayPut(int width, int height, int pegs) throws IOException {
    open(Pages.ofAnswer(Puzzle.tower(64, 1, pegs, pegs), "1 2\n1 2\n"), width, height);
    Rectangle play = find("#play").getRect();
    Rectangle board = find("#board").getRect();
    assertThat(Math.max(play.y + play.height, board.y + board.height)).isLessThanOrEqualTo(height);
    assertThat(find("#scrubber").getRect().height).isGreaterThanOrEqualTo(44);
    assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(width);
    find("#back").click();
    assertThat(text(".marked text")).isEqualTo("1");
    assertThat(find("#play").getRect()).isEqualTo(play);
  }
}
