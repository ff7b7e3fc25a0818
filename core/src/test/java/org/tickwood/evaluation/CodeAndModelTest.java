package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.LoadException;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.xml.XmlReader;

/** The promises hold for leaves that have Java code, with or without a model beside it. */
class CodeAndModelTest {
  private final Loader loader =
      new Loader(new Nodes().scan(CodeAndModelTest.class)).library(Sketch.models());

  @AsCondition(kind = Kind.SAFETY, habits = Habit.SAFE_ON_SUCCESS)
  static boolean isCool() {
    return true;
  }

  @AsCondition
  static boolean charged() {
    return true;
  }

  @AsCondition
  static boolean other() {
    return true;
  }

  @AsAction
  static void stop() {}

  @AsAction(blocking = true)
  static void work() {}

  @AsAction
  static void show(Object it) {}

  @AsAction
  static void showText(String it) {}

  @ParameterizedTest
  @ValueSource(strings = {"IsCool", "Safe"})
  void theCodeOrTheModelCanSayWhichResultIsAdverse(String condition) {
    assertRefused(
        "ReactiveFallback(Sequence(%s, Work), Work)".formatted(condition), "safety-not-watched");
  }

  @Test
  void habitsThatContradictEachOtherExcuseNothing() {
    loader.library(
        XmlReader.read(
            "more.xml",
            "<root><TreeNodesModel><Condition ID='IsCool' _habits='safe_on_failure'/></TreeNodesModel></root>"));

    assertRefused("Sequence(IsCool, Work)", "safety-not-watched");
  }

  @Test
  void aModelsSafetyConditionCannotBeCodedAsAnAction() {
    assertRefused("Sequence(Stop, Work)", "its Java code is no condition");
  }

  @Test
  void anInverterInAnAggregateDoesNotWrite() {
    assertRefused("AllOf(Inverter[_post='n := 1'](Other))", "condition-side-effect");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Show[it='{a}']", "Script[code='a := 1 ? 2 : b']"})
  void aPortOfAnyClassCannotBeSharedUnderASnapshot(String sibling) {
    assertRefused(
        "Parallel[_isolation='snapshot'](Show[it='{a}'], " + sibling + ")",
        "shared-mutable-object");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Script[code='a := b + 1']", "ShowText[it='{a}']"})
  void unlessTheKeyIsKnownToHoldNumbersOrText(String sibling) {
    String tree = "Parallel[_isolation='snapshot'](Show[it='{a}'], %s)".formatted(sibling);

    assertThat(loader.load(Sketch.document(tree)).findings()).isEmpty();
  }

  @Test
  void warningsAreLoggedUnlessTheLoaderIsQuiet() {
    Logger logger = Logger.getLogger("org.tickwood");
    List<String> logged = new ArrayList<>();
    logger.setFilter(line -> !logged.add(line.getMessage()));
    try {
      loader.load(Sketch.document("Fallback(IsCool, Work)"));
      loader.quiet().load(Sketch.document("Fallback(IsCool, Work)"));
    } finally {
      logger.setFilter(null);
    }

    assertThat(logged).singleElement().asString().contains("tree.xml:", "guards-nothing");
  }

  private void assertRefused(String tree, String cause) {
    assertThatThrownBy(() -> loader.load(Sketch.document(tree)))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining(cause);
  }
}
