package org.tickwood.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.URLConnection;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.cli.Main;

@Timeout(60)
class FileFollowerTest {
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;
  private Thread command;
  private URI trace;

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  private void writePart(String nodes) throws IOException {
    write(
        "part.xml",
        "<root BTCPP_format='4'><BehaviorTree ID='Part'>" + nodes + "</BehaviorTree></root>");
  }

  private void view(String name) throws IOException {
    PipedReader pipe = new PipedReader();
    PrintWriter out = new PrintWriter(new PipedWriter(pipe));
    String file = folder.resolve(name).toString();
    command = new Thread(() -> Main.run(out, new PrintWriter(err), "view", file, "--no-open"));
    command.start();
    trace =
        URI.create(new BufferedReader(pipe).readLine().replaceAll(".*(http://\\S+).*", "$1trace"));
  }

  @AfterEach
  void stop() throws InterruptedException {
    command.interrupt();
    command.join();
  }

  /** All that a page gets, once that holds this text. */
  private String await(String text) throws IOException, InterruptedException {
    while (true) {
      URLConnection poll = trace.toURL().openConnection();
      try (InputStream in = poll.getInputStream()) {
        String all =
            URLDecoder.decode(poll.getHeaderField("Trace-Status"), UTF_8)
                + new String(in.readAllBytes(), UTF_8);
        if (all.contains(text)) {
          return all;
        }
      }
      Thread.sleep(20);
    }
  }

  @Test
  void aSavedIncludeIsShownAndABrokenOneLeavesTheEarlierTree() throws Exception {
    write(
        "tree.xml",
        """
        <root BTCPP_format="4" main_tree_to_execute="Main">
          <include path="part.xml"/>
          <BehaviorTree ID="Main"><SubTree ID="Part"/></BehaviorTree>
        </root>
        """);
    writePart("<AlwaysSuccess name='first'/>");
    view("tree.xml");

    writePart("<AlwaysSuccess name='the second'/>");
    await("the second");
    writePart("<Sequence>");
    assertThat(await("does not load")).contains("part.xml:1", "the second");
    writePart("<AlwaysSuccess name='third'/>");
    assertThat(await("third")).doesNotContain("does not load");
    assertThat(err.toString()).contains("part.xml:1");

    Files.delete(folder.resolve("tree.xml"));
    assertThat(await("no such file")).contains("third");
  }

  @Test
  void aScenarioIsPlayedAgainWhenItOrItsTreeIsSaved() throws Exception {
    String scenario = "{\"tree\": \"part.xml\", \"ticks\": 1, \"blackboard\": {\"mode\": \"%s\"}}";
    writePart("<AlwaysSuccess/>");
    write("run.json", scenario.formatted("slow"));
    view("run.json");

    write("run.json", scenario.formatted("hurried"));
    await("hurried");
    writePart("<AlwaysSuccess name='edited'/>");
    assertThat(await("edited")).contains("hurried");
  }
}
