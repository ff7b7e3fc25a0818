package org.tickwood.cli.check;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RewritingTest extends Sandbox {
  private static final String OLD =
      "<root>\r\n<!-- why -->"
          + tree("A", "<SequenceStar><ComputePathToPose path='route'/></SequenceStar>")
          + "</root>";
  private static final String NEW =
      "<root BTCPP_format=\"4\">\r\n<!-- why -->"
          + tree(
              "A", "<SequenceWithMemory><ComputePathToPose path=\"{route}\"/></SequenceWithMemory>")
          + "</root>";

  @Test
  void fixMendsWhatIsSafeOnceAndReportsTheRest() throws IOException {
    String nodes = "<Sequence><Move _skipif='1'/>\r\n<Move speed='x'/></Sequence>";
    write("caller.xml", root("<include path='t.xml'/>", tree("B", "<SubTree ID='A'/>")));
    Path file = write("t.xml", root(tree("A", nodes), PALETTE));

    Result result = tickwood("check", "--fix", folder);

    assertThat(Files.readString(file))
        .isEqualTo(root(tree("A", nodes.replace("_skipif", "_skipIf")), PALETTE));
    assertThat(result.out()).contains("[bad-literal]").doesNotContain("[misspelt-attribute]");
    assertThat(result.err()).contains("Fixed 1.");
  }

  @Test
  void migratePrintsUtf8AndLeavesTheFileAlone() throws IOException {
    String declared = "<?xml version='1.0' encoding='UTF-16'?>";
    Path file = Files.writeString(folder.resolve("t.xml"), declared + OLD, UTF_16);

    Result result = tickwood("migrate", file);

    assertThat(result.out()).isEqualTo(declared.replace("16", "8") + NEW);
    assertThat(result.err()).contains("keeps its place after a halt");
    assertThat(Files.readString(file, UTF_16)).isEqualTo(declared + OLD);
  }

  @Test
  void migrateWarnsOfBareKeysThatNoModelExplains() throws IOException {
    String nodes = "<Sequence><Pick weight='w'/><Wave times='3' name='hello'/></Sequence>";

    Result result = tickwood("migrate", write("t.xml", "<root>" + tree("A", nodes) + "</root>"));

    assertThat(result.err()).contains("no model describes Pick, so an output's bare key");
  }

  @Test
  void migrateRewritesAFolderAndReportsWhatItCannotRead() throws IOException {
    Path old = write("old.xml", OLD);
    write("new.xml", NEW);
    write("broken.xml", "<root><BehaviorTree></root>");

    assertThat(tickwood("migrate", folder).exit()).isEqualTo(2);
    Result result = tickwood("migrate", "--write", folder);

    assertThat(Files.readString(old)).isEqualTo(NEW);
    assertThat(result.err()).contains("broken.xml:1:21", "Migrated 1 of 3 files.");
    assertThat(result.exit()).isEqualTo(1);
  }
}
