package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.recording.Recorder;
import org.tickwood.source.Mode;
import org.tickwood.xml.XmlReader;

class HaltCauseTest extends InEachBrowser {
  /** Ticks twice while {@code ok} holds and then twice while it does not, so tick 3 halts. */
  @SuppressWarnings("try")
  private void run(Mode mode, String xml, String link) throws IOException {
    String tree =
        xml.replaceAll("<(work|flee)", "<Sleep name='$1' msec='1000000'")
            .replaceAll("<(ok|bad|yes|no)/>", "<ScriptCondition name='$1' code='$1'/>");
    Instance instance =
        new Loader(new Nodes())
            .engine(Engine.INTERPRETED)
            .mode(mode)
            .quiet()
            .entry("yes", true)
            .entry("no", false)
            .load(XmlReader.read("tree.xml", tree))
            .newInstance();
    History history = new History(Outliner.of(instance.program()));
    try (Recorder recorder = history.record(instance)) {
      for (int tick = 1; tick <= 4; tick++) {
        instance.set("ok", tick < 3);
        instance.set("bad", tick >= 3);
        instance.tick();
      }
    }
    open(history, link);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          DEFAULT | ok (ok) failed      | <ReactiveSequence><yes/><ok/><work/></ReactiveSequence>
          DEFAULT | bad (bad) succeeded | <ReactiveSequence><Inverter><bad/></Inverter><work/></ReactiveSequence>
          DEFAULT | ok (ok) failed and no (no) failed | <ReactiveSequence><Fallback><ok/><no/></Fallback><work/></ReactiveSequence>
          DEFAULT | bad (bad) succeeded | <ReactiveFallback><no/><Sequence><bad/><AlwaysSuccess/><flee/></Sequence><work/></ReactiveFallback>
          COMPAT  | bad (bad) succeeded | <ReactiveFallback><no/><Sequence><bad/><AlwaysSuccess/><flee/></Sequence><work/></ReactiveFallback>
          DEFAULT | ok (ok) failed      | <WhileDoElse><ok/><work/><flee/></WhileDoElse>
          DEFAULT | ok (ok) failed      | <Parallel><work/><KeepRunningUntilFailure><ok/></KeepRunningUntilFailure></Parallel>
          DEFAULT | ok became false     | <Sequence _while='ok'><work/></Sequence>
          """)
  void aHaltNamesTheConditionBehindIt(Mode mode, String cause, String xml) throws IOException {
    run(mode, xml, "#tick=3");

    assertThat(browser.text("#events .line")).startsWith("work").endsWith(", because " + cause);
  }

  @Test
  void anActionStillNamesItInLaterTicks() throws IOException {
    run(Mode.DEFAULT, "<ReactiveSequence><ok/><work/></ReactiveSequence>", "#tick=4&node=3");
    assertThat(browser.text("#selection"))
        .contains("tick 3: pre-empted by ReactiveSequence, because ok (ok) failed");

    browser.click("#selection [data-node='2']");
    assertThat(browser.text("#selection h2")).isEqualTo("ok");
  }
}
