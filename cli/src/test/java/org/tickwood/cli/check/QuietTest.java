package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tickwood.cli.Call;

/** What has one cause is said once. */
class QuietTest extends Sandbox {
  private List<String> foundInCompat() throws IOException {
    write(".tickwood.json", "{\"compat\": true}");
    return found();
  }

  private static String sequence(String id, String... nodes) {
    return tree(id, "<Sequence>" + String.join("\n", nodes) + "</Sequence>");
  }

  private String message(int index) throws IOException {
    return findings().get(index).get("message").asText();
  }

  @Test
  void aStaleModelIsOneFindingAndASlipIsAnother() throws IOException {
    write(
        "t.xml",
        root(sequence("A", "<Move x='1' y='2'/>", "<Move z='3'/>", "<Move sped='1'/>"), PALETTE));

    assertThat(found()).hasSize(4);
    assertThat(foundInCompat())
        .containsExactly("t.xml:2 warning unknown-port", "t.xml:4 warning unknown-port");
    assertThat(message(0)).endsWith("Move (x, y, z)");
  }

  @Test
  void aTypeThatManyLiteralsContradictIsTheModelsFault() throws IOException {
    write(
        "t.xml",
        root(
            sequence("A", "<Move speed='a'/>", "<Move speed='b'/>", "<Move speed='c'/>"), PALETTE));

    assertThat(foundInCompat()).containsExactly("t.xml:2 warning bad-literal");
    assertThat(message(0)).endsWith("Move (speed)");
  }

  @Test
  void aMisreadDefaultIsOneFindingAtItsModel() throws IOException {
    String palette = PALETTE.replace("type=", "default='2.7' type=");
    write("t.xml", root(sequence("A", "<Move/>", "<Move/>"), palette));

    assertThat(found()).containsExactly("t.xml:5 error misread-literal");
    assertThat(message(0)).startsWith("the default '2.7' of 'speed' is not a valid int");
  }

  @Test
  void aMissingSubtreeIsNamedOnceForAllFiles() throws IOException {
    write("a.xml", root(tree("A", "<SubTree ID='Gone'/>")));
    write("b.xml", root(tree("B", "<SubTree ID='Gone'/>")));

    assertThat(foundInCompat()).containsExactly("a.xml:2 warning missing-subtree");
    assertThat(message(0)).endsWith("(also in b.xml)");
  }

  @Test
  void aMissingLibraryIsOneFindingAndASlipIsAnother() throws IOException {
    String[] calls =
        Stream.of("P", "Q", "R", "S", "Dcok")
            .map(id -> "<SubTree ID='" + id + "'/>")
            .toArray(String[]::new);
    write("t.xml", root(sequence("A", calls), tree("Dock", "<AlwaysSuccess/>")));

    assertThat(foundInCompat())
        .containsExactly("t.xml:2 warning missing-subtree", "t.xml:6 warning missing-subtree");
    assertThat(message(0)).isEqualTo("4 trees are not defined: 'P', 'Q', 'R', 'S'");
  }

  @Test
  void aWritingConditionIsAWarningOnceAFile() throws IOException {
    String asks = "<ScriptCondition code='true' _post='n := 1'/>";
    write("t.xml", root(sequence("A", asks, asks)));

    assertThat(foundInCompat())
        .containsExactly(
            "t.xml:2 warning condition-side-effect", "t.xml:3 note condition-side-effect");
  }

  @Test
  void manyKeysFromTheHostAreOneNote() throws IOException {
    write("t.xml", root(tree("A", "<ScriptCondition code='a + b + c + d > 0'/>")));

    assertThat(found()).containsExactly("t.xml:2 note unwritten-key");
    assertThat(message(0)).endsWith("a, b, c, d");
  }

  @Test
  void aFoldedFindingKeepsEveryEdit() throws IOException {
    String file = root(tree("A", "<ReactiveSequence>%1$s\n%1$s</ReactiveSequence>"), PALETTE);
    Path path = write("t.xml", file.formatted("<Action ID='Move'/>"));

    assertThat(foundInCompat()).containsExactly("t.xml:2 warning btcpp-bug");
    assertThat(Call.of("check", "--fix", path).err()).contains("Fixed 1.");
    assertThat(path).hasContent(file.formatted("<Move/>"));
  }

  @Test
  void aMisspeltNodeIsFoundAgainstAPaletteElsewhere() throws IOException {
    write("models/palette.xml", root(PALETTE));
    write("trees/t.xml", root(tree("A", "<Mvoe speed='1'/>")));

    assertThat(found()).contains("t.xml:2 warning misspelt-node");
  }

  @Test
  void aNodeWithAnOldOrMisspeltNameGetsOneFinding() throws IOException {
    String nodes = "<RetryUntilSuccesful num_attempts='2'>\n<Mvoe/></RetryUntilSuccesful>";
    write("t.xml", root(tree("A", nodes), PALETTE));

    assertThat(found())
        .containsExactly("t.xml:2 warning old-format", "t.xml:3 warning misspelt-node");
  }
}
