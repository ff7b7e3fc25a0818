package org.tickwood.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Instance;
import org.tickwood.SaveException;
import org.tickwood.Saver;
import org.tickwood.Warnings;

class SaverTest {
  private static final String TREE =
      "<Sequence>[a]<Parallel><Count as='c' sum='{sum}'/>[b]</Parallel></Sequence>";

  @RegisterExtension final Warnings warnings = new Warnings();
  @TempDir Path folder;

  private final Stage stage = new Stage();
  private final Saver saver = new Saver();
  private Instance instance;
  private Path file;

  @BeforeEach
  void saveInMidRun() throws IOException {
    file = folder.resolve("agent.json");
    instance = stage.start(TREE);
    stage.ending.add("a");
    stage.expect(instance, "start a, start c, start b -> RUNNING");
    saver.save(instance, file);
  }

  @Test
  void anActionGoesOnIfItSavesItselfAndOtherwiseStartsAgain() throws IOException {
    Instance restored = stage.start(TREE);
    saver.restore(restored, file);
    stage.expect(restored, "run c, start b -> RUNNING");
    assertThat(restored.get("sum")).isEqualTo(2.0);
  }

  @Test
  void anActionThatHasYetToStartAgainIsNotHalted() throws IOException {
    Instance restored = stage.start(TREE);
    saver.restore(restored, file);
    restored.halt();
    assertThat(stage.calls).containsExactly("halt c");
  }

  @Test
  void restoringHaltsWhatRunsAndWaitsForItsStop() throws IOException {
    stage.expect(instance, "run c, run b -> RUNNING");
    stage.stopping.add("b");
    saver.restore(instance, file);
    stage.expect(instance, "halt c, halt b -> RUNNING");
    stage.stopping.clear();
    stage.expect(instance, "run c, start b -> RUNNING");
    assertThat(instance.get("sum")).isEqualTo(2.0);
  }

  @Test
  void aCachedResultIsNotSaved() throws IOException {
    boolean[] isOpen = {true};
    stage.nodes.condition("IsOpen", ports -> view -> isOpen[0]);
    Instance cached = stage.start("<IsOpen _cache_ms='9000'/>");
    cached.tick();
    saver.save(cached, file);
    isOpen[0] = false;
    stage.expect(cached, "-> SUCCESS");
    saver.restore(cached, file);
    stage.expect(cached, "-> FAILURE");
  }

  @Test
  void aSignalThatIsUpStaysUp() throws IOException {
    Instance robot = stage.start("<ReactiveSequence><Safe danger='{stop}'/>[a]</ReactiveSequence>");
    robot.mailbox().signal("stop", false);
    stage.expect(robot, "start a -> RUNNING");
    saver.save(robot, file);
    robot.mailbox().signal("stop", true);
    stage.expect(robot, "halt a -> FAILURE");
    saver.restore(robot, file);
    stage.expect(robot, "-> FAILURE");
    stage.expect(robot, "-> FAILURE");
  }

  @Test
  void aPulseThatNoTickHasSeenIsSaved() throws IOException {
    String tree = "<ReactiveSequence><Safe danger='{stop}'/>[a]</ReactiveSequence>";
    Instance robot = stage.start(tree);
    robot.mailbox().signal("stop", true);
    robot.mailbox().signal("stop", false);
    saver.save(robot, file);
    Instance restored = stage.start(tree);
    saver.restore(restored, file);
    stage.expect(restored, "-> FAILURE");
    stage.expect(restored, "start a -> RUNNING");
  }

  @Test
  void agentsGetTheirPermitsBackUnlessAnotherHoldsThem() throws IOException {
    String tree = "<Semaphore resource='door'><Count as='{who}'/></Semaphore>";
    List<Instance> agents = List.of(stage.start(tree), stage.start(tree));
    agents.get(0).set("who", "first");
    agents.get(1).set("who", "second");
    stage.expect(agents.get(0), "start first -> RUNNING");
    saver.save(agents, file);
    agents.get(0).halt();
    stage.expect(agents.get(1), "halt first, start second -> RUNNING");
    saver.restore(agents, file);
    stage.expect(agents.get(1), "halt second -> FAILURE");
    stage.expect(agents.get(0), "run first -> RUNNING");

    saver.save(agents.get(0), file);
    saver.restore(agents.get(1), file);
    stage.expect(agents.get(1), "halt first -> FAILURE");
  }

  @Test
  void aParallelStillKnowsTheKeysThatItsChildrenHaveNamedAtRunTime() throws IOException {
    String write = "<SetBlackboard output_key='{name}' value='1'/>";
    String tree = "<Parallel>%s<Sequence><Sleep msec='5'/>%s</Sequence></Parallel>";
    Instance first = stage.start(tree.formatted(write, write));
    first.set("name", "goal");
    first.tick();
    saver.save(first, file);
    saver.restore(first, file);
    stage.clock.advance(Duration.ofMillis(5));
    assertThatThrownBy(first::tick).hasMessageContaining("'goal'", "in another child");
  }

  @Test
  void aSaveThatFailsLeavesTheEarlierFile() throws IOException {
    String earlier = Files.readString(file);
    instance.set("handle", new Object());
    assertThatThrownBy(() -> saver.save(instance, file)).isInstanceOf(SaveException.class);
    assertThat(file).hasContent(earlier);
    assertThat(folder.toFile().list()).containsExactly("agent.json");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          (?s).*                 | ``                | :1:1: the file is empty
          (?s).*                 | {"ticks": 3}      | :1:2: this is not a file of saved instances
          (?s).*                 | <root/>           | :1:2: the file is damaged, or is not JSON
          (?s)"nodes.*           | ``                | the file is damaged: it has been cut short
          state": 1              | state": 2         | :2:27: the file has the format 2, and this release
          "count": 1             | "count": 2        | :3:12: the number of saved instances is 2, but the number to restore is 1
          "sum": 1.0             | "sum": 7.0        | its values do not match its checksum
          "sum": 1.0             | "sum": "far"      | :10:16: cannot restore the key 'sum': its type is double, which cannot hold "far"
          "sum": 1.0             | "sum": {"\\$class": "java.lang.ProcessBuilder"} | there is no codec with the name 'java.lang.ProcessBuilder'
          \\{"sum": 1.0          | {"total": 1.0     | cannot restore Count at tree.xml:1:33: the value "sum" is missing
          "last_child": 2        | "last_child": 3   | cannot restore Sequence at tree.xml:1:1: it has no child number 3
          "1 Sequence.*          | ``                | it is at work, but its parent is not running
          "4 Count"              | "4 Mount"         | the tree has no node "4 Mount"
          "checksum"             | "chocksum"        | "chocksum" does not belong here
          \\}\\s*$               | }{}               | it goes on after its end
          """)
  void aDamagedFileIsRefusedAndChangesNothing(String find, String put, String cause)
      throws IOException {
    Files.writeString(file, Files.readString(file).replaceFirst(find, put));
    assertRefused(cause);
  }

  @Test
  void noChangeOfOneByteGoesUnnoticed() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    for (int at = 0; at < whole.length; at++) {
      for (int bit : new int[] {0, 2, 5, 7}) {
        byte[] damaged = whole.clone();
        damaged[at] ^= (byte) (1 << bit);
        assertThatThrownBy(
                () -> saver.restore(List.of(instance), new ByteArrayInputStream(damaged)),
                "bit %d of byte %d",
                bit,
                at)
            .isInstanceOf(SaveException.class)
            .hasMessageMatching("(?s)the saved state:\\d+:\\d+: .*");
      }
    }
    stage.expect(instance, "run c, run b -> RUNNING");
  }

  @Test
  void aFileOfAnotherTreeIsRefused() throws IOException {
    saver.save(stage.start(TREE.replace("[b]", "[x]")), file);
    assertRefused("it was saved from another version of the tree");
  }

  @Test
  void aTreeWithAnotherIdIsNamed() throws IOException {
    saver.save(stage.start("<root><BehaviorTree ID='Dock'>[a]</BehaviorTree></root>"), file);
    assertRefused("it was saved from the tree 'Dock', but the instance runs the tree");
  }

  @Test
  void ifOneOfSeveralIsRefusedNoneChanges() throws IOException {
    saver.save(List.of(instance, stage.start("[x]")), file);
    List<Instance> others = List.of(instance, stage.start("[y]"));
    assertThatThrownBy(() -> saver.restore(others, file)).hasMessageContaining(":6:");
    stage.expect(instance, "run c, run b -> RUNNING");
  }

  private void assertRefused(String cause) {
    assertThatThrownBy(() -> saver.restore(instance, file))
        .isInstanceOf(SaveException.class)
        .hasMessageStartingWith(file.toString())
        .hasMessageContaining(cause);
    stage.expect(instance, "run c, run b -> RUNNING");
    assertThat(instance.get("sum")).isEqualTo(2.0);
  }

  @Test
  void layoutAndCommentsMatterInNeitherFile() throws IOException {
    String text = "\uFEFF" + Files.readString(file).replace("\n", " \r\n").replace("  ", "\t");
    for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
      Files.writeString(file, text, charset);
      Instance restored =
          stage.start(TREE.replace("as='c' sum='{sum}'/>", "sum='{sum}'\n as='c'/><!-- adds -->"));
      saver.restore(restored, file);
      stage.expect(restored, "run c, start b -> RUNNING");
    }
  }

  @Test
  void aFileWithoutItsChecksumCanBeEdited() throws IOException {
    String text = Files.readString(file).replaceFirst(",\\s*\"checksum.*", "");
    Files.writeString(file, text.replace("{\"sum\": 1.0", "{\"sum\": 10"));
    saver.restore(instance, file);
    instance.tick();
    assertThat(instance.get("sum")).isEqualTo(11.0);
  }
}
