package org.tickwood.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.check.MissingBraces;
import org.tickwood.source.Finding;

class MissingBracesTest {
  private final Marked rule = new Marked(MissingBraces.RULE);

  @Test
  void findsKeysWithoutBracesOrWithBrokenOnes() {
    List<Finding> findings =
        rule.check(
            """
            <Locate pose="{goal}"/>
            <Script code="greeting := 'hi'"/>
            <GoTo pose="goal"/> <!-- warning: write pose="{goal}" -->
            <GoTo pose="{goal"/> <!-- warning: write pose="{goal}" -->
            <GoTo pose="${goal}"/> <!-- warning: write pose="{goal}" -->
            <Say text="greeting"/> <!-- warning: the literal text 'greeting' -->
            <Locate pose="spare"/> <!-- note: writes nothing -->
            <SubTree ID="Sub" to="goal"/> <!-- warning: write to="{goal}" -->
            <Switch2 variable="mode"><Work/><Work/><Work/></Switch2> <!-- warning: {mode} -->
            --
            <Work/>
            """);
    assertThat(findings).allMatch(finding -> finding.edits().isEmpty());
  }

  @Test
  void textMayEqualAKeysNameByChance() {
    rule.check(
        """
        <Locate pose="{map}"/>
        <GoTo pose="{map}"/>
        <Say text="map"/> <!-- note: the literal text 'map' -->
        <Say text="${HOME}"/> <!-- note: {HOME} -->
        <Unmodelled frame="map" map="map"/>
        <Script code="text := 'hi'"/><Say text="{text}"/>
        <Say text="text"/> <!-- warning: write text="{text}" -->
        <Say text="hello"/>
        <Say text="use {x} here"/>
        <Locate pose=""/>
        <SetBlackboard output_key="map" value="1"/>
        """);
  }

  @Test
  void anOutputMattersIfItsReaderLacksTheBracesToo() {
    rule.check(
        """
        <Locate pose="unread"/> <!-- note: writes nothing -->
        <Locate pose="unread"/> <!-- note: writes nothing -->
        <Locate pose="spot"/> <!-- warning: writes nothing -->
        <Say text="spot"/>
        """);
  }

  @Test
  void mendsAnOutputThatAReaderWaitsFor() {
    rule.mends(
        "<Locate pose='goal'/><GoTo pose='{goal}'/>",
        "<Locate pose='{goal}'/><GoTo pose='{goal}'/>");
  }
}
