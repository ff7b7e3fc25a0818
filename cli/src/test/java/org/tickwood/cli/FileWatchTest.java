package org.tickwood.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.workspace.SettingsFinder;

class FileWatchTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private FileWatch watch(String text) throws IOException {
    Path tree = write("tree.xml", text);
    return new FileWatch(tree, new SettingsFinder().of(tree));
  }

  private static String including(String name) {
    return "<root BTCPP_format='4'><include path='" + name + "'/></root>";
  }

  private static void assertOneChange(FileWatch watch) {
    assertThat(List.of(watch.look(), watch.look(), watch.look(), watch.look()))
        .containsExactly(false, true, false, false);
  }

  @Test
  void aFileThatIsEmptiedAndThenWrittenHasChangedOnce() throws IOException {
    FileWatch watch = watch("<AlwaysSuccess/>");
    write("tree.xml", "");
    assertThat(watch.look()).isFalse();
    write("tree.xml", "<Sleep msec='1000'/>");

    assertOneChange(watch);
  }

  @Test
  void aFileThatIsMovedAwayAndWrittenAnewHasChangedOnce() throws IOException {
    FileWatch watch = watch("<AlwaysSuccess/>");
    Files.move(folder.resolve("tree.xml"), folder.resolve("tree.xml~"));
    assertThat(watch.look()).isFalse();
    write("tree.xml", "<Sleep msec='1000'/>");

    assertOneChange(watch);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "its files have no identity")
  void aFileOfTheSameSizeAndTimeThatIsRenamedOverItIsAChange() throws IOException {
    FileWatch watch = watch("<AlwaysSuccess/>");
    Path tree = folder.resolve("tree.xml");
    Path saved = write("saved", "<AlwaysFailure/>");
    Files.setLastModifiedTime(saved, Files.getLastModifiedTime(tree));
    Files.move(saved, tree, ATOMIC_MOVE);

    assertOneChange(watch);
  }

  @Test
  void includesAreFollowedAsTheyComeAndGoEvenIfMissingOrBroken() throws IOException {
    FileWatch watch = watch(including("middle.xml"));
    write("middle.xml", including("leaf.xml"));
    assertOneChange(watch);
    write("leaf.xml", "<root");
    assertOneChange(watch);
    write("leaf.xml", "<root/>");
    assertOneChange(watch);

    write("tree.xml", "<AlwaysSuccess/>");
    assertOneChange(watch);
    write("leaf.xml", "<root></root>");
    assertThat(List.of(watch.look(), watch.look())).containsOnly(false);
  }
}
