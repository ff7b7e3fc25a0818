package org.tickwood.monitor.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.monitor.Outside;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.xml.format.Entities;
import org.w3c.dom.NodeList;

/** Has Graphviz and Mermaid themselves draw the diagrams. Mermaid 12 has the lower limits. */
class RenderedDiagramsTest {
  private static final List<String> NAMES =
      List.of(
          "say \"hi\" and 'bye'",
          "a[0] (b) {c} |d|",
          "<b>bold</b><br><img src=x>",
          "&lt; &amp; #35; &#35;",
          "`**markdown**` _too_",
          "back\\slash \\N \\l \\",
          "a --> b; end",
          "%%{init: {}}%% %% comment",
          "set direction LR",
          "fa:fa-car $$x^2$$",
          "1. list",
          "style a fill:#f00;",
          "größe 速度");

  private static Browser browser;

  @TempDir Path folder;

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  private static Outline outline(String xml) {
    return Outliner.of(Samples.load(xml));
  }

  /** Each name is that of a writer of one key, so there are arrows too. */
  private static Outline oddNames() {
    return outline(
        NAMES.stream()
            .map(name -> "<Script code='x := 1' name=\"" + Entities.escape(name) + "\"/>")
            .collect(Collectors.joining("", "<Parallel>", "</Parallel>")));
  }

  @Test
  void graphvizDrawsEachNameAsItIsWritten() throws Exception {
    assertThat(graphvizTexts(oddNames())).containsAll(NAMES).contains("{x}", "conflict");
  }

  @Test
  void graphvizDrawsAVeryLongName() throws Exception {
    assertThat(graphvizTexts(outline("<AlwaysSuccess name='" + "n".repeat(60_000) + "'/>")))
        .contains("n".repeat(200) + "...");
  }

  private List<String> graphvizTexts(Outline outline) throws Exception {
    Path source = Files.writeString(folder.resolve("tree.dot"), DotDiagram.of(outline));
    Path svg = folder.resolve("tree.svg");
    Process dot =
        new ProcessBuilder(Outside.program("dot").toString(), "-Tsvg", source.toString())
            .redirectOutput(svg.toFile())
            .start();
    assertThat(new String(dot.getErrorStream().readAllBytes(), UTF_8)).isEmpty();
    assertThat(dot.waitFor()).isZero();
    DocumentBuilderFactory parsers = DocumentBuilderFactory.newInstance();
    parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    NodeList texts = parsers.newDocumentBuilder().parse(svg.toFile()).getElementsByTagName("text");
    return IntStream.range(0, texts.getLength())
        .mapToObj(i -> texts.item(i).getTextContent())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"mermaid-12", "mermaid"})
  void mermaidDrawsEachNameAsItIsWritten(String mermaid) throws IOException {
    String drawn = draw(mermaid, MermaidDiagram.of(oddNames()).text());

    assertThat(drawn).contains(NAMES.stream().map(name -> name.replace(" ", "")).toList());
    assertThat(drawn).contains("{x}conflict");
    assertThat(browser.count("svg img, svg image, svg b, svg strong, svg li")).isZero();
  }

  @Test
  void mermaidDrawsATreeThatIsFoldedToItsTextSize() throws IOException {
    String leaf = "<AlwaysSuccess name='" + "速_".repeat(100) + "_".repeat(100) + "'/>";
    MermaidDiagram diagram =
        MermaidDiagram.of(outline("<Sequence>" + leaf.repeat(120) + "</Sequence>"));

    assertThat(diagram.omissions()).contains("of the 121 nodes");
    assertThat(draw("mermaid-12", diagram.text())).contains(diagram.omissions().replace(" ", ""));
  }

  /** Mermaid 12 counts edges as it parses, and takes tens of seconds to lay so many out. */
  @Test
  void mermaidDrawsATreeThatIsFoldedTo500Edges() throws IOException {
    String branch = "<Sequence>" + "<AlwaysSuccess/>".repeat(30) + "</Sequence>";
    String shared = "<Parallel><Script code='x := 1'/><Script code='x := 2'/></Parallel>";
    MermaidDiagram diagram =
        MermaidDiagram.of(outline("<Sequence>" + shared + branch.repeat(30) + "</Sequence>"));

    assertThat(diagram.text().lines().filter(line -> line.contains("->"))).hasSize(500);
    assertThat(call("mermaid-12", "parse(text)", diagram.text())).isEqualTo("parsed");
    assertThat(draw("mermaid", diagram.text()))
        .contains("Sequence30folded", "{x}conflict", diagram.omissions().replace(" ", ""));
  }

  @Test
  void theLimitsAreMermaidsOwn() throws IOException {
    assertThat(call("mermaid-12", "parse(text)", "flowchart TD\n" + "a --> b\n".repeat(501)))
        .contains("Edgelimitexceeded");
    String longest = "flowchart TD\nfits" + "\n".repeat(50_000 - 18) + "a";
    assertThat(draw("mermaid-12", longest)).contains("fits");
    assertThat(draw("mermaid-12", longest + "b")).contains("Maximumtextsize");
  }

  private String draw(String mermaid, String diagram) throws IOException {
    return call(mermaid, "render('tree', text)", diagram);
  }

  /** All the text in the picture, or Mermaid's complaint. Blanks go, since it breaks lines. */
  private String call(String mermaid, String call, String diagram) throws IOException {
    Path script = Outside.npmFile(mermaid + "/dist/mermaid.min.js");
    String page =
        """
        <!doctype html><meta charset="utf-8"><body><main></main><script src="%s"></script><script>
        const bytes = Uint8Array.from(atob("%s"), (letter) => letter.charCodeAt(0));
        const main = document.querySelector("main");
        const text = new TextDecoder().decode(bytes);
        mermaid.%s
          .then(({ svg }) => { main.innerHTML = svg ?? "parsed"; }, (error) => { main.textContent = error; })
          .then(() => { document.body.dataset.ready = ""; });
        </script>
        """
            .formatted(
                script.toUri(), Base64.getEncoder().encodeToString(diagram.getBytes(UTF_8)), call);
    if (browser == null) {
      browser = new Browser(BrowserMake.CHROMIUM);
    }
    browser.open(Files.writeString(folder.resolve("tree.html"), page).toUri());
    return browser.find("main").getDomProperty("textContent").replaceAll("[\\s\\x{200B}]", "");
  }
}
