package org.tickwood.xml.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

class RepeatedModelsTest {
  private static Document models(String entries) {
    return XmlReader.read("m.xml", "<TreeNodesModel>" + entries + "</TreeNodesModel>");
  }

  /** The entries of N in both orders, in one file and in two. */
  private static List<NodeModel> joined(String one, String other) {
    return List.of(
        models(one + other).models().get("N"),
        models(other + one).models().get("N"),
        models(one).withLibrary(models(other)).models().get("N"),
        models(other).withLibrary(models(one)).models().get("N"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <Condition ID='N'/> | safety | SAFETY
          <Action ID='N'/> | safety | SAFETY
          <Condition ID='N'/> | pure | PURE
          <Condition ID='N' _kind='invariant'/> | live | LIVE
          """)
  void theStricterKindHolds(String entry, String otherKind, Kind expected) {
    List<NodeModel> joined = joined(entry, "<Condition ID='N' _kind='" + otherKind + "'/>");

    assertThat(joined).extracting(NodeModel::kind).containsOnly(expected);
    assertThat(joined).extracting(NodeModel::category).containsOnly(Category.CONDITION);
  }

  @Test
  void hiddenKeysHabitsAndEffectsAddUp() {
    assertThat(
            joined(
                "<Control ID='N' _reads='a;b' _parallel='true'/>",
                "<Control ID='N' _reads='b;c' _writes='d' _habits='instant' _allow_effects='why'/>"))
        .allSatisfy(
            model -> {
              assertThat(model.reads()).containsExactlyInAnyOrder("a", "b", "c");
              assertThat(model.writes()).containsExactly("d");
              assertThat(model.habits()).containsExactlyInAnyOrder(Habit.PARALLEL, Habit.INSTANT);
              assertThat(model.effects()).isEqualTo("why");
            });
  }

  @Test
  void ofHabitsThatCouldClashOnlyOneEntrysCount() {
    assertThat(
            joined(
                "<Action ID='N' _habits='long;safe_on_success'/>",
                "<Action ID='N' _habits='instant;safe_on_failure'/>"))
        .extracting(NodeModel::habits)
        .containsOnly(
            Set.of(Habit.LONG, Habit.SAFE_ON_SUCCESS),
            Set.of(Habit.INSTANT, Habit.SAFE_ON_FAILURE));
  }

  @Test
  void aKindThatNeedsNoWatchingLeavesAnActionAnAction() {
    Document library = models("<Condition ID='N' _kind='pure'/>");

    assertThat(models("<Action ID='N'/>").withLibrary(library).models().get("N").category())
        .isEqualTo(Category.ACTION);
  }

  @Test
  void anEntryWithOnlyAKindErasesNoPorts() {
    assertThat(
            joined(
                "<Condition ID='N' _kind='safety'/>",
                "<Condition ID='N'><input_port name='p'/></Condition>"))
        .allSatisfy(model -> assertThat(model.port("p")).isNotNull());
  }

  @Test
  void portsComeFromTheLaterEntryOfAFileAndFromTheFileBeforeItsLibrary() {
    String entry = "<Action ID='N'><input_port name='%s'/></Action>";

    assertThat(joined(entry.formatted("one"), entry.formatted("other")))
        .flatExtracting(NodeModel::ports)
        .extracting(PortModel::name)
        .containsExactly("other", "one", "one", "other");
  }
}
