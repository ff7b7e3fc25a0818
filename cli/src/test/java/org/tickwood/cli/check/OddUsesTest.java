package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules that compare one use of a node with the project's others. */
class OddUsesTest extends Sandbox {
  @ParameterizedTest
  @CsvSource({"4, 1, 1", "3, 1, 0", "20, 3, 0"})
  void aPortThatNearlyAllOtherUsesGiveIsMissed(int giving, int lacking, int findings)
      throws IOException {
    write(
        "a.xml",
        root(
            tree("A", "<Sequence>" + "<Move speed='1'/>".repeat(giving) + "</Sequence>"), PALETTE));
    write("b.xml", root(tree("B", "<Sequence>" + "<Move/>".repeat(lacking) + "</Sequence>")));
    assertThat(found()).isEqualTo(Collections.nCopies(findings, "b.xml:2 note odd-omission"));
  }

  @ParameterizedTest
  @CsvSource({
    "/arm_controller, 3, 1",
    "arm_controler, 3, 1",
    "arm_controler, 2, 0",
    "leg_controller, 3, 0",
    "arm_controller2, 3, 0"
  })
  void aNameIsComparedWithTheUsualOnesOfItsPort(String odd, int usual, int findings)
      throws IOException {
    write(
        "a.xml",
        root(
            tree(
                "A",
                "<Sequence>"
                    + "<Start controller='arm_controller'/>".repeat(usual)
                    + "</Sequence>")));
    write("b.xml", root(tree("B", "<Stop controller='%1$s' topic='%1$s'/>".formatted(odd))));
    assertThat(found()).filteredOn("b.xml:2 note odd-literal"::equals).hasSize(findings);
  }
}
