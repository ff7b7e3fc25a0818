package org.tickwood.testkit.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.testkit.scenario.Workbench.calls;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.tree.TreeNode;

class ScenarioRunnerTest {
  private Workbench bench;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    bench = new Workbench(folder);
  }

  @Test
  void passesTheExamples() {
    new ScenarioRunner().verify(Path.of("../examples/dock"));
  }

  @Test
  void verifyFailsWhatCouldNeverFail() {
    ScenarioRunner runner = new ScenarioRunner();
    assertThatThrownBy(() -> runner.verify(bench.folder())).hasMessageContaining("no scenario");

    bench.scenario("<Drive/>", "'ticks': 1");
    assertThatThrownBy(() -> runner.verify(bench.folder())).hasMessageContaining("no 'expect'");
  }

  @Test
  void verifyFailsOnADifference() {
    bench.scenario("<Drive/>", "'ticks': 1, 'expect': {'ticks': [{'status': 'FAILURE'}]}");

    assertThatThrownBy(() -> new ScenarioRunner().verify(bench.folder()))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("status: expected FAILURE, got SUCCESS");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <Driev/>                        |                                   | did you mean 'Drive'?
          <Hover/>                        |                                   | "leaves" names it
          <Sequnce><Drive/></Sequnce>     | 'Sequnce': {}                     | did you mean 'Sequence'?
          <Shuffle><Drive/></Shuffle>     |                                   | "Shuffle": "Sequence"
          <Drive name="home"/>            | 'hoem': {}                        | did you mean 'home'?
          <Drive left="{k}"/>             | 'Drive': {'writes': {'lfet': 1}}  | did you mean 'left'?
          <IsClear/>                      | 'IsClear': {'by_tick': ['RUNNING']} | never RUNNING
          <Guard><Drive/></Guard>         | 'Guard': {'by_tick': ['FAILURE']} | is no leaf
          <Sleep msec="1"/>               | 'Sleep': {}                       | takes no script
          """)
  void refusesWhatDoesNotFit(String body, String leaves, String words) {
    Outcome outcome =
        bench.run(body, "'ticks': 1, 'leaves': {" + Objects.toString(leaves, "") + "}");

    assertThat(outcome.error()).isEqualTo(Outcome.Stage.LOAD);
    assertThat(outcome.message()).contains(words);
  }

  @Test
  void warnsOfAScriptThatANameHides() {
    Outcome outcome =
        bench.run(
            "<Drive name='home'/>", "'ticks': 1, 'leaves': {'Drive': {'runs': [['FAILURE']]}}");

    assertThat(outcome.ticks().get(0).status()).isEqualTo(Status.SUCCESS);
    assertThat(outcome.warnings())
        .singleElement()
        .extracting(Finding::suggestion)
        .asString()
        .contains("home");
  }

  @Test
  void infersThePortsOfAnUnknownLeafThatItNames() {
    Outcome outcome =
        bench.run(
            "<Sequence><Look at='door' saw='{k}'/><Look name='again' at='{k}'/></Sequence>",
            "'ticks': 1, 'leaves': {'Look': {'writes': {'saw': 'cat'}}}");

    assertThat(calls(outcome))
        .containsExactly(List.of("Look SUCCESS at=door", "again SUCCESS at=cat"));
  }

  @Test
  void anUnknownLeafWithAnswersByTickIsAConditionAndSoCanBeCached() {
    Outcome outcome =
        bench.run(
            "<IsDry _cache_ms='150'/>",
            "'ticks': 3, 'leaves': {'IsDry': {'by_tick': ['FAILURE']}}");

    assertThat(calls(outcome)).extracting(List::size).containsExactly(1, 0, 1);
  }

  @Test
  void aModelledDecoratorWritesAndPassesThrough() {
    Outcome outcome =
        bench.run(
            "<Guard seen='{seen}'><Drive speed='2.0'/></Guard>",
            "'ticks': 2, 'leaves': {'Guard': {'writes': {'seen': true}},"
                + " 'Drive': {'runs': [['RUNNING', 'FAILURE']]}}");

    assertThat(outcome.ticks())
        .containsExactly(
            new TickTrace(Status.RUNNING, List.of("Drive RUNNING speed=2"), Map.of("seen", true)),
            new TickTrace(Status.FAILURE, List.of("Drive FAILURE speed=2"), Map.of("seen", true)));
  }

  @Test
  void aRuleSaysWhatAControlIsLike() {
    Outcome outcome =
        bench.run(
            "<Shuffle><IsClear/><IsClear name='unasked'/></Shuffle>",
            "'ticks': 1, 'substitutions': {'SubstitutionRules': {'Shuffle': 'Fallback'}}");

    assertThat(calls(outcome)).containsExactly(List.of("IsClear SUCCESS"));
  }

  @Test
  void warnsOfARuleThatMatchesNothing() {
    Outcome outcome =
        bench.run(
            "<Sequence><Drive/><IsClear/></Sequence>",
            "'ticks': 1, 'substitutions': {'SubstitutionRules':"
                + " {'Driev': 'AlwaysSuccess', 'IsClear::*': 'AlwaysFailure'}}");

    assertThat(outcome.warnings())
        .extracting(Finding::suggestion)
        .containsExactly("did you mean 'Drive'?");
  }

  @Test
  void aFaultInTheLastHaltIsNoTickError() {
    Outcome outcome = bench.run("<Sleep msec='900' _onHalted='x += 1'/>", "'ticks': 1");

    assertThat(outcome.error()).isNull();
    assertThat(outcome.warnings()).singleElement().asString().contains("tree.xml:2:");
  }

  @Test
  void knowsNav2sLeavesAndShowsOnlyTheInputsThatAreGiven() {
    Outcome outcome = bench.run("<Spin spin_dist='1.57' error_code_id='{code}'/>", "'ticks': 1");

    assertThat(calls(outcome)).containsExactly(List.of("Spin SUCCESS spin_dist=1.57"));
  }

  @Test
  void inCompatModeAConditionCanWrite() {
    Scenario scenario =
        bench.scenario(
            "<Condition ID='Look' saw='{k}'/>",
            "'ticks': 1, 'leaves': {'Look': {'writes': {'saw': 3}}}");

    assertThat(new ScenarioRunner().run(scenario).message()).contains("condition-side-effect");
    assertThat(new ScenarioRunner().configure(it -> it.mode(Mode.COMPAT)).run(scenario).ticks())
        .containsExactly(new TickTrace(Status.SUCCESS, List.of("Look SUCCESS"), Map.of("k", 3)));
  }

  @Test
  void raisesEventsAndCountsNoSkippedEvaluation() {
    Outcome outcome =
        bench.run(
            "<ReactiveSequence><IsClear _cache_on='moved'/><Sleep msec='9000'/></ReactiveSequence>",
            "'ticks': 3, 'events': [{'tick': 3, 'raise': 'moved'}]");

    assertThat(calls(outcome)).extracting(List::size).containsExactly(1, 0, 1);
  }

  @Test
  void aValueThatDoesNotFitItsEntryFailsTheTickAtTheEvent() {
    Outcome outcome =
        bench.run(
            "<Drive speed='{v}'/>", "'ticks': 3,\n'events': [{'tick': 2, 'set': {'v': 'fast'}}]");

    assertThat(outcome.ticks()).hasSize(1);
    assertThat(outcome.error()).isEqualTo(Outcome.Stage.TICK);
    assertThat(outcome.message()).contains("scenario.json:2:");
  }

  @Test
  void listsTheCallsOfJavaLeavesAmongThoseOfStubs() {
    Nodes nodes = new Nodes();
    nodes.action(
        "Count", ports -> tick -> Status.of(tick.agent(AtomicInteger.class).incrementAndGet() < 2));
    Scenario scenario = bench.scenario("<Sequence><Count/><IsClear/></Sequence>", "'ticks': 2");
    ScenarioRunner runner = new ScenarioRunner(nodes).agent(program -> new AtomicInteger());

    assertThat(calls(runner.run(scenario)))
        .containsExactly(List.of("Count SUCCESS", "IsClear SUCCESS"), List.of("Count FAILURE"))
        .isEqualTo(calls(runner.run(scenario)));
  }

  @Test
  void takesModelsAndSubtreesFromOtherFiles() {
    bench.write(
        "lib/more.xml",
        """
        <root BTCPP_format="4">
          <BehaviorTree ID="Sub"><Beep/></BehaviorTree>
          <TreeNodesModel><Action ID="Beep"/></TreeNodesModel>
        </root>
        """);

    assertThat(calls(bench.run("<SubTree ID='Sub'/>", "'ticks': 1, 'models': ['lib/more.xml']")))
        .containsExactly(List.of("Beep SUCCESS"));
    assertThat(bench.run("<Drive/>", "'ticks': 1, 'models': ['more.xml']").message())
        .contains("scenario.json:1:", "there is no file");
  }

  @Test
  void coverageAddsUpOverScenarios() {
    String body = "<Fallback>\n<IsClear/>\n<Inverter>\n<Drive/></Inverter></Fallback>";
    Coverage coverage = new Coverage();
    ScenarioRunner runner = new ScenarioRunner().observe(coverage::observer);

    runner.run(bench.scenario(body, "'ticks': 1"));
    Coverage.OfFile half = coverage.byFile().get(0);
    runner.run(bench.scenario(body, "'ticks': 1, 'leaves': {'IsClear': {'by_tick': ['FAILURE']}}"));

    assertThat(List.of(half.ticked(), half.nodes())).containsExactly(2, 4);
    assertThat(half.missed()).extracting(TreeNode::id).containsExactly("Inverter");
    assertThat(coverage.byFile()).extracting(Coverage.OfFile::ticked).containsExactly(4);
  }
}
