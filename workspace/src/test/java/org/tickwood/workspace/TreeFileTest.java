package org.tickwood.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.Nodes;
import org.tickwood.model.Kind;
import org.tickwood.source.Mode;

class TreeFileTest {
  @TempDir Path folder;

  @Test
  void aTreeIsPlannedWithTheModelsOfTheNearestSettings() throws IOException {
    write(Settings.FILE_NAME, "{}");
    write("robot/" + Settings.FILE_NAME, "{\"compat\": true, \"models\": [\"kinds.xml\"]}");
    write(
        "robot/kinds.xml",
        "<TreeNodesModel><Condition ID='Clear' _kind='safety'/></TreeNodesModel>");

    TreeFile inside = open(write("robot/trees/t.xml", "<Clear/>"));
    TreeFile outside = open(write("t.xml", "<Clear/>"));

    assertThat(inside.mode()).isEqualTo(Mode.COMPAT);
    assertThat(kindOfTop(inside)).isEqualTo(Kind.SAFETY);
    assertThat(outside.mode()).isEqualTo(Mode.DEFAULT);
    assertThat(kindOfTop(outside)).isEqualTo(Kind.UNSPECIFIED);
  }

  @Test
  void theCallersChoicesComeFirst() throws IOException {
    write(Settings.FILE_NAME, "{\"compat\": true, \"models\": [\"a.xml\"]}");
    Path named = write("a.xml", "<TreeNodesModel/>");
    Path given = write("b.xml", "<TreeNodesModel/>");

    Settings settings = new SettingsFinder().mode(Mode.DEFAULT).model(given).of(folder);

    assertThat(settings.mode()).isEqualTo(Mode.DEFAULT);
    assertThat(settings.modelFiles()).containsExactly(given, named);
  }

  private static TreeFile open(Path tree) throws IOException {
    return TreeFile.open(tree, new Nodes(), new SettingsFinder());
  }

  private static Kind kindOfTop(TreeFile file) {
    return file.loader().plan(file.document()).nodes().get(0).evaluation().kind();
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
