package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.cli.Call;

class BaselineTest extends Sandbox {
  private static final String FAULT = "<Move speed='fast'/>";

  /** As format 1 was first written. It must stay readable. */
  private static final String FORMAT_1 =
      """
      {
        "tickwood_baseline": 1,
        "findings": [
          {"file": "trees/a.xml", "rule": "bad-literal", "severity": "error", "text": "speed='fast'", "message": "in other words"}
        ]
      }
      """;

  @BeforeEach
  void nameTheBaseline() throws IOException {
    write(".tickwood.json", "{\"baseline\": \"baseline.json\"}");
  }

  private Path nodes(String file, String... lines) throws IOException {
    return write(
        file, root(tree("T", "<Sequence>" + String.join("\n", lines) + "</Sequence>"), PALETTE));
  }

  private Call accept(Path path) {
    return Call.of("check", "--update-baseline", path);
  }

  @Test
  void aMovedFindingIsNotNewAndASecondOneLikeItIs() throws IOException {
    nodes("a.xml", FAULT);
    assertThat(accept(folder).exit()).isZero();
    nodes("a.xml", "<Move speed='1'/>", "", "    <Move name='renamed'", "speed='fast'/>");
    Call moved = Call.of("check", "--strict", folder);
    assertThat(moved.exit()).isZero();
    assertThat(moved.err()).contains("The baseline accepts 1 finding.");
    nodes("a.xml", "<Move speed='slow'/>", FAULT, FAULT);
    nodes("b.xml", FAULT);
    assertThat(found())
        .containsExactly(
            "a.xml:2 error bad-literal", "a.xml:4 error bad-literal", "b.xml:2 error bad-literal");
    assertThat(Call.of("check", folder).exit()).isOne();
  }

  @Test
  void aNewCaseIsNotFoldedIntoAnAcceptedOne() throws IOException {
    nodes("a.xml", "<SubTree ID='Gone'/>");
    Call.of("check", "--compat", "--update-baseline", folder);
    nodes("b.xml", "<SubTree ID='Gone'/>");
    Call call = Call.of("check", "--compat", "--strict", folder);
    assertThat(call.out()).contains("b.xml").doesNotContain("a.xml");
    assertThat(call.exit()).isOne();
    assertThat(Call.of("check", "--compat", folder).exit()).isZero();
  }

  @Test
  void anUpdateDropsWhatIsMendedAndKeepsWhatWasNotChecked() throws IOException {
    nodes("one/a.xml", FAULT);
    nodes("two/b.xml", FAULT);
    accept(folder);
    nodes("one/a.xml", "<Move speed='1'/>");
    assertThat(Call.of("check", folder).err()).contains("would drop 1");
    accept(folder.resolve("one"));
    assertThat(folder.resolve("baseline.json"))
        .content()
        .contains("two/b.xml")
        .doesNotContain("one/a.xml");
  }

  @Test
  void format1IsReadAndWritten() throws IOException {
    nodes("trees/a.xml", FAULT);
    Path file = write("baseline.json", FORMAT_1);
    assertThat(found()).isEmpty();
    accept(folder);
    assertThat(Files.readString(file).replaceFirst("(\"message\": \").*\"", "$1in other words\""))
        .isEqualTo(FORMAT_1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "baseline\": 1|baseline\": 2|reads baselines of format 1",
        "tickwood_baseline|compat|this is not a baseline",
        "\"rule\"|\"rules\"|write rule",
        "trees/a.xml|''|needs a file",
        "]|<<<<<<<|baseline.json:5:"
      })
  void aFaultyFileIsRefusedAndNeverOverwritten(String old, String wrong, String message)
      throws IOException {
    nodes("trees/a.xml", FAULT);
    Path file = write("baseline.json", FORMAT_1.replace(old, wrong));
    Call call = accept(folder);
    assertThat(call.exit()).isEqualTo(2);
    assertThat(call.err()).contains(message);
    assertThat(file).hasContent(FORMAT_1.replace(old, wrong));
  }

  @Test
  void theFileMustBeNamedAndMustExist() throws IOException {
    nodes("a.xml", FAULT);
    assertThat(Call.of("check", folder).err()).contains("there is no baseline file");
    write(".tickwood.json", "{}");
    assertThat(accept(folder).err()).contains("needs a file");
    Path other = folder.resolve("other.json");
    Call.of("check", "--baseline", other, "--update-baseline", folder);
    assertThat(Call.of("check", "--baseline", other, folder).exit()).isZero();
  }
}
