package org.tickwood.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tickwood.check.ReadBeforeWrite;

class ReadBeforeWriteTest {
  private final Marked rule = new Marked(ReadBeforeWrite.RULE);

  @Test
  void twoNodesInTheWrongOrder() {
    rule.check(
        """
        <GoTo pose="{goal}"/> <!-- warning: reads 'goal' before anything has written it -->
        <Locate pose="{goal}"/>
        <Locate pose="{next}"/>
        <GoTo pose="{next}"/>
        """);
  }

  @Test
  void aPathAroundTheWriterIsANoteWhereTheHostMayHelp() {
    rule.check(
        """
        <Fallback><IsClear/><Locate pose="{goal}"/></Fallback>
        <GoTo pose="{goal}"/> <!-- note: tick 1: IsClear succeeds, GoTo starts -->
        <SubTree ID="Sub"/>
        --
        <Fallback><IsClear/><Measure value="{angle}"/></Fallback>
        <Sleep msec="{angle}"/> <!-- warning: write the key on that path too -->
        """);
  }

  @Test
  void scriptsAndPreconditionsReadToo() {
    rule.check(
        """
        <SubTree ID="Sub"/>
        --
        <Work _skipIf="done"/> <!-- warning: reads 'done' -->
        <Script code="done := true; both := done"/>
        """);
  }

  @Test
  void aFlagThatTiesTheReadToTheWriteIsFollowed() {
    rule.check(
        """
        <SubTree ID="Sub"/>
        --
        <Script code="has := false"/>
        <Fallback><IsClear/><Locate pose="{goal}" _onSuccess="has := true"/></Fallback>
        <GoTo pose="{goal}" _skipIf="!has"/>
        <IfThenElse><IsClear/><Measure value="{angle}"/><Script code="angle := 0.5"/></IfThenElse>
        <Turn angle="{angle}"/>
        """);
  }

  @Test
  void aNodeThatTestsTheEntryCopesWithoutAValue() {
    rule.check(
        """
        <SubTree ID="Sub"/>
        --
        <Fallback><GoTo pose="{goal}"/><Locate pose="{goal}"/></Fallback>
        <GoTo pose="{goal}"/>
        <ForceSuccess><Sequence><WasEntryUpdated entry="a"/><Turn angle="{a}"/></Sequence></ForceSuccess>
        <Measure value="{a}"/>
        """);
  }

  @Test
  void aLargeTreeGetsTheFindingsThatItsLimitAllows() {
    String many =
        IntStream.range(0, 3_000)
            .mapToObj("<GoTo pose='{k%1$d}'/><Locate pose='{k%1$d}'/>"::formatted)
            .collect(Collectors.joining());
    assertThat(rule.findings(Marked.file(many))).hasSizeBetween(1, 1_000);
  }
}
