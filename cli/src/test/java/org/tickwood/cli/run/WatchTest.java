package org.tickwood.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.cli.Call;
import org.tickwood.cli.FileWatch;
import org.tickwood.cli.Main;
import org.tickwood.workspace.SettingsFinder;

@Timeout(60)
@SuppressWarnings("JdkObsolete") // One thread writes the screen while another reads it.
class WatchTest {
  private static final String WAIT = "<Sleep name='wait' msec='3600000'/>";

  @TempDir Path folder;

  /** What the command has printed. Once it is closed, the command stops, as at a broken pipe. */
  private static final class Screen extends Writer {
    private final StringBuffer text = new StringBuffer();
    private volatile boolean isClosed;
    private int seen;

    @Override
    public void write(char[] chars, int from, int count) throws IOException {
      if (isClosed) {
        throw new IOException("closed");
      }
      text.append(chars, from, count);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
      isClosed = true;
    }

    /** Returns what was printed since the last call, up to these words. */
    String await(String words) throws InterruptedException {
      while (text.indexOf(words, seen) < 0) {
        Thread.sleep(10);
      }
      int from = seen;
      seen = text.indexOf(words, seen) + words.length();
      return text.substring(from, seen);
    }
  }

  @Test
  void followsEachSaveThatLoadsAndRunsAnEndedTreeAgain() throws Exception {
    Path tree = folder.resolve("tree.xml");
    save(tree, "<Script code='laps := 1'/>" + WAIT);
    Screen screen = new Screen();
    CompletableFuture<Integer> exit =
        CompletableFuture.supplyAsync(
            () -> {
              PrintWriter out = new PrintWriter(screen);
              return Main.run(out, out, "run", "--watch", tree.toString());
            });
    screen.await("wait RUNNING");

    save(tree, "<Script code='laps := 5'/>" + WAIT + "<AlwaysSuccess/>");
    screen.await("Reloading the tree (4 nodes).");
    assertThat(screen.await("wait RUNNING")).doesNotContain("HALTED", "laps");

    save(tree, WAIT + "<Sleep");
    assertThat(screen.await("the earlier tree stays."))
        .contains("tree.xml:1:")
        .doesNotContain("HALTED");

    Files.delete(tree);
    assertThat(screen.await("the earlier tree stays.")).contains("tree.xml: no such file");

    save(tree, "<Script code='laps += 1'/>");
    assertThat(screen.await("The tree has ended.")).contains("wait HALTED", "laps=2");

    save(tree, "<Script code='laps += unknown'/>");
    assertThat(screen.await("The tree has ended.")).contains("ERROR", "'unknown'");

    save(tree, "<Script code='laps += 10'/><Unload/>" + WAIT);
    assertThat(screen.await("laps=12")).contains("leaves without Java code: Unload.");
    screen.close();
    save(tree, WAIT);
    assertThat(exit.get()).as("the exit code for output that cannot be written").isEqualTo(2);
  }

  /** A loaded tree can still refuse the agent, or fail to make its state. */
  @Test
  void saysWhyTheInstanceCannotMoveToATreeThatHasLoaded() throws Exception {
    Path tree = folder.resolve("tree.xml");
    save(tree, WAIT);
    Loader loader = new Loader(new Nodes()).quiet();
    Instance instance = loader.load(tree).newInstance();
    loader.entryPerInstance(
        "map",
        String.class,
        () -> {
          throw new IllegalArgumentException("no map");
        });
    Program edited = loader.load(tree);
    Runner runner = new Runner(instance, Duration.ofMillis(10));
    FileWatch watch = new FileWatch(tree, new SettingsFinder().of(tree));
    Reloading reloading = new Reloading(watch, say -> edited, instance, runner);
    Screen screen = new Screen();
    CompletableFuture<Void> run =
        CompletableFuture.runAsync(() -> reloading.run(runner::run, screen.text::append));
    save(tree, WAIT + "<AlwaysSuccess/>");
    assertThat(screen.await("the earlier tree stays."))
        .contains("no map")
        .doesNotContain("internal");
    reloading.stop();
    run.get();
  }

  @Test
  void cannotFollowTheFileOfAScenario() throws IOException {
    Path tree = folder.resolve("tree.xml");
    save(tree, WAIT);
    Path scenario = Files.writeString(folder.resolve("one.json"), "{\"ticks\": 1}");
    Call call = Call.of("run", "--watch", "--scenario", scenario, tree);
    assertThat(call.exit()).isEqualTo(2);
    assertThat(call.err()).contains("--watch cannot be used with --scenario");
  }

  private static void save(Path tree, String steps) throws IOException {
    Files.writeString(
        tree,
        "<root BTCPP_format='4'><BehaviorTree ID='Main'><Sequence>%s</Sequence></BehaviorTree></root>"
            .formatted(steps));
  }
}
