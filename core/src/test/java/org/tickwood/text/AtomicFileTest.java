package org.tickwood.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it sets POSIX permissions, and makes links")
class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void contentThatFailsChangesNothing() throws IOException {
    Path file = Files.writeString(folder.resolve("f"), "old");

    assertThatThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write(new byte[1 << 20]);
                      throw new IllegalStateException("half way");
                    }))
        .hasMessage("half way");

    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("f");
  }

  @Test
  void aLinkAndThePermissionsStay() throws IOException {
    Path file = Files.writeString(folder.resolve("f"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("f"));

    AtomicFile.write(link, out -> out.write('n'));

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("n");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void aNewFileHasTheUsualPermissions() throws IOException {
    Path usual = Files.createFile(folder.resolve("usual"));

    AtomicFile.write(folder.resolve("f"), out -> out.write('n'));

    assertThat(Files.getPosixFilePermissions(folder.resolve("f")))
        .isEqualTo(Files.getPosixFilePermissions(usual));
  }

  @Test
  void aPublishedFileGrowsInPlace() throws IOException {
    Path file = Files.writeString(folder.resolve("f"), "old");

    try (AtomicFile atomic = AtomicFile.open(file)) {
      atomic.write('a');
      assertThat(file).hasContent("old");
      atomic.publish();
      atomic.write('b');
      assertThat(file).hasContent("ab");
    }

    assertThat(file).hasContent("ab");
    assertThat(folder.toFile().list()).containsExactly("f");
  }

  @Test
  void aFailureNamesTheFileAndNotItsDraft() {
    Path file = folder.resolve("gone/f");

    assertThatThrownBy(() -> AtomicFile.write(file, out -> {}))
        .hasMessage(file + ": its folder does not exist");
  }
}
