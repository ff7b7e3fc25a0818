package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.History;

class PanelTest extends InEachBrowser {
  private static final String TREE =
      """
      <root BTCPP_format="4" main_tree_to_execute="Main">
        <BehaviorTree ID="Main">
          <Sequence>
            <Plan path="{route}" speed="2"/>
            <SubTree ID="Follow" way="{route}"/>
            <Undeclared with="{route}" also="{&lt;img src=x>}"/>
            <Sleep
                msec="soon"/>
          </Sequence>
        </BehaviorTree>
        <BehaviorTree ID="Follow"><Drive along="{way}" _post="laps := 1"/></BehaviorTree>
        <TreeNodesModel>
          <Action ID="Plan"><output_port name="path"/><input_port name="speed"/></Action>
          <Action ID="Drive"><input_port name="along"/></Action>
        </TreeNodesModel>
      </root>
      """;

  private void view(String xml, String link) throws IOException {
    open(History.withoutTicks(Samples.outline(xml)), link);
  }

  private boolean isInView(String selector) {
    return (Boolean)
        browser.run(
            """
            const element = document.querySelector(arguments[0]);
            const { x, y, height } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(x + 2, y + height / 2));
            """,
            selector);
  }

  @Test
  void withoutATraceEachKeyHasItsWritersAndReaders() throws IOException {
    view(TREE, "");
    assertThat(browser.text("#allKeys"))
        .contains("route written by Plan read by Drive used by Undeclared", "<img src=x>");
    assertThat(browser.count("img")).isZero();

    browser.press("/", "ROUTE");
    assertThat(browser.count("#allKeys .key")).isOne();
    assertThat(browser.text("#matches")).isEqualTo("4");
    browser.click("#allKeys .key");
    assertThat(browser.text("#chosenKey"))
        .contains("route Written by Plan Read by Drive Used by Undeclared");
    assertThat(browser.count(".card.marked")).isEqualTo(3);
  }

  @Test
  void eachPortHasItsDirectionAndLeadsToItsKey() throws IOException {
    view(TREE, "#node=2");
    assertThat(browser.text(".ports")).isEqualTo("out path route in speed 2");

    browser.click("#node-4 .body");
    assertThat(browser.text(".ports"))
        .startsWith("in along {way} → route _post laps := 1 writes")
        .endsWith("/laps");
    browser.click("#node-5 .body");
    assertThat(browser.text(".ports")).startsWith("? with route");
  }

  @Test
  void aFindingHasItsOwnLine() throws IOException {
    view(TREE, "#node=6");

    assertThat(browser.text("#selection .place")).isEqualTo("tree.xml:7");
    assertThat(browser.text("#selection .finding .place")).isEqualTo("tree.xml:8");
    assertThat(browser.text("#findings")).contains("bad-literal Sleep at tree.xml:8");
  }

  @Test
  void theSelectedNodeIsInViewAndTheListKeepsItsPlace() throws IOException {
    String faulty =
        IntStream.range(0, 40)
            .mapToObj(i -> "<Sleep name='nap%d' msec='bad%d'/>".formatted(i, i))
            .collect(Collectors.joining());
    view("<Sequence>" + faulty + "</Sequence>", "#node=1");
    browser.click("#selection summary");
    String last = "#findings [data-node='41']";
    browser.run("document.querySelector(arguments[0]).focus()", last);
    browser.press(Keys.ENTER);

    assertThat(browser.text("#selection h2")).isEqualTo("nap39");
    assertThat(isInView("#selection h2")).isTrue();
    assertThat(isInView("#selection .ports th")).isTrue();
    assertThat(isInView(last + ":focus")).isTrue();
  }
}
