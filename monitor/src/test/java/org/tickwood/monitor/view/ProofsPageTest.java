package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.monitor.LivePage;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.Recording;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.recording.RunRecords;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Run;
import org.tickwood.source.Mode;
import org.tickwood.workspace.proof.Conclusion;
import org.tickwood.workspace.proof.TreeProofs;
import org.tickwood.xml.XmlReader;

/** Assertions, the prover's runs, what a safety condition guards, and the choice of tree. */
class ProofsPageTest extends InEachBrowser {
  private static final String ASSERTED =
      """
      <root BTCPP_format="4"><BehaviorTree ID="Door">
        <!-- tickwood-assert started(Walk) only after succeeded(Script) -->
        <!-- tickwood-assert never halted(Walk) -->
        <!-- tickwood-assert started(Walk) leads to succeeded(Walk) -->
        <Sequence><Script code="note := '&lt;b>'"/><Timeout msec="150"><Walk/></Timeout></Sequence>
      </BehaviorTree><TreeNodesModel><Action ID="Walk"/></TreeNodesModel></root>
      """;
  private static final String UNWATCHED =
      """
      <Sequence>
        <ScriptCondition name="Clear" code="true" _kind="safety"/>
        <Sleep name="Drive" msec="3600000"/>
      </Sequence>
      """;

  private static Outline withAssertions() {
    TreeProofs proofs =
        TreeProofs.load(
            new Loader(new Nodes()).quiet(),
            XmlReader.read("door.xml", ASSERTED),
            Mode.DEFAULT,
            TreeProofs.USUAL_PERIOD);
    Outline outline = Outliner.of(proofs.prover(), List.of());
    return outline.withAssertions(
        proofs.decideComments(fault -> fail(fault.toString())).stream()
            .map(conclusion -> assertion(conclusion, proofs, outline))
            .toList());
  }

  private static Outline.Assertion assertion(Conclusion of, TreeProofs proofs, Outline outline) {
    Run run = of.run();
    return new Outline.Assertion(
        of.assertion().text(),
        Outliner.placeOf(of.assertion().span()),
        of.verdict().toString(),
        of.summary(),
        of.nodes().stream().map(PlanNode::uid).toList(),
        run == null
            ? null
            : new RunRecords().record(run, outline, outline, to -> proofs.replay(run, to)));
  }

  @Test
  void aClickPlaysACounterexampleAndAnotherLeadsBack() throws IOException {
    open(History.withoutTicks(withAssertions()), "");
    assertThat(browser.text("#assertions"))
        .containsSubsequence(
            "violated door.xml:3 never halted(Walk) It is violated by a run of 3 ticks.",
            "holds door.xml:2");
    assertThat(browser.count("#assertions button.play")).isEqualTo(2);

    browser.click("#assertions button.play");
    assertThat(browser.text("#subject")).isEqualTo("A counterexample to never halted(Walk)");
    browser.await("#progress", "Tick 3 of 3. This tick violates it.");
    assertThat(browser.label(4)).isEqualTo("Walk, Action, halted, in the assertion");
    browser.await("#play .play", "");
    browser.press(Keys.HOME);
    assertThat(browser.label(4)).startsWith("Walk, Action, running");
    assertThat(browser.text("#blackboard")).contains("note <b>");

    browser.click("#back");
    assertThat(browser.label(4)).isEqualTo("Walk, Action, idle");
    assertThat(browser.find("#proof").isDisplayed()).isFalse();
    assertThat(browser.find("#timeline").isDisplayed()).isFalse();
  }

  @Test
  void anAddressLeadsToARunAndAnEndlessOneSaysWhereItRepeats() throws IOException {
    open(History.withoutTicks(withAssertions()), "#proof=1&tick=2");
    assertThat(browser.text("#progress")).isEqualTo("Tick 2 of 3.");

    open(History.withoutTicks(withAssertions()), "#proof=2");
    assertThat(browser.text("#progress")).contains("repeats for ever from tick");

    open(History.withoutTicks(withAssertions()), "#proof=9");
    assertThat(browser.find("#proof").isDisplayed()).isFalse();
  }

  @Test
  @SuppressWarnings("try")
  void aSafetyFindingOfATraceIsPlayedAndTheTraceComesBackWhereItWasLeft() throws IOException {
    Instance instance = Samples.load(UNWATCHED).newInstance();
    try (Recording recording = Monitor.record(instance, folder.resolve("run.twtrace"))) {
      for (int tick = 0; tick < 7; tick++) {
        instance.tick();
      }
    }
    open(Recorded.read(folder.resolve("run.twtrace"), new Loader(new Nodes())), "#tick=5");

    browser.click("#findings button.play");
    browser.await("#progress", "Tick 2 of 2. The run stops where it goes wrong, at Drive.");
    assertThat(browser.label(3)).isEqualTo("Drive, Action, running, goes wrong here, guarded");
    assertThat(browser.label(2)).startsWith("Clear, Condition, idle");
    assertThat(browser.text("#extent")).isEqualTo("of 2");
    assertThat(browser.text("#back")).contains("real run");

    browser.press(Keys.ESCAPE);
    assertThat(browser.text("#extent")).startsWith("of 7");
    assertThat(browser.find("#tick").getDomProperty("value")).isEqualTo("5");
    assertThat(browser.label(3)).isEqualTo("Drive, Action, running");
  }

  @Test
  void aLiveTreeGoesOnBehindARunAndIsFollowedAgainAfterIt() throws IOException {
    Instance instance = Samples.load(UNWATCHED).newInstance();
    try (LivePage page = Monitor.view(instance)) {
      instance.tick();
      browser.open(page.uri());
      browser.await("#extent", "of 1");
      browser.activate("#findings button.play");
      for (int tick = 0; tick < 8; tick++) {
        instance.tick();
      }
      browser.await("#progress", "Tick 2 of 2");
      assertThat(browser.text("#live")).isEmpty();

      browser.activate("#back");
      browser.await("#extent", "of 9");
      instance.tick();
      browser.await("#extent", "of 10");
      assertThat(browser.find("#tick").getDomProperty("value")).isEqualTo("10");
    }
  }

  @Test
  void selectingASafetyConditionMarksWhatItGuardsAndItsReactions() throws IOException {
    open(
        """
        <Sequence>
          <Script name="Before" code="x := 1"/>
          <ReactiveSequence>
            <Fallback>
              <ScriptCondition code="clear" _kind="safety"/>
              <ForceFailure><Script name="Brake" code="x := 0"/></ForceFailure>
            </Fallback>
            <Sequence><Sleep name="Drive" msec="9"/><Sleep name="Turn" msec="9"/></Sequence>
          </ReactiveSequence>
        </Sequence>
        """);
    browser.click("#node-5 .body");
    assertThat(List.of(browser.label(9), browser.label(10))).allMatch(it -> it.endsWith("guarded"));
    assertThat(browser.text("#node-7 .role")).isEqualTo("reaction");
    assertThat(browser.count(".role")).isEqualTo(3);

    browser.click("#node-8 .body");
    assertThat(browser.count(".role")).isZero();
    browser.press(Keys.ENTER);
    browser.click("#node-5 .body");
    assertThat(browser.text("#node-8 .role")).isEqualTo("guarded");
  }

  @Test
  void aFileWithSeveralTreesOffersThem() throws IOException {
    Outline first = Outliner.of(Samples.load("<AlwaysSuccess/>"));
    List<Outline.OtherTree> others =
        List.of(
            new Outline.OtherTree("Door & <b>", withAssertions()),
            new Outline.OtherTree("Huge", null));
    open(History.withoutTicks(first.withOtherTrees(others)), "");
    assertThat(browser.label(1)).startsWith("AlwaysSuccess");
    assertThat(browser.find("#trees :disabled").getDomProperty("textContent")).contains("--main");

    browser.find("#trees :nth-child(2)").click();
    browser.await("#assertions", "never halted(Walk)");
    assertThat(browser.label(4)).startsWith("Walk");
    assertThat(browser.find("#trees").getDomProperty("value")).isEqualTo("Door & <b>");

    browser.open(URI.create(folder.resolve("page.html").toUri() + "?tree=Huge#node=1"));
    assertThat(browser.label(1)).startsWith("AlwaysSuccess");
    assertThat(browser.run("return location.search + location.hash")).isEqualTo("");
  }
}
