package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.LoadException;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.check.AggregateMembers;
import org.tickwood.check.Checker;
import org.tickwood.check.UnsafeCache;
import org.tickwood.model.Kind;
import org.tickwood.node.Input;
import org.tickwood.plan.Plan;
import org.tickwood.source.Mode;
import org.tickwood.xml.XmlReader;

class UnsafeCacheTest {
  private record Point(double x, double y) {}

  @ParameterizedTest
  @CsvSource({
    "Grid*, true",
    "Grid::SharedPtr, true",
    "std::shared_ptr<Grid>, true",
    "Grid::ConstSharedPtr, false",
    "Grid, false"
  })
  void aCppPointerIsAMutableInput(String type, boolean refused) {
    String xml =
        "<root BTCPP_format='4'><BehaviorTree ID='T'><Free"
            + " grid='{g}'/></BehaviorTree><TreeNodesModel><Condition ID='Free'"
            + " _kind='pure'><input_port name='grid' type='"
            + type
            + "'/></Condition></TreeNodesModel></root>";
    Plan plan = new Loader(new Nodes()).plan(XmlReader.read("tree.xml", xml));
    assertThat(
            Checker.atLoad(plan, Mode.DEFAULT).stream()
                .anyMatch(finding -> finding.rule().name().equals("unsafe-cache")))
        .isEqualTo(refused);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          none    | Plain[_cache_ms='500' _cache_on='changed;{map}']
          none    | Plain[_async_ms='500' _if_stale='FAILURE']
          none    | Pure[of='{x}']
          none    | Inverter[_cache_ms='500'](Plain)
          error   | Inverter[_cache_ms='500'](Stop)
          error   | SubTree[ID='Sub' _cache_on='changed'] # Sequence(Plain, Live)
          none    | Plain[_kind='pure' of='{x}']
          none    | AllOf(Plain[_cache_ms='500'], Safe)
          none    | AllOf[_cache_ms='500'](Plain, Inverter(Pure))
          none    | ScriptCondition[_kind='pure' code='x == 1']
          warning | Late[_cache_ms='500']
          warning | Late[_cache_ms='500' _cache_on='changed']
          error   | Late[_cache_on='changed']
          error   | Late[_async_ms='500' _if_stale='FAILURE']
          warning | SubTree[ID='Sub'] # Plain[_cache_on='{map}']
          none    | SubTree[ID='Sub'] # Plain[_cache_on='{@map}']
          none    | SubTree[ID='Sub' map='{m}'] # Plain[_cache_on='{map}']
          none    | SubTree[ID='Sub' map='fixed'] # Plain[_cache_on='{map}']
          none    | SubTree[ID='Sub' _autoremap='true'] # Plain[_cache_on='{map}']
          none    | SubTree[ID='Sub'] # Sequence(Plain[_cache_on='{map}'], Script[code='map := 1'])
          none    | SubTree[ID='Sub'] # Sequence(Plain[_cache_on='{map}'], Unheard[to='{map}'])
          none    | SubTree[ID='Sub'] # Sequence(Plain[_cache_on='{map}'], SetBlackboard[output_key='{k}' value='1'])
          error   | Safe[_cache_ms='500']
          error   | Safe[_async_ms='500' _if_stale='FAILURE']
          error   | Live[_cache_on='changed']
          error   | Plain[_kind='live' _cache_ms='1']
          error   | Unheard[_kind='safety' _cache_ms='1']
          error   | Changed[_cache_ms='500']
          error   | Changed[_kind='pure']
          error   | Counts[_kind='invariant']
          error   | WasEntryUpdated[entry='x' _cache_ms='5']
          error   | ScriptCondition[_kind='pure' code='{script}']
          error   | AllOf[_cache_ms='500'](Plain, Safe)
          error   | AnyOf[_cache_on='changed'](Plain, AllOf(Inverter(Live)))
          error   | AllOf[_async_ms='500' _if_stale='FAILURE'](Plain, Changed)
          error   | AllOf[_cache_ms='500'](Plain[_async_ms='5' _if_stale='SUCCESS'])
          error   | AllOf[_kind='safety'](Plain[_cache_ms='500'])
          """)
  void grades(String severity, String tree) {
    assertThat(Sketch.severities(Sketch.plan(tree), Mode.DEFAULT, UnsafeCache.RULE))
        .isEqualTo(severity);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          none  | AllOf(Plain, Inverter(Other), AnyOf(Unheard))
          error | AllOf(Plain, Work)
          error | AnyOf(Inverter(Log))
          error | AnyOf(RunOnce(Plain))
          """)
  void membersAreConditions(String severity, String tree) {
    assertThat(Sketch.severities(Sketch.plan(tree), Mode.DEFAULT, AggregateMembers.RULE))
        .isEqualTo(severity);
  }

  @Test
  void aPureConditionNeedsInputsOfAnImmutableClass() {
    assertThat(pureOver(Point.class, new Nodes())).isEqualTo("none");
    assertThat(pureOver(List.class, new Nodes())).isEqualTo("error");
    assertThat(pureOver(int[].class, new Nodes())).isEqualTo("error");
    assertThat(pureOver(Object.class, new Nodes())).isEqualTo("error");
    assertThat(pureOver(BitSet.class, new Nodes().immutable(BitSet.class))).isEqualTo("none");
  }

  private static String pureOver(Class<?> type, Nodes nodes) {
    nodes.condition(
        "Fits",
        Kind.PURE,
        ports -> {
          Input<?> of = ports.input("of", type);
          return view -> of.orNull(view) != null;
        });
    return Sketch.severities(
        new Loader(nodes).plan(Sketch.document("Fits[of='{x}']")), Mode.DEFAULT, UnsafeCache.RULE);
  }

  @Test
  void aConditionRegisteredAsCachedIsSafetyOnlyWithItsCacheOff() {
    Nodes nodes =
        new Nodes()
            .condition(
                "Clear",
                ports -> {
                  ports.cached();
                  return view -> true;
                });
    assertThatThrownBy(() -> new Loader(nodes).load(Sketch.document("Clear[_kind='safety']")))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("cache_ms would skip Clear, which is a safety condition");
    assertThat(
            new Loader(nodes)
                .load(Sketch.document("Clear[_kind='safety' cache_ms='0' _guards='']"))
                .findings())
        .isEmpty();
  }
}
