package org.tickwood.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceSearchTest {
  private final SettingsFinder finder = new SettingsFinder();

  @TempDir Path folder;

  @Test
  void aWorkspaceThatIsTooLargeGivesWayToTheOwnPackage() throws IOException {
    Path tree = touch("src/own/tree.xml");
    touch("src/own/package.xml");
    Path own = touch("src/own/nodes.cpp");
    Path other = touch("src/other/nodes.cpp");
    List<Path> paths = List.of(tree);

    assertThat(new SourceSearch(finder, 6).around(paths, true))
        .isEqualTo(new SourceSearch.Found(List.of(other, own), List.of()));
    assertThat(new SourceSearch(finder, 5).around(paths, true))
        .isEqualTo(new SourceSearch.Found(List.of(own), List.of(folder.resolve("src"))));
    assertThat(new SourceSearch(finder, 2).around(paths, true).files()).isEmpty();
    assertThat(new SourceSearch(finder, 2).of(finder.of(tree), paths, paths, null).notes())
        .singleElement()
        .satisfies(note -> assertThat(note.message()).contains("more than 2 files and folders"));
  }

  @Test
  void nothingIsSearchedRoundATreeOutsideAnyProject() throws IOException {
    Path tree = touch("src/trees/tree.xml");
    touch("src/trees/nodes.cpp");

    assertThat(new SourceSearch(finder, 0).around(List.of(tree), true))
        .isEqualTo(new SourceSearch.Found(List.of(), List.of()));
  }

  private Path touch(String name) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.createFile(folder.resolve(name));
  }
}
