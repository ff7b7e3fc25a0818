package org.tickwood.xml.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.source.Edit;
import org.tickwood.source.Source;
import org.tickwood.text.Edits;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

class XmlFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "UTF-8, UTF-8, false",
    "UTF-8, UTF-8, true",
    "UTF-16LE, UTF-16, true",
    "UTF-16BE, UTF-16, true",
    "UTF-16LE, UTF-8, true",
    "ISO-8859-1, ISO-8859-1, false"
  })
  void anEditKeepsEncodingMarkAndLineEnds(Charset charset, String declared, boolean marked)
      throws IOException {
    String prolog =
        (marked ? "\uFEFF" : "") + "<?xml version=\"1.0\" encoding=\"" + declared + "\"?>\r\n";
    Path file = Files.writeString(folder.resolve("t.xml"), prolog + "<A x='café'/>", charset);
    Document document = XmlReader.read(file);
    Attribute x = document.trees().get(document.main()).root().attribute("x");
    assertThat(x.value()).isEqualTo("café");

    Source source = document.source();
    XmlFile.replace(source, Edits.apply(source, List.of(new Edit(x.valueSpan(), "é\né"))));

    assertThat(file).hasBinaryContent((prolog + "<A x='é\r\né'/>").getBytes(charset));
    assertThat(folder.toFile().list()).containsExactly("t.xml");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it sets POSIX permissions")
  void linksAndPermissionsSurvive() throws IOException {
    Path file = Files.writeString(folder.resolve("t.xml"), "<A/>");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r--"));
    Path link = Files.createSymbolicLink(folder.resolve("link.xml"), file);

    XmlFile.replace(XmlReader.read(link).source(), "<B/>");

    assertThat(link).isSymbolicLink().hasContent("<B/>");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-rw-r--");
  }

  @Test
  void aFileThatChangedMeanwhileIsLeftAlone() throws IOException {
    Path file = Files.writeString(folder.resolve("t.xml"), "<A/>");
    Source source = XmlReader.read(file).source();
    Files.writeString(file, "<Newer/>");

    assertThatIOException().isThrownBy(() -> XmlFile.replace(source, "<B/>"));
    assertThat(file).hasContent("<Newer/>");
  }

  @Test
  void undecodableBytesAreReportedAndNeverRewritten() throws IOException {
    Document document =
        XmlReader.read(Files.writeString(folder.resolve("t.xml"), "<A x='café'/>", ISO_8859_1));

    assertThat(document.findings()).singleElement().asString().contains("1:10: this is not valid");
    assertThatIOException().isThrownBy(() -> XmlFile.replace(document.source(), "<B/>"));
  }
}
