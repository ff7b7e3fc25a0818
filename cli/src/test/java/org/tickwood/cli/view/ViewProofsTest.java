package org.tickwood.cli.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.cli.Call;
import org.tickwood.model.Status;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;

/** What {@code view} puts on a page of a file's assertions, of runs, and of its other trees. */
class ViewProofsTest {
  private static final String DOOR =
      """
      <root BTCPP_format="4">
        <BehaviorTree ID="Door">
          <!-- tickwood-assert never failed(Walk) -->
          <!-- tickwood-assert started(Walk) only after succeeded(Script) -->
          <Sequence><Script code="a := 1; b := 2"/><Walk/></Sequence>
        </BehaviorTree>
      </root>
      """;
  private static final String THREE =
      """
      <root BTCPP_format="4" %s>
        <BehaviorTree ID="Day"><SubTree ID="Shared"/></BehaviorTree>
        <BehaviorTree ID="Night">
          <!-- tickwood-assert possible failed(root) -->
          <AlwaysFailure/>
        </BehaviorTree>
        <BehaviorTree ID="Shared"><AlwaysSuccess/></BehaviorTree>
      </root>
      """;
  private static final int HEADER_AT = 19;

  @TempDir Path folder;
  private byte[] trace = {};

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Outline view(Object... arguments) throws IOException {
    Path page = folder.resolve("page.html");
    Call call =
        Call.of(Stream.concat(Stream.of("view", "--out", page), Stream.of(arguments)).toArray());
    assertThat(call.exit()).as(call.err()).isZero();
    trace = ViewCommandTest.traceIn(page);
    return new ObjectMapper().readValue(trace, HEADER_AT, headerLength(), Outline.class);
  }

  private int headerLength() {
    return ByteBuffer.wrap(trace).order(ByteOrder.LITTLE_ENDIAN).getInt(HEADER_AT - 4);
  }

  /** The results and writes of a run, read as if it were the page's trace. */
  private List<String> events(Outline outline, Outline.@Nullable Run run) throws IOException {
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    whole.write(Arrays.copyOf(trace, HEADER_AT + headerLength()));
    whole.write(Base64.getDecoder().decode(Objects.requireNonNull(run).records()));
    List<String> events = new ArrayList<>();
    Monitor.read(new ByteArrayInputStream(whole.toByteArray()))
        .replay(
            new TraceEvents() {
              @Override
              public void returned(int node, Status status) {
                events.add(outline.node(node).name() + " " + status);
              }

              @Override
              public void wrote(int key, @Nullable Object value, int writer, int seenBy) {
                events.add(outline.keys().get(key) + "=" + value);
              }
            });
    return events;
  }

  private void assertWalkFails(Outline outline) throws IOException {
    assertThat(events(outline, outline.assertions().get(0).run()))
        .containsExactly("a=1", "b=2", "Script SUCCESS", "Walk FAILURE", "Sequence FAILURE");
  }

  @Test
  void commentsAndOptionsAreDecidedAndACounterexampleIsHeld() throws IOException {
    Path tree = write("door.xml", DOOR);
    Outline outline =
        view(tree, "--assert", "possible running(Walk)", "--assert", "never failed(Wlak)");

    assertThat(outline.assertions())
        .extracting(it -> it.text(), it -> it.verdict(), it -> it.place(), it -> it.run() != null)
        .containsExactly(
            tuple("never failed(Walk)", "violated", tree + ":3", true),
            tuple("started(Walk) only after succeeded(Script)", "holds", tree + ":4", false),
            tuple("possible running(Walk)", "holds", "", true));
    assertThat(outline.findings()).extracting(Outline.Problem::rule).contains("bad-assertion");
    assertWalkFails(outline);
  }

  @Test
  void thePeriodIsThatOfVerify() throws IOException {
    Path tree = write("wait.xml", "<Sleep msec='500'/>");
    String assertion = "started(root) leads to succeeded(root) within 2 ticks";

    assertThat(view(tree, "--assert", assertion).assertions().get(0).verdict())
        .isEqualTo("violated");
    assertThat(view(tree, "--assert", assertion, "--period", 250).assertions().get(0).verdict())
        .isEqualTo("holds");
  }

  @Test
  void aScenarioOrATraceWithOtherKeysHasThemToo() throws IOException {
    Path tree = write("door.xml", DOOR);
    Path scenario =
        write("door.json", "{\"tree\": \"door.xml\", \"ticks\": 2, \"blackboard\": {\"z\": 5}}");
    Outline played = view(scenario);
    assertThat(played.keys()).containsExactly("z", "a", "b");
    assertWalkFails(played);

    Path recorded = folder.resolve("door.twtrace");
    Call.of("run", tree, "--scenario", scenario, "--trace", recorded);
    assertWalkFails(view(tree, "--trace", recorded));
  }

  @Test
  void aRefusedTreeHasTheRunOfItsSafetyFindingAndNoVerdicts() throws IOException {
    Outline outline = view("../examples/proofs/brake.xml", "--assert", "never failed(root)");

    assertThat(events(outline, outline.findings().get(0).run()))
        .containsExactly(
            "Stop SUCCESS",
            "Brake FAILURE",
            "Sequence FAILURE",
            "Drive RUNNING",
            "ReactiveFallback RUNNING");
    assertThat(outline.assertions().get(0).summary()).contains("undecided", "does not load");
  }

  @Test
  void aPageHoldsEachTreeThatNoOtherCalls() throws IOException {
    Outline outline = view(write("three.xml", THREE.formatted("")));

    assertThat(outline.title()).isEqualTo("Day");
    assertThat(outline.otherTrees()).extracting(Outline.OtherTree::id).containsExactly("Night");
    assertThat(Objects.requireNonNull(outline.otherTrees().get(0).outline()).assertions())
        .extracting(Outline.Assertion::verdict)
        .containsExactly("holds");
    assertThat(view(folder.resolve("three.xml"), "--main", "Shared").otherTrees()).isEmpty();
  }

  @Test
  void aLargeOtherTreeIsOnlyNamed() throws IOException {
    String large = "<Sequence>" + "<AlwaysFailure/>".repeat(3_000) + "</Sequence>";
    Path file = write("three.xml", THREE.formatted("").replace("<AlwaysFailure/>", large));

    assertThat(view(file).otherTrees()).containsExactly(new Outline.OtherTree("Night", null));
  }

  @Test
  void aDiagramSaysHowToChooseATree() throws IOException {
    Call open = Call.of("view", write("a.xml", THREE.formatted("")), "--format", "dot");
    assertThat(open.exit()).isEqualTo(2);
    assertThat(open.err()).contains("--main: Day, Night");

    Path named = write("b.xml", THREE.formatted("main_tree_to_execute='Night'"));
    Call main = Call.of("view", named, "--format", "mermaid");
    assertThat(main.out()).contains("AlwaysFailure");
    assertThat(main.err()).contains("--main: Day");
    assertThat(Call.of("view", named, "--format", "dot", "--main", "Day").err()).isEmpty();
  }

  @Test
  void aFoldedDiagramIsReported() throws IOException {
    Path wide = write("wide.xml", "<Sequence>" + "<AlwaysSuccess/>".repeat(600) + "</Sequence>");

    assertThat(Call.of("view", wide, "--format", "mermaid").err())
        .contains("101 of the 601 nodes are folded");
  }
}
