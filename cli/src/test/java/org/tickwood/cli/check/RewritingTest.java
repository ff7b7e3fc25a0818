package org.tickwood.cli.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tickwood.cli.Call;

class RewritingTest extends Sandbox {
  private static final String INCLUDE = "<include path='lib.xml'/>";
  private static final String UNDATED =
      "<root>" + tree("A", "<SubTree ID='B' room='kitchen'/>") + tree("B", "<Go/>") + "</root>";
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

    Call result = Call.of("check", "--fix", folder);

    assertThat(Files.readString(file))
        .isEqualTo(root(tree("A", nodes.replace("_skipif", "_skipIf")), PALETTE));
    assertThat(result.out()).contains("[bad-literal]").doesNotContain("[misspelt-attribute]");
    assertThat(result.err()).contains("Fixed 1.");
  }

  @Test
  void aFileThatCannotBeFixedKeepsNoOtherFromIt() throws IOException {
    String text = root(tree("A", "<AlwaysSuccess name='café' _skipif='1'/>"));
    Files.writeString(folder.resolve("a.xml"), text, ISO_8859_1);
    Path sound = write("b.xml", text);

    Call result = Call.of("check", "--fix", folder);

    assertThat(Files.readString(sound)).isEqualTo(text.replace("_skipif", "_skipIf"));
    assertThat(result.out()).contains("[encoding]");
    assertThat(result.err()).containsOnlyOnce("a.xml has text that cannot be saved");
    assertThat(result.exit()).isEqualTo(2);
  }

  @Test
  void migratePrintsUtf8AndLeavesTheFileAlone() throws IOException {
    String declared = "<?xml version='1.0' encoding='UTF-16'?>";
    Path file = Files.writeString(folder.resolve("t.xml"), declared + OLD, UTF_16);

    Call result = Call.of("migrate", file);

    assertThat(result.out()).isEqualTo(declared.replace("16", "8") + NEW);
    assertThat(result.err()).contains("keeps its place after a halt");
    assertThat(Files.readString(file, UTF_16)).isEqualTo(declared + OLD);
  }

  @Test
  void migrateReadsAnIncludedFileAsItsIncluderDoes() throws IOException {
    write("main.xml", root(INCLUDE));
    Path library = write("lib.xml", UNDATED);

    assertThat(Call.of("migrate", "--write", folder).exit()).isZero();
    assertThat(Files.readString(library)).contains("BTCPP_format", "room='kitchen'");
  }

  @Test
  void migrateWritesNothingThatTwoIncludersReadDifferently() throws IOException {
    write("new.xml", root(INCLUDE));
    Path old = write("old.xml", "<root>" + INCLUDE + tree("Old", "<Go/>") + "</root>");
    Path library = write("lib.xml", UNDATED);

    Call result = Call.of("migrate", "--write", folder);

    assertThat(result.err()).contains("includes this one reads it as format 3", "Migrated 0 of 3");
    assertThat(Files.readString(old) + Files.readString(library)).doesNotContain("BTCPP_format");
  }

  @Test
  void migrateWritesAFileWhoseIncludesTakeTheirFormatFromAnother() throws IOException {
    Path main = write("main.xml", "<root><include path='mid.xml'/></root>");
    write("mid.xml", "<root BTCPP_format='3'>" + INCLUDE + "</root>");
    write("lib.xml", UNDATED);

    assertThat(Call.of("migrate", "--write", main).err()).startsWith("Migrated 1 of 1");
  }

  @Test
  void migrateLeavesNoIncludedFileBehind() throws IOException {
    Path main = write("main.xml", "<root>" + INCLUDE + "</root>");
    Path library = write("lib.xml", UNDATED);

    Call alone = Call.of("migrate", "--write", main);
    assertThat(alone.exit()).isEqualTo(1);
    assertThat(alone.err()).contains("lib.xml:1:7", "would be read as format 4");
    assertThat(Files.readString(main)).doesNotContain("BTCPP_format");

    Call inDoubt = Call.of("migrate", "--write", main, library);
    assertThat(inDoubt.err())
        .contains("'kitchen' is the name of a key in format 3", "Migrated 0 of 2");

    assertThat(Call.of("migrate", "--write", "--btcpp", "3.8", main, library).exit()).isZero();
    assertThat(Files.readString(library)).contains("room=\"{kitchen}\"");
  }

  @Test
  void migrateChangesAMeaningOnlyByForce() throws IOException {
    String nodes = "<Timeout msec='9'><SequenceStar><Go/></SequenceStar></Timeout>";
    String old = "<root>" + tree("A", nodes) + "</root>";
    Path file = write("t.xml", old);

    Call refused = Call.of("migrate", "--write", file);
    assertThat(refused.exit()).isEqualTo(1);
    assertThat(refused.err()).contains("a node above this one can halt it", "--force");
    assertThat(Call.of("migrate", file).out()).isEmpty();
    assertThat(file).hasContent(old);

    assertThat(Call.of("migrate", "--write", "--force", file).exit()).isZero();
    assertThat(Files.readString(file)).contains("<SequenceWithMemory>");
  }

  @Test
  void migrateWarnsOfBareKeysThatNoModelExplains() throws IOException {
    String nodes = "<Sequence><Pick weight='w'/><Wave times='3' name='hello'/></Sequence>";

    Call result = Call.of("migrate", write("t.xml", "<root>" + tree("A", nodes) + "</root>"));

    assertThat(result.err()).contains("no model says which ports of Pick are outputs");
  }

  @Test
  void migrateRewritesAFolderAndReportsWhatItCannotRead() throws IOException {
    Path old = write("old.xml", OLD);
    write("new.xml", NEW);
    write("broken.xml", "<root><BehaviorTree></root>");

    assertThat(Call.of("migrate", folder).exit()).isEqualTo(2);
    Call result = Call.of("migrate", "--write", folder);

    assertThat(Files.readString(old)).isEqualTo(NEW);
    assertThat(result.err()).contains("broken.xml:1:21", "Migrated 1 of 3 files.");
    assertThat(result.exit()).isEqualTo(1);
  }
}
