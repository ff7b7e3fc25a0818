package org.tickwood.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.LoadException;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.node.Dice;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;

/** A {@code possible} holds only once the engine has replayed the run that the prover has found. */
class GameProofsTest {
  @TempDir Path folder;

  private final Nodes nodes = new Nodes().gameNodes();

  private void prove(String tree, String... assertions) throws IOException {
    String xml =
        """
        <root BTCPP_format='4'><BehaviorTree ID='Main'>%s</BehaviorTree><TreeNodesModel>
          <Action ID='Act' _habits='long'/>
          <Action ID='Rate' _habits='instant'><output_port name='to' type='double'/></Action>
          <Condition ID='Safe' _kind='safety' _habits='safe_on_success'/>
        </TreeNodesModel></root>"""
            .formatted(tree);
    Proofs.verify(nodes, Files.writeString(folder.resolve("tree.xml"), xml), assertions);
  }

  private static String each(int count, String pattern) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> pattern.replace("#", String.valueOf(i)))
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 8, 12, 100})
  void aShuffleOfAnyWidthIsDecided(int count) throws IOException {
    prove(
        "<RandomSequence>" + each(count, "<Act name='a#'/>") + "</RandomSequence>",
        "never running(a1) && running(a3)",
        "succeeded(root) only after succeeded(a2)",
        "started(root) leads to succeeded(root) || failed(root)",
        "possible started(a3) && !ticked(a1) && !ticked(a2)",
        "possible succeeded(a3) && failed(a1)",
        "possible succeeded(root)");
  }

  @Test
  void aWideChoiceWithOneSureChildNeverFails() throws IOException {
    prove(
        "<Sequence><WeightedFallback name='pick' weight_2='0'>%s<AlwaysSuccess/></WeightedFallback><Act name='next'/></Sequence>"
            .formatted(each(40, "<Act name='a#'/>")),
        "never failed(pick)",
        "never ticked(a2)",
        "possible failed(a40) && started(next)");
  }

  @Test
  void aWideChoiceThatTheQuestionDoesNotNameCanStillFail() throws IOException {
    prove(
        "<Fallback><RandomFallback>%s</RandomFallback><Act name='last'/></Fallback>"
            .formatted(each(40, "<Act/>")),
        "possible started(last)");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 20})
  void theHostIsGivenScoresThatLeadToTheRun(int count) throws IOException {
    prove(
        "<UtilityFallback hysteresis='5' %s>%s</UtilityFallback>"
            .formatted(each(count, "score_#='{s#}' "), each(count, "<Act name='a#'/>")),
        "never running(a1) && running(a3)",
        "possible halted(a1) && started(a3)",
        "possible failed(a3) && failed(a2) && halted(a1) && running(a1)");
  }

  @Test
  void scoresThatLeavesWriteAreTriedAgainstLiterals() throws IOException {
    prove(
        """
        <ReactiveSequence><Rate to='{fear}'/>
          <UtilityFallback score_1='{fear}' score_2='40' hysteresis='10'>
            <Act name='flee'/><Act name='work'/>
          </UtilityFallback>
        </ReactiveSequence>""",
        "possible halted(work) && running(flee)");
  }

  @Test
  void waitsAndCooldownsAreFollowedTickByTick() throws IOException {
    String wait = "<RandomWait min_msec='250' max_msec='60000'/>";
    prove(wait, "started(root) leads to succeeded(root) within 600 ticks");
    prove(wait, "started(root) leads to succeeded(root)");
    assertThatThrownBy(() -> prove(wait, "started(root) leads to succeeded(root) within 599 ticks"))
        .hasMessageContaining("draws 60000 ms");
    prove(
        "<Cooldown msec='300'><AlwaysSuccess name='fire'/></Cooldown>",
        "failed(root) leads to ticked(fire) within 2 ticks");
  }

  @Test
  void aRareDrawAndARefusedPermitAreReplayed() {
    assertThatThrownBy(
            () ->
                prove(
                    "<Chance probability='1e-12'><Semaphore name='door' resource='d'><Act/></Semaphore></Chance>",
                    "never failed(door) && !ticked(Act)"))
        .hasMessageContaining("violated")
        .hasMessageContaining("draws true")
        .hasMessageContaining("is refused a permit");
  }

  @Test
  void oneAgentsOwnNodesExcludeEachOtherAndEachReplayFindsThePermitFree() throws IOException {
    prove(
        "<Parallel success_count='1' failure_count='2'>%s</Parallel>"
            .formatted(
                each(2, "<Semaphore resource='d'><Act name='a#' _claims='arm'/></Semaphore>")),
        "never running(a1) && running(a2)",
        "possible running(a1)",
        "possible running(a2)");
  }

  @Test
  void anEndlessRunOfBadLuckIsReplayed() {
    assertThatThrownBy(
            () ->
                prove(
                    "<RandomFallback>"
                        + each(12, "<AlwaysSuccess name='a#'/>")
                        + "</RandomFallback>",
                    "started(root) leads to ticked(a5)"))
        .hasMessageContaining("violated");
  }

  @Test
  void aSafetyConditionIsWatchedAboveAWideShuffleAndNotInsideOne() throws IOException {
    String work = each(100, "<Act/>");
    prove(
        "<ReactiveSequence><Safe/><RandomSequence>" + work + "</RandomSequence></ReactiveSequence>",
        "never failed(Safe) && running(root)");
    assertThatThrownBy(() -> prove("<RandomSequence><Safe/>" + work + "</RandomSequence>"))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("safety-not-watched");
  }

  /** Runs its child on a six. */
  record OnASix(Dice dice) implements Rule {
    @Override
    public int start(Tick tick) {
      return dice.below(tick, 6) == 5 ? 0 : Move.FAILURE;
    }

    @Override
    public int resume(Tick tick, int last) {
      return 0;
    }

    @Override
    public int after(Tick tick, int child, Status status) {
      return Move.give(status);
    }
  }

  @Test
  void aUsersRuleThatDrawsIsExplored() throws IOException {
    nodes.decorator("OnASix", setup -> new OnASix(setup.dice()));

    prove(
        "<OnASix><Act/></OnASix>",
        "possible succeeded(root)",
        "possible failed(root) && !ticked(Act)",
        "never halted(Act)");
  }
}
