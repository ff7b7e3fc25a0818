package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.History;

class LayoutTest extends InEachBrowser {
  /** Each name that is in sight and whole gives its height in pixels. */
  private static final String NAME_HEIGHTS =
      """
      const pane = document.querySelector("#diagram").getBoundingClientRect();
      return [...document.querySelectorAll(".card .name")].flatMap((name) => {
        const { left, right, top, bottom } = name.getBoundingClientRect();
        const isIn = left >= pane.left && right <= pane.right && top >= pane.top && bottom <= pane.bottom;
        const height = parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().a;
        return isIn && !name.textContent.includes("…") ? Math.floor(height) : [];
      });
      """;

  /** Walks along each arrow, and gives those that are inside a card or a key's box on their way. */
  private static final String HIDDEN_ARROWS =
      """
      const boxes = [...document.querySelectorAll(".body")].map((body) => body.getBoundingClientRect());
      return [...document.querySelectorAll(".hub path")].filter((arrow) => {
        const matrix = arrow.getScreenCTM();
        return d3.range(3, arrow.getTotalLength() - 3, 12).some((at) => {
          const { x, y } = arrow.getPointAtLength(at).matrixTransform(matrix);
          return boxes.some((box) => x > box.left + 1 && x < box.right - 1 && y > box.top + 1 && y < box.bottom - 1);
        });
      }).map((arrow) => arrow.textContent);
      """;

  private void view(String xml, String link) throws IOException {
    open(History.withoutTicks(Samples.outline(xml)), link);
  }

  private List<Long> nameHeightsOnALaptop(String xml) throws IOException {
    Dimension usual = browser.resize(new Dimension(1280, 720));
    try {
      view(xml, "");
      return ((List<?>) browser.run(NAME_HEIGHTS)).stream().map(Long.class::cast).toList();
    } finally {
      browser.resize(usual);
    }
  }

  @Test
  void aDeepTreeWithLongNamesOpensWholeAndReadable() throws IOException {
    String tree = "<WouldReplanningHelpAtAll/>";
    for (int level = 1; level < 8; level++) {
      String leaves = "<SelectTheProgressChecker topic='{chosen_checker}'/>".repeat(3);
      tree = "<Sequence name='NavigateWithRecovery'>" + leaves + tree + "</Sequence>";
    }

    assertThat(nameHeightsOnALaptop(tree)).hasSize(29).allMatch(height -> height >= 11);
  }

  @Test
  void aTreeThatCannotFitOpensReadableAtItsRoot() throws IOException {
    assertThat(nameHeightsOnALaptop("<Sequence>" + "<Step/>".repeat(300) + "<Last/></Sequence>"))
        .hasSizeGreaterThan(25)
        .allMatch(height -> height >= 11);
    assertThat(browser.label(1)).startsWith("Sequence");

    browser.press(Keys.RIGHT, Keys.DOWN, Keys.DOWN);
    assertThat(browser.find("#diagram").getDomAttribute("aria-activedescendant"))
        .isEqualTo("node-3");
    browser.press("/", "last", Keys.ENTER);
    Rectangle pane = browser.find("#diagram").getRect();
    assertThat(pane.y + pane.height - browser.find("#node-302").getRect().y).isBetween(20, 120);
  }

  /** Branches use keys too, and a Parallel may stand beside a deeper subtree or in another. */
  private static String randomTree(Random random, int depth) {
    String key = "k" + random.nextInt(4);
    if (depth == 0 || (depth < 4 && random.nextInt(3) == 0)) {
      return random.nextBoolean()
          ? "<Script code='%s := 1'/>".formatted(key)
          : "<ScriptCondition code='%s > 0'/>".formatted(key);
    }
    String tag = depth == 3 || random.nextInt(4) == 0 ? "Parallel" : "Sequence";
    String guard = random.nextInt(3) == 0 ? " _skipIf='%s > 1'".formatted(key) : "";
    StringBuilder xml = new StringBuilder("<" + tag + guard + ">");
    for (int child = 2 + random.nextInt(2); child > 0; child--) {
      xml.append(randomTree(random, depth - 1));
    }
    return xml + "</" + tag + ">";
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void noArrowPassesBehindACardInAnyArrangement(int seed) throws IOException {
    view(randomTree(new Random(seed), 4), "");
    for (int arrangement = 0; arrangement < 3; arrangement++) {
      browser.press("r");
      assertThat(browser.count(".hub path")).isGreaterThan(3);
      assertThat((List<?>) browser.run(HIDDEN_ARROWS)).isEmpty();
    }
  }

  @Test
  void theArrowsOfAChosenKeyOrNodeStandOut() throws IOException {
    view(
        "<Parallel><Script code='a := 1'/><Script code='b := a'/><Script code='b := 2'/></Parallel>",
        "#node=2");
    assertThat(browser.text(".hub.faded .name")).isEqualTo("{b}");

    browser.click(".hub.faded .body");
    assertThat(browser.text(".hub.faded .name")).isEqualTo("{a}");
  }

  @Test
  void theCountsOnTheCardsAddUpHoweverTheTreeIsFolded() throws IOException {
    view(
        """
        <root BTCPP_format="4" main_tree_to_execute="Main">
          <BehaviorTree ID="Main">
            <Sequence><SubTree ID="Nap"/><SubTree ID="Nap"/><ScriptCondition code="unset"/></Sequence>
          </BehaviorTree>
          <BehaviorTree ID="Nap"><Sequence><Sleep msec="a"/><Sleep msec="b"/></Sequence></BehaviorTree>
        </root>
        """,
        "");
    assertThat(browser.text("#findings .count")).isEqualTo("3");

    for (int uid : new int[] {6, 2, 1}) {
      assertThat(sum(".badge")).isEqualTo(3);
      browser.click("#node-" + uid + " .name");
      browser.press(Keys.ENTER);
      assertThat(browser.count(".card") + sum(".knob.closed")).isEqualTo(10);
    }
    assertThat(browser.text(".badge")).isEqualTo("3 findings");
  }

  private long sum(String selector) {
    return (Long)
        browser.run(
            "return d3.sum(document.querySelectorAll(arguments[0]), (e) => parseInt(e.textContent))",
            selector);
  }
}
