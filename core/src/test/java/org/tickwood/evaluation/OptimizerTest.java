package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.Nodes;
import org.tickwood.optimize.Optimization;
import org.tickwood.optimize.Optimizer;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

class OptimizerTest {
  static Optimization optimize(String text) {
    Document models = Sketch.models();
    return new Optimizer(new Nodes().vocabulary(), file -> file.withLibrary(models))
        .optimize(XmlReader.read("tree.xml", text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ReactiveSequence(Fixed, Loaded, Safe, Work) | Sequence(Fixed, Loaded, ReactiveSequence(Safe, Work))
          Sequence(Dock, ReactiveSequence(Fixed, Safe, Work)) | Sequence(Dock, Fixed, ReactiveSequence(Safe, Work))
          SequenceWithMemory(ReactiveSequence(Fixed, Work)) | SequenceWithMemory(Sequence(Fixed, ReactiveSequence(Work)))
          ReactiveSequence(Loaded, ReactiveSequence(Fixed, Work)) | Sequence(Loaded, Fixed, ReactiveSequence(ReactiveSequence(Work)))
          ReactiveSequence(Safe, ReactiveSequence(Fixed, Work)) | ReactiveSequence(Safe, Sequence(Fixed, ReactiveSequence(Work)))
          ReactiveFallback(Sequence(Stop, Brake), ReactiveSequence(Fixed, Loaded, Work)) | ReactiveFallback(Sequence(Stop, Brake), Sequence(ReactiveSequence(Fixed, Loaded), ReactiveSequence(Work)))
          ReactiveSequence(Safe, Repeat[num_cycles='2'](ReactiveSequence(Fixed, Work))) | ReactiveSequence(Safe, Repeat[num_cycles='2'](Sequence(ReactiveSequence(Fixed), ReactiveSequence(Work))))
          ReactiveSequence(Sequence(Fixed, Safe), Work) | Sequence(Fixed, ReactiveSequence(Sequence(Safe), Work))
          ReactiveSequence(AllOf(Fixed, Loaded), Work) | Sequence(AllOf(Fixed, Loaded), ReactiveSequence(Work))
          ReactiveSequence(SubTree[ID='Sub'], Work) # Fixed | Sequence(SubTree[ID='Sub'], ReactiveSequence(Work)) # Fixed
          SubTree[ID='Sub'] # ReactiveSequence(Fixed, Work) | SubTree[ID='Sub'] # Sequence(Fixed, ReactiveSequence(Work))
          Sequence(ReactiveSequence[_while='x' name='go'](Fixed, Work)) | Sequence(Sequence[_while='x'](Fixed, ReactiveSequence[name='go'](Work)))
          Sequence(Script[code='x:=1'], ReactiveSequence(Fixed[of='{x}'], Work)) | Sequence(Script[code='x:=1'], Fixed[of='{x}'], ReactiveSequence(Work))
          Sequence(ScriptCondition[code='a'], ScriptCondition[code='b > 1'], ScriptCondition[code='c'], Work) | "Sequence(ScriptCondition[code='a || false ? (b > 1 ? c : false) : false'], Work)"
          ReactiveFallback(ScriptCondition[code='a &lt; 1'], ScriptCondition[code='b'], Work) | ReactiveFallback(ScriptCondition[code='a &lt; 1 ? true : b'], Work)
          """)
  void rewrites(String before, String after) {
    Optimization result = optimize(Sketch.file(before));
    assertThat(result.text()).isEqualTo(Sketch.file(after));
    assertThat(optimize(result.text()).text()).isEqualTo(result.text());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ReactiveSequence(Safe, Fixed, Work)",
        "ReactiveSequence(Fixed[_kind='safety'], Live, Pure, Work)",
        "ReactiveSequence(AllOf(Fixed, Safe), Work)",
        "ReactiveSequence(Inverter(Fixed), Work)",
        "ReactiveSequence(Fixed[_skipIf='x'], Work)",
        "ReactiveSequence(Fixed[_cache_on='moved'], Work)",
        "ReactiveSequence(Counts[_kind='invariant'], Work)",
        "ReactiveSequence(Fixed[of='{x}'], Script[code='x:=1'], Work)",
        "ReactiveSequence(Fixed[of='{x}'], Plain[_onSuccess='x:=1'], Work)",
        "ReactiveSequence(Fixed, Log)",
        "ReactiveSequence(Sequence(Fixed, Work))",
        "ReactiveFallback(Fixed, Work)",
        "PipelineSequence(Fixed, Work)",
        "Vigilant(Fixed, Work)",
        "ReactiveSequence(ReactiveSequence(Fixed, Work), Dock)",
        "Sequence(SubTree[ID='Sub'], ReactiveSequence(SubTree[ID='Sub'], Dock)) #"
            + " ReactiveSequence(Fixed, Work)",
        "Sequence(ScriptCondition[code='a'], ScriptCondition[code='b' _kind='safety'])",
        "Sequence(ScriptCondition[code='a'], ScriptCondition[code='b' name='second'])",
        "Sequence(ScriptCondition[code='a'], ScriptCondition[code='{script}'],"
            + " ScriptCondition[code='a; b'])",
        "Parallel(ScriptCondition[code='a'], ScriptCondition[code='b'])",
        "AllOf(ScriptCondition[code='a'], ScriptCondition[code='b'])"
      })
  void leavesAlone(String tree) {
    Optimization result = optimize(Sketch.file(tree));
    assertThat(result.text()).isEqualTo(Sketch.file(tree));
    assertThat(result.savings()).isEmpty();
    assertThat(result.obstacles()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void keepsCommentsValuesAndLayout(String lineBreak) {
    String before =
        """
        <ReactiveSequence name='go'> <!-- it's the mission -->
        \t<!-- first -->
        \t<Fixed/> <!-- once -->

        \t<!-- two
        \tlines -->
        \t<Script code="a := 1;
        b := 2"
        \t\tname="both"/>
        \t<Work/>
        </ReactiveSequence>
        """;
    String after =
        """
        <Sequence>
        \t<!-- first -->
        \t<Fixed/> <!-- once -->
        \t<ReactiveSequence name='go'> <!-- it's the mission -->

        \t\t<!-- two
        \tlines -->
        \t\t<Script code="a := 1;
        b := 2"
        \t\t\tname="both"/>
        \t\t<Work/>
        \t</ReactiveSequence>
        </Sequence>
        """;
    assertThat(optimize(before.replace("\n", lineBreak)).text())
        .isEqualTo(after.replace("\n", lineBreak));
  }

  @Test
  void keepsOneLineOnOneLine() {
    assertThat(optimize("<ReactiveSequence><Fixed/><Work/></ReactiveSequence>").text())
        .isEqualTo("<Sequence><Fixed/><ReactiveSequence><Work/></ReactiveSequence></Sequence>");
  }

  @Test
  void reportsAtThePlacesOfTheOriginal() {
    Optimization result =
        optimize(
            Sketch.xml(
                "ReactiveSequence(Fixed, ScriptCondition[code='a'], ScriptCondition[code='b'],"
                    + " Loaded, Work)"));
    assertThat(result.savings())
        .extracting(saving -> saving.span().line() + " " + saving.message())
        .containsExactly(
            "2 Fixed is now evaluated once instead of in every tick",
            "3 2 script conditions were joined into one");
    assertThat(result.left()).extracting(left -> left.span().line()).containsExactly(5);
  }
}
