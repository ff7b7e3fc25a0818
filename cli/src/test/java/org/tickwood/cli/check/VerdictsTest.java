package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.cli.Call;

class VerdictsTest {
  private static final String SOURCE =
      """
      package robot;
      import org.tickwood.*;
      import org.tickwood.model.Kind;
      class Checks {
        interface Radio { int signal(); }
        static int calls;
        @AsCondition static boolean counts() { return next() > 0; }
        static int next() { return ++calls; }
        @AsCondition static boolean hasLink(@Agent Radio radio) { return radio.signal() > 0; }
        @AsCondition static boolean isCharged(double level) { return level > 20; }
        @AsCondition static boolean isClear(double[] ranges) { return ranges[0] > 1; }
        @AsCondition(kind = Kind.SAFETY) static boolean isCool(double heat) { return heat < 80; }
        @AsCondition static boolean isIdle() { return calls == 0; }
        @AsCondition(allowEffects = "it is a test") static boolean polls() { return next() > 0; }
      }
      """;

  @TempDir static Path folder;
  private static Path classes;

  @BeforeAll
  static void compile() throws IOException {
    classes = folder.resolve("classes");
    String source = Files.writeString(folder.resolve("Checks.java"), SOURCE).toString();
    String[] words = {
      "-proc:none",
      "-parameters",
      "-cp",
      System.getProperty("java.class.path"),
      "-d",
      classes.toString(),
      source
    };
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, words))
        .isZero();
  }

  @Test
  void listsEveryVerdictAndFailsForARefusal() {
    Call call = Call.of("check", "--nodes", classes);

    assertThat(call.out())
        .isEqualToNormalizingNewlines(
            """
            Counts     refused
                         It writes the static field Checks.calls.
                           in robot.Checks.counts(Checks.java:7)
                           calling robot.Checks.next(Checks.java:8)
                         Move the effect into an action. To remember a value or a time, use ports.mark().
            HasLink    unproven: calls Checks.Radio.signal, whose implementation is not known until it runs (Checks.java:9)
            IsCharged  pure: give it the kind pure, and it is skipped until an input is written
            IsClear    pure, but its input 'ranges' can change in place, so it cannot be skipped
            IsCool     pure
            IsIdle     reads outside state: reads the static field Checks.calls (Checks.java:13)
            Polls      allowed effects: it is a test
            """);
    assertThat(call.exit()).isEqualTo(1);
  }

  @Test
  void reportsVerdictsAtTheirUsesAndKeepsJsonClean() throws IOException {
    Path tree =
        Files.writeString(
            folder.resolve("tree.xml"),
            """
            <root BTCPP_format="4"><BehaviorTree ID="Main"><Sequence>
              <Counts/>
              <HasLink/>
              <IsCharged level="{level}"/>
            </Sequence></BehaviorTree></root>
            """);

    Call call = Call.of("check", "--format", "json", "--nodes", classes, tree);

    assertThat(call.out().lines())
        .allMatch(line -> line.startsWith("{"))
        .anyMatch(line -> line.contains("condition-side-effect") && line.contains("Checks.java:8"))
        .anyMatch(line -> line.contains("unproven-condition"))
        .noneMatch(line -> line.contains("unmodelled"));
    assertThat(call.err()).contains("IsCharged  pure");
  }

  @Test
  void needsAPathWithoutNodes() {
    assertThat(Call.of("check").exit()).isEqualTo(2);
  }
}
