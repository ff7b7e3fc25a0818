package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.cli.Call;

class UncheckedGuardTest extends Sandbox {
  private List<String> check(String id, String... trees) throws IOException {
    write(
        "palette.xml",
        root(
            "<TreeNodesModel><Condition ID='"
                + id
                + "'/><Action ID='Drive' _habits='long'/><Action ID='Dock' _habits='long'/><Action ID='Beep' _habits='instant'/></TreeNodesModel>"));
    for (int i = 0; i < trees.length; i++) {
      write("t" + i + ".xml", root(tree("T" + i, trees[i].replace("<C", "<" + id))));
    }
    return found().stream().filter(line -> line.endsWith("unchecked-guard")).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "IsBatteryOK, Sequence, 1",
    "IsBatteryOK, ReactiveSequence, 0",
    "IsBatteryOK, Fallback, 0",
    "is_battery_low, Fallback, 1",
    "is_battery_low, Sequence, 0",
    "IsEStopPressed, Fallback, 1",
    "EmergencyStopNotPressed, Sequence, 1",
    "IsLinkUp, Sequence, 1",
    "IsBatteryCharging, Sequence, 0",
    "IsAtBusStop, Fallback, 0"
  })
  void anIdThatReadsAsASafetyCheckCountsOnItsSafeResult(String id, String parent, int findings)
      throws IOException {
    assertThat(check(id, "<%1$s><C/><Drive/></%1$s>".formatted(parent))).hasSize(findings);
  }

  @Test
  void aReactiveUseInAnotherFileShowsWhatIsMeant() throws IOException {
    String[] trees = {
      "<Sequence><C/><Drive/></Sequence>", "<ReactiveSequence><C/><Drive/></ReactiveSequence>"
    };
    assertThat(check("IsPathFree", trees[0])).isEmpty();
    assertThat(check("IsPathFree", trees)).containsExactly("t0.xml:2 note unchecked-guard");
    assertThat(Call.of("check", folder).out())
        .contains("_kind=\"live\"", "here it is checked in every tick");
    assertThat(check("IsBatteryOk", trees)).containsExactly("t0.xml:2 note unchecked-guard");
    assertThat(Call.of("check", folder).out()).contains("_kind=\"safety\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<Sequence><C/><Beep/></Sequence>",
        "<Sequence><C/><Dock/></Sequence>",
        "<Sequence><C _kind='timed'/><Drive/></Sequence>",
        "<ReactiveSequence><C/><Sequence><C/><Drive/></Sequence></ReactiveSequence>"
      })
  void shortWorkARemedyAKindOrAWatchFromAboveIsFine(String tree) throws IOException {
    assertThat(check("IsBatteryOk", tree)).isEmpty();
  }
}
