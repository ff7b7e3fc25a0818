package org.tickwood.parallel;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.tree.Trees.document;
import static org.tickwood.tree.Trees.parallel;
import static org.tickwood.tree.Trees.script;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.VirtualClock;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.Output;
import org.tickwood.source.Mode;
import org.tickwood.text.Numbers;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

/** The corners of snapshots and run-time watches that random trees do not reach. */
class IsolationTest {
  private static final String RUNS = "<Sleep msec='1000'/>";

  private final VirtualClock clock = new VirtualClock();
  private final Loader loader =
      new Loader(
          new Nodes()
              .action(
                  "Throw",
                  ports ->
                      tick -> {
                        throw new IllegalStateException("broken");
                      })
              .action(
                  "Put",
                  ports -> {
                    Input<String> text = ports.input("value", String.class);
                    Output<Object> to = ports.output("to", Object.class);
                    return tick -> {
                      to.set(
                          tick,
                          Objects.requireNonNullElse(
                              Numbers.whole(text.get(tick)), text.get(tick)));
                      return Status.SUCCESS;
                    };
                  }));

  private Instance start(String xml) {
    return loader.load(XmlReader.read("tree.xml", xml)).newInstance(null, clock);
  }

  private static String snapshot(String merges, String... children) {
    return "<Parallel _isolation='snapshot' _merge='%s'>%s</Parallel>"
        .formatted(merges, String.join("\n", children));
  }

  private static String run(String code) {
    return "<Script code='" + code + "'/>";
  }

  private static String haltedWith(String code) {
    return "<Sleep msec='1000' _onHalted='" + code + "'/>";
  }

  @ParameterizedTest
  @CsvSource({
    "max, 1 2.5 2, 2.5",
    "max, 2 2.0 1, 2.0",
    "max, 2.25 2.5 2, 2.5",
    "min, 3 -1 2.5, -1",
    "max, 9007199254740993 9007199254740992 1, 9007199254740993",
    "min, -9007199254740993 -9007199254740992 1, -9007199254740993",
    "mean, 1 2 3, 2",
    "mean, 1 2 3.0, 2.0",
    "mean, 0.1 0.2 0.3, 0.19999999999999998",
    "mean, 1e16 1.0 -1e16, 0.3333333333333333",
    "mean, 1.5e308 1.5e308 1.5e308, 1.5E308",
    "equal, 2 2.0 2, 2.0",
    "equal, dock dock dock, dock"
  })
  void aMergeGivesOneResultInEveryOrder(String function, String values, String expected) {
    List<String> children =
        Stream.of(values.split(" "))
            .map(value -> "<Put to='{k}' value='" + value + "'/>")
            .collect(Collectors.toCollection(ArrayList::new));
    for (int order = 0; order < 6; order++) {
      Collections.swap(children, order % 2, order % 2 + 1);
      Instance instance = start(snapshot("k:" + function, String.join("", children)));
      instance.tick();
      assertThat(instance.get("k")).as("%s", children).hasToString(expected);
    }
  }

  @Test
  void textThatSpellsANumberIsMergedAsOne() {
    String set = "<SetBlackboard output_key='k' value='%s'/>";
    Instance numbers = start(snapshot("k:max", set.formatted(10), set.formatted(9)));
    numbers.tick();

    assertThat(numbers.get("k")).isEqualTo("10");
    assertThatThrownBy(start(snapshot("k:max", set.formatted(1), set.formatted("far")))::tick)
        .hasMessageContaining("the merge of 'k' needs numbers, but a child wrote the string 'far'");
  }

  @Test
  void aMergeThatFailsCommitsNothing() {
    loader.entry("a", 0).entry("b", 0).entry("c", 0);
    Instance instance =
        start(snapshot("a:max;b:equal", run("a = 1; b = 1; c = 1"), run("a = 2; b = 2 + c")));

    assertThatThrownBy(instance::tick)
        .isInstanceOf(TickException.class)
        .hasMessageContainingAll("tree.xml:1:1", "'b' is 'equal'", "1 and 2");
    assertThat(instance.entries()).containsOnly(entry("a", 0), entry("b", 0), entry("c", 0));
  }

  @ParameterizedTest
  @CsvSource({"1", "60"})
  void aMergeThatFailsInAHaltSparesTheOtherWrites(int keys) {
    String many =
        IntStream.range(0, keys).mapToObj(i -> "k" + i + " := 1").collect(Collectors.joining(";"));
    Instance instance =
        start(
            snapshot(
                "b:equal",
                haltedWith("b := 1;" + many),
                haltedWith("b := 2"),
                "<Sequence>" + RUNS + run("x := 0;" + many.replace(":=", "+")) + "</Sequence>"));
    instance.tick();

    assertThatThrownBy(instance::halt).hasMessageContaining("'b' is 'equal'");
    assertThat(instance.entries()).hasSize(keys).doesNotContainKey("b");
  }

  @Test
  void afterAnExceptionAHaltHandlersWriteIsMergedWithCommittedOnesAlone() {
    loader.entry("alarm", 0).entry("level", 5);
    Instance instance =
        start(
            snapshot(
                "alarm:max",
                "<KeepRunningUntilFailure>" + run("alarm = level") + "</KeepRunningUntilFailure>",
                haltedWith("alarm = 1"),
                "<Throw _skipIf='level == 5'/>"));
    instance.tick();
    instance.set("level", 9);

    assertThatThrownBy(instance::tick).hasRootCauseMessage("broken");
    assertThat(instance.get("alarm")).isEqualTo(5);
  }

  @Test
  void aHaltHandlersWriteThatHasReachedTheBlackboardIsNotRepeated() {
    loader.entry("k", 0);
    String inner =
        "<Parallel _isolation='snapshot' success_count='1'>%s%s</Parallel>"
            .formatted(haltedWith("k = 1"), run("seen := k"));
    Instance instance =
        start(snapshot("", "<Sequence>" + inner + run("k = 2") + "</Sequence>", "<Throw/>"));

    assertThatThrownBy(instance::tick).hasRootCauseMessage("broken");
    assertThat(instance.get("k")).isEqualTo(2);
  }

  @Test
  void timeoutsOfOneMomentShareOneSnapshot() {
    loader.entry("x", 1).entry("y", 2);
    String timeout = "<Timeout msec='100'>%s</Timeout>";
    Instance instance =
        start(
            snapshot(
                "",
                timeout.formatted(haltedWith("x = y")),
                timeout.formatted(haltedWith("y = x"))));
    instance.tick();
    clock.advance(Duration.ofMillis(100));
    instance.fireTimers();

    assertThat(instance.entries()).containsOnly(entry("x", 2), entry("y", 1));
  }

  @Test
  @Tag("slow")
  void aThousandChildrenMayWriteOneKey() {
    String children =
        IntStream.rangeClosed(1, 1000)
            .mapToObj(i -> run("k := " + i))
            .collect(Collectors.joining());
    Instance instance = start(snapshot("k:mean", children));
    instance.tick();

    assertThat(instance.get("k")).isEqualTo(500.5);
  }

  @Test
  void failureWinsATie() {
    String tie = "<Parallel success_count='1'%s><AlwaysSuccess/><AlwaysFailure/></Parallel>";

    assertThat(start(tie.formatted("")).tick()).isEqualTo(Status.SUCCESS);
    assertThat(start(tie.formatted(" _isolation='snapshot'")).tick()).isEqualTo(Status.FAILURE);
  }

  @Test
  void aRemovalIsAWriteLikeAnyOther() {
    loader.entry("k", 1).entry("j", 1);
    String unset = "<UnsetBlackboard key='%s'/>";
    Instance instance =
        start(
            snapshot(
                "",
                unset.formatted("k"),
                "<Sequence>" + unset.formatted("j") + run("j := &apos;text&apos;") + "</Sequence>",
                run("seen := k + j")));
    instance.tick();

    assertThat(instance.entries()).containsOnlyKeys("j", "seen").containsEntry("j", "text");
    assertThat(instance.get("seen")).asString().startsWith("2");
  }

  @Test
  void aChildSeesASiblingsWriteAsOneUpdateInTheNextTick() {
    loader.entry("k", 0).entry("updates", 0).entry("go", 0);
    Instance instance =
        start(
            snapshot(
                "",
                "<Script code='k = 1' _skipIf='go == 0'/>",
                "<KeepRunningUntilFailure><SkipUnlessUpdated entry='k'>%s</SkipUnlessUpdated></KeepRunningUntilFailure>"
                    .formatted(run("updates += 1"))));
    List<Object> updates = new ArrayList<>();
    for (int tick = 1; tick <= 4; tick++) {
      instance.set("go", tick == 2 ? 1 : 0);
      instance.tick();
      updates.add(Objects.requireNonNull(instance.get("updates")));
    }

    assertThat(updates).containsExactly(1, 1, 2, 2);
  }

  @Test
  @Tag("slow")
  void snapshotsNestAsDeepAsTreesDo() {
    loader.entry("k", 0).entry("seen", 0);
    String tree = run("k = 7");
    for (int level = 0; level < 400; level++) {
      tree = snapshot("", tree, "<ScriptCondition code='k == 0'/>");
    }
    Instance instance = start(tree);

    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
    assertThat(instance.get("k")).isEqualTo(7);
  }

  @Test
  void theJavaBuilderAsksForTheSame() {
    loader.entry("x", 1).entry("y", 2).entry("top", 0);
    Document swap =
        document(
            parallel(script("x = y; top = y"), script("y = x; top = x"))
                .snapshot()
                .merge("top", "max"));
    Instance instance = loader.load(swap).newInstance();
    instance.tick();

    assertThat(instance.entries()).containsOnly(entry("x", 2), entry("y", 1), entry("top", 2));
  }

  @Test
  void aKeyKnownOnlyAtRunTimeFailsTheTickAndNamesBothNodes() {
    loader.entry("which", "free").entry("k", 1);
    Instance instance =
        start(
            """
            <Parallel>
              <SetBlackboard name='setter' output_key='{which}' value='2'/>
              <ScriptCondition name='reader' code='k == 1'/>
            </Parallel>\
            """);
    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
    instance.set("which", "k");

    assertThatThrownBy(instance::tick)
        .hasMessageContainingAll(
            "tree.xml:2:", "'setter'", "tick 2", "'k'", "'reader' at tree.xml:3:");
    assertThat(instance.get("k")).isEqualTo(1);
  }

  @Test
  void twoRunTimeKeysClashAcrossTicksButNotAcrossRuns() {
    loader.entry("a", "x").entry("b", "y");
    String set = "<SetBlackboard output_key='{%s}' value='1'/>";
    Instance instance =
        start(
            "<Parallel>%s<Sequence>%s%s</Sequence></Parallel>"
                .formatted(set.formatted("a"), RUNS, set.formatted("b")));
    instance.tick();
    clock.advance(Duration.ofSeconds(1));
    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);

    instance.set("a", "y");
    assertThat(instance.tick()).isEqualTo(Status.RUNNING);
    clock.advance(Duration.ofSeconds(1));
    assertThatThrownBy(instance::tick).hasMessageContaining("in tick 4 it writes the key 'y'");
  }

  @Test
  void underASnapshotARunTimeKeyUsesTheBufferThatItsChildHas() {
    loader.entry("which", "k").entry("k", 1);
    String writer =
        "<Sequence>" + run("k = 2") + "<SetBlackboard output_key='{which}' value='3'/></Sequence>";
    Instance instance = start(snapshot("", writer, "<ScriptCondition code='k == 1'/>"));

    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
    assertThat(instance.get("k")).isEqualTo(3);
  }

  @Test
  void aRunTimeKeyClashesNeitherWithItsOwnChildNorAsAReadWithARead() {
    loader.entry("which", "own").entry("own", 1).entry("k", 1).entry("code", "k == 1");
    Instance instance =
        start(
            """
            <Parallel>
              <Sequence>
                <SetBlackboard output_key='{which}' value='2'/>
                <ScriptCondition code='own == 2'/>
              </Sequence>
              <ScriptCondition code='{code}'/>
              <ScriptCondition code='k == 1'/>
            </Parallel>
            """);

    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
  }

  @Test
  void underASnapshotARunTimeKeyMayReadWhatASiblingWritesButNotWriteIt() {
    loader.entry("k", 1).entry("code", "seen := k");
    Instance instance =
        start(snapshot("", run("k = 2"), "<ScriptCondition code='k == 1'/>", run("{code}")));
    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
    assertThat(instance.get("seen")).hasToString("1");

    instance.set("code", "k = 3");
    assertThatThrownBy(instance::tick).hasMessageContaining("it writes the key 'k'");
  }

  @Test
  void anOrderedParallelAndCompatModeWatchNothing() {
    loader.entry("which", "k");
    String tree =
        "<Parallel%s><SetBlackboard output_key='{which}' value='1'/><Put to='{k}'"
            + " value='2'/></Parallel>";

    assertThat(start(tree.formatted(" _isolation='ordered'")).tick()).isEqualTo(Status.SUCCESS);
    loader.mode(Mode.COMPAT);
    assertThat(start(tree.formatted("")).tick()).isEqualTo(Status.SUCCESS);
  }
}
