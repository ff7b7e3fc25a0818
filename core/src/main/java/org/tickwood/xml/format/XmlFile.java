package org.tickwood.xml.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import eu.maveniverse.domtrip.Document;
import eu.maveniverse.domtrip.Parser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.text.AtomicFile;
import org.tickwood.text.Edits;

/** An XML file's bytes as text, and the way back. */
public final class XmlFile {
  static final int MOST_BYTES = 32 << 20;
  private static final int PROLOG_BYTES = 512;
  private static final String BOM = "\uFEFF";

  private final byte[] bytes;
  private final Charset charset;
  private final String mark;
  private final Source source;

  XmlFile(String name, byte[] bytes) {
    this.bytes = bytes;
    charset = bytes.length == 0 ? UTF_8 : charsetOf(bytes);
    String text = new String(bytes, charset);
    mark = text.startsWith(BOM) ? BOM : "";
    source = new Source(name, text.substring(mark.length()));
  }

  /** Reads at most one byte past the limit. */
  public static XmlFile read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      // Java's own complaint names no path.
      throw new FileSystemException(file.toString(), null, "is a folder, where a file is needed");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new XmlFile(file.toString(), in.readNBytes(MOST_BYTES + 1));
    }
  }

  /**
   * Replaces a file's text in one step, so that a crash leaves either the old file or the new. The
   * encoding, byte order mark and permissions stay, and a symbolic link is followed.
   *
   * @param before what was read from the file, whose name is the file's path
   * @param after the new text, as a rule from {@link Edits#apply}
   * @throws IOException also if the file has changed since, or if writing it would lose anything
   */
  public static void replace(Source before, String after) throws IOException {
    Path file = Path.of(before.name());
    XmlFile now = read(file);
    if (!now.source.text().equals(before.text())) {
      throw new IOException(before + " has changed since it was read");
    }
    if (!now.isLossless() || !now.charset.newEncoder().canEncode(after)) {
      throw new IOException(before + " has text that cannot be saved as " + now.charset);
    }
    byte[] encoded = now.encode(after);
    if (encoded.length > MOST_BYTES) {
      throw new IOException(before + " would grow past the limit of 32 MB");
    }
    AtomicFile.write(file, out -> out.write(encoded));
  }

  /** A file's text with its declaration changed to say UTF-8, for when it is printed so. */
  public static String asUtf8(String text) {
    return text.replaceFirst(
        "^(\\s*<\\?xml[^>]*?encoding\\s*=\\s*[\"'])(?!(?i:utf-8)[\"'])[^\"']*", "$1UTF-8");
  }

  public Source source() {
    return source;
  }

  public boolean isTooLarge() {
    return bytes.length > MOST_BYTES;
  }

  /** Points at the first bytes that could not be decoded. */
  public Optional<Finding> damage() {
    int at = source.text().indexOf('\uFFFD');
    if (at < 0 || isLossless()) {
      return Optional.empty();
    }
    return Optional.of(
        XmlRules.ENCODING
            .at(new Span(source, at, at + 1), Grade.REFUSED, "this is not valid " + charset)
            .suggesting("save the file as UTF-8, or name its encoding in the XML declaration"));
  }

  private boolean isLossless() {
    return Arrays.equals(encode(source.text()), bytes);
  }

  private byte[] encode(String text) {
    return (mark + text).getBytes(charset);
  }

  /** DomTrip knows XML's rules for this. It is given the first bytes and spared the parsing. */
  private static Charset charsetOf(byte[] bytes) {
    Parser decoder =
        new Parser() {
          @Override
          public Document parse(String xml) {
            return new Document();
          }
        };
    return Charset.forName(
        decoder.parse(new ByteArrayInputStream(bytes, 0, PROLOG_BYTES)).encoding());
  }
}
