package org.tickwood.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.VirtualClock;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleOutput;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.xml.XmlReader;

/** What the children of a snapshot Parallel see and commit, tick by tick. */
class SnapshotTest {
  private static final String RUNS = "<Sleep msec='1000'/>";

  private final VirtualClock clock = new VirtualClock();
  private final Loader loader =
      new Loader(
          new Nodes()
              .merge("sum", Double.class, values -> values.get(0) + values.get(1))
              .merge("nothing", Double.class, values -> null)
              .action(
                  "PutSeven",
                  ports -> {
                    DoubleOutput to = ports.outputDouble("to");
                    return tick -> {
                      to.set(tick, 7);
                      return Status.SUCCESS;
                    };
                  }));

  private Instance start(String merges, String... children) {
    String xml =
        "<Parallel _isolation='snapshot' _merge='%s'>%s</Parallel>"
            .formatted(merges, String.join("", children));
    return loader.load(XmlReader.read("tree.xml", xml)).newInstance(null, clock);
  }

  private static String run(String code) {
    return "<Script code='" + code + "'/>";
  }

  private static String runIf(String guard, String code) {
    return "<Precondition if='" + guard + "' else='SUCCESS'>" + run(code) + "</Precondition>";
  }

  private static String always(String child) {
    return "<KeepRunningUntilFailure>" + child + "</KeepRunningUntilFailure>";
  }

  private static String timeout(int millis, String onHalted) {
    return "<Timeout msec='%d'><Sleep msec='1000' _onHalted='%s'/></Timeout>"
        .formatted(millis, onHalted);
  }

  @Test
  void aWriterReadsTheValueFromTheStartOfTheTickAndThenItsOwn() {
    loader.entry("k", 1).entry("own", 0).entry("other", 0);
    Instance tree = start("", run("k += 1; own = k"), run("other = k"));
    tree.tick();
    assertThat(tree.entries()).containsOnly(entry("k", 2), entry("own", 2), entry("other", 1));

    tree.set("k", 10);
    tree.tick();
    assertThat(tree.entries()).containsOnly(entry("k", 11), entry("own", 11), entry("other", 10));
  }

  @Test
  void aChildThatReadsBeforeItsPortWritesSeesTheSharedValue() {
    loader.entry("k", 1.0).entry("seen", 0.0);
    String reader = "<Sequence>" + run("seen = k") + "<PutSeven to='{k}'/></Sequence>";
    Instance tree = start("k:max", "<PutSeven to='{k}'/>", reader);
    tree.tick();

    assertThat(tree.entries()).containsOnly(entry("k", 7.0), entry("seen", 1.0));
  }

  @Test
  void aWriteIsHeldToTheTypeThatTheHostGaveTheEntry() {
    Instance tree = start("", run("k = 2.5"), run("seen := k"));
    tree.set("k", 1);

    assertThatThrownBy(tree::tick).hasMessageContainingAll("'k'", "2.5");
    assertThat(tree.get("k")).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aChildThatDoesNotWriteHasNoSayInAMerge(int writers) {
    loader.entry("k", 9).entry("go", false);
    Instance tree = start("k:max", run("k = 1").repeat(writers), runIf("go", "k = 5"));
    tree.tick();

    assertThat(tree.get("k")).isEqualTo(1);
  }

  @Test
  void aMergeTakesEachChildsLatestWriteSinceTheParallelStarted() {
    loader.entry("k", 0.0).entry("level", 2.0);
    Instance tree = start("k:mean", always(run("k = level")), run("k = 10"), run("k = 18"));
    tree.tick();
    assertThat(tree.get("k")).isEqualTo(10.0);

    tree.set("level", 5.0);
    tree.tick();
    assertThat(tree.get("k")).isEqualTo(11.0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aMergeForgetsTheWritesOfAnEarlierRun(boolean halted) {
    loader.entry("k", 0).entry("first", true);
    Instance tree = start("k:max", run("k = 1"), runIf("first", "k = 5"), RUNS);
    tree.tick();
    assertThat(tree.get("k")).isEqualTo(5);
    if (halted) {
      tree.halt();
    } else {
      clock.advance(Duration.ofSeconds(1));
      assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    }

    tree.set("first", false);
    tree.tick();
    assertThat(tree.get("k")).isEqualTo(1);
  }

  @Test
  void aTickWithoutWritesLeavesTheHostsValueAlone() {
    loader.entry("k", 0);
    Instance tree = start("k:max", run("k = 1"), run("k = 2"), RUNS);
    tree.tick();
    tree.set("k", -1);
    tree.tick();

    assertThat(tree.get("k")).isEqualTo(-1);
  }

  @Test
  void anEntryThatEveryWriterRemovesIsGone() {
    loader.entry("k", 1);
    Instance tree = start("k:max", "<UnsetBlackboard key='k'/>".repeat(2));
    tree.tick();

    assertThat(tree.entries()).isEmpty();
  }

  @Test
  void aWritersOwnCommitIsNoNewUpdateToIt() {
    loader.entry("k", 0).entry("updates", 0);
    Instance tree = start("", writesTwiceAndCountsUpdates(), run("seen := k"));

    assertThat(updatesInThreeTicks(tree)).containsExactly(1, 1, 1);
  }

  @Test
  void aMergedValueIsOneUpdateEvenToAChildThatWroteIt() {
    loader.entry("k", 0).entry("updates", 0);
    Instance tree = start("k:max", run("k = 5"), writesTwiceAndCountsUpdates());

    assertThat(updatesInThreeTicks(tree)).containsExactly(1, 2, 2);
  }

  @Test
  void theMergeOfANewEntrysFirstWritesIsAnUpdateToo() {
    loader.entry("updates", 0);
    String counts = "<SkipUnlessUpdated entry='k'>" + run("updates += 1") + "</SkipUnlessUpdated>";
    Instance tree =
        start(
            "k:max", run("k := 5"), "<Sequence>" + run("k := 1") + always(counts) + "</Sequence>");

    assertThat(updatesInThreeTicks(tree)).containsExactly(1, 2, 2);
  }

  private static String writesTwiceAndCountsUpdates() {
    return "<Sequence>"
        + run("k = 1; k = 2")
        + always("<SkipUnlessUpdated entry='k'>" + run("updates += 1") + "</SkipUnlessUpdated>")
        + "</Sequence>";
  }

  private static List<Object> updatesInThreeTicks(Instance tree) {
    List<Object> updates = new ArrayList<>();
    for (int tick = 0; tick < 3; tick++) {
      tree.tick();
      updates.add(tree.get("updates"));
    }
    return updates;
  }

  @Test
  void theMeanOfTwoLiesHalfWay() {
    loader.entry("k", 0.0).entry("both", true);
    Instance two = start("k:mean", run("k = 1"), run("k = 4"));
    Instance twoOfThree = start("k:mean", run("k = 1"), run("k = 4"), runIf("!both", "k = 9"));
    two.tick();
    twoOfThree.tick();

    assertThat(List.of(two.get("k"), twoOfThree.get("k"))).containsOnly(2.5);
  }

  @Test
  void aRegisteredMergeGetsEveryValueAndMustGiveOne() {
    loader.entry("k", 0.0);
    Instance tree = start("k:sum", run("k = 1"), run("k = 4"));
    tree.tick();

    assertThat(tree.get("k")).isEqualTo(5.0);
    assertThatThrownBy(start("k:nothing", run("k = 1"), run("k = 4"))::tick)
        .hasMessageContaining("the merge 'nothing' gave null for 'k'");
  }

  @Test
  void sixtyKeysAreIsolatedLikeOne() {
    List<String> keys = IntStream.range(0, 60).mapToObj(i -> "k" + i).toList();
    keys.forEach(key -> loader.entry(key, 1));
    Instance tree =
        start(
            "",
            run(String.join(" += 1;", keys) + " += 1"),
            run("sum := " + String.join("+", keys)));
    tree.tick();
    tree.tick();

    assertThat(tree.entries()).contains(entry("k0", 3), entry("k59", 3), entry("sum", 120.0));
  }

  @Test
  void anErrorDropsPendingWritesButNotThoseOfAHaltBeforeIt() {
    loader.entry("pending", 0).entry("stopped", 0).entry("go", true);
    String halts = "<Sleep msec='1000' _while='go' _onHalted='stopped = 1'/>";
    Instance tree =
        start(
            "",
            "<Sequence>" + halts + run("pending = 1") + "</Sequence>",
            "<Script code='x := stopped + pending + missing' _skipIf='go'/>");
    tree.tick();
    tree.set("go", false);

    assertThatThrownBy(tree::tick).hasMessageContaining("'missing'");
    assertThat(tree.entries()).contains(entry("stopped", 1), entry("pending", 0));
  }

  @Test
  void aHaltsWriteThatWasCommittedIsNotRepeatedAfterALaterError() {
    loader.entry("stopped", 0).entry("go", true).entry("broken", false);
    Instance tree =
        start(
            "",
            "<Sleep msec='1000' _while='go' _onHalted='stopped = 1'/>",
            always("<Script code='x := stopped + missing' _skipIf='!broken'/>"));
    tree.tick();
    tree.set("go", false);
    tree.tick();
    tree.set("stopped", 0);
    tree.set("broken", true);

    assertThatThrownBy(tree::tick).hasMessageContaining("'missing'");
    assertThat(tree.get("stopped")).isEqualTo(0);
  }

  @Test
  void aLaterTimeoutSeesWhatAnEarlierOnesHaltWrote() {
    loader.entry("x", 1).entry("y", 2);
    Instance tree = start("", timeout(200, "x += y"), timeout(100, "y += x"));
    tree.tick();
    tree.set("y", 20);
    clock.advance(Duration.ofMillis(200));
    tree.fireTimers();

    assertThat(tree.entries()).containsOnly(entry("x", 22), entry("y", 21));
  }

  @Test
  void timeoutsOfALaterMomentStillShareOneSnapshot() {
    loader.entry("x", 1).entry("y", 2);
    Instance tree = start("", timeout(100, "z := 0"), timeout(200, "x = y"), timeout(200, "y = x"));
    tree.tick();
    clock.advance(Duration.ofMillis(200));
    tree.fireTimers();

    assertThat(tree.entries()).contains(entry("x", 2), entry("y", 1));
  }

  @Test
  void anObserverHearsOfAPrivateWriteAndThenOfItsCommit() {
    loader.entry("k", 0);
    Instance tree = start("", run("k = 1"), "<ScriptCondition code='k == 0'/>");
    List<String> writes = new ArrayList<>();
    tree.observe(
        new Observer() {
          @Override
          public void wrote(Key key, Object value, PlanNode writer, PlanNode seenBy) {
            writes.add("%s=%s by %s for %s".formatted(key, value, writer, seenBy));
          }
        });
    tree.tick();

    assertThat(writes).containsExactly("k=1 by Script for Script", "k=1 by Parallel for null");
  }

  @Test
  void aHaltsWriteUnderTwoSnapshotsOutlastsAnErrorInTheOuterOne() {
    loader.entry("stopped", 0).entry("go", true);
    String inner =
        "<Parallel _isolation='snapshot'><Sleep msec='1000' _while='go' _onHalted='stopped = 1'/>"
            + "<Sleep msec='1000' _skipIf='stopped == 7'/></Parallel>";
    Instance tree = start("", inner, "<Script code='x := stopped + missing' _skipIf='go'/>");
    tree.tick();
    tree.set("go", false);

    assertThatThrownBy(tree::tick).hasMessageContaining("'missing'");
    assertThat(tree.get("stopped")).isEqualTo(1);
  }
}
