package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.tickwood.cli.Call;

/** Where no version of BehaviorTree.CPP is named, {@code check} takes that of the packages. */
class DetectedVersionTest extends Sandbox {
  /** Version 3 needs a threshold on a Parallel. */
  private static final String FORMAT_3 =
      "<root>%s</root>".formatted(tree("A", "<Parallel><AlwaysSuccess/></Parallel>"));

  /** Sleep came with version 4.3. */
  private static final String FORMAT_4 = root(tree("A", "<Sleep msec='5'/>"));

  private String said() {
    return Call.of("check", folder).err();
  }

  @Test
  void aDependencyOnVersion3MeansVersion3() throws IOException {
    write("robot/a.xml", FORMAT_3);
    assertThat(said()).doesNotContain("Checked for");
    assertThat(found()).noneMatch(finding -> finding.endsWith("not-in-version"));

    manifest("robot", "0.1.0", "behaviortree_cpp_v3");

    assertThat(said())
        .contains("BehaviorTree.CPP 3.8, because a package depends on behaviortree_cpp_v3");
    assertThat(found()).containsExactly("a.xml:1 error not-in-version");
  }

  @Test
  void theLibraryInTheWorkspaceGivesItsVersion() throws IOException {
    write("robot/a.xml", FORMAT_4);
    manifest("behaviortree_cpp", "4.2.1");
    assertThat(found()).as("no package depends on it").isEmpty();

    manifest("robot", "0.1.0", "behaviortree_cpp");

    assertThat(found()).containsExactly("a.xml:2 error not-in-version");
  }

  @Test
  void aNamedVersionComesFirst() throws IOException {
    write("robot/a.xml", FORMAT_4);
    manifest("behaviortree_cpp", "4.2.1");
    manifest("robot", "0.1.0", "behaviortree_cpp");

    assertThat(Call.of("check", "--btcpp", "4.6", folder).exit()).isZero();
    write(".tickwood.json", "{\"btcpp\": \"4.6\"}");
    assertThat(found()).isEmpty();
    assertThat(said()).doesNotContain("Checked for");
  }

  @Test
  void aTreeInFormat4OverrulesAStaleDependency() throws IOException {
    write("robot/a.xml", FORMAT_4);
    manifest("robot", "0.1.0", "behaviortree_cpp_v3");

    assertThat(found()).isEmpty();
  }
}
