package org.tickwood.cli.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tickwood.source.Span;

/**
 * Names a line by the text that starts there, so that code scanning knows a finding again after
 * lines are added above it. The values are those that GitHub's {@code upload-sarif} computes, since
 * it warns of any other.
 */
final class LineHashes {
  private static final int CHARACTERS = 100;
  private static final int BASE = 37;
  private static final char END_OF_FILE = '\uFFFF';

  private final Map<String, List<String>> byFile = new HashMap<>();

  String of(Span span) {
    return byFile
        .computeIfAbsent(span.file(), file -> ofEachLine(span.source().text()))
        .get(span.line() - 1);
  }

  private static List<String> ofEachLine(String file) {
    String text = file.replaceAll("\r\n?", "\n").replaceAll("[ \t]+", "") + END_OF_FILE;
    List<String> hashes = new ArrayList<>();
    Map<Long, Integer> occurrences = new HashMap<>();
    int start = 0;
    do {
      long hash = 0;
      for (int at = start; at < start + CHARACTERS; at++) {
        hash = hash * BASE + (at < text.length() ? text.charAt(at) : 0);
      }
      hashes.add(Long.toHexString(hash) + ":" + occurrences.merge(hash, 1, Integer::sum));
      start = text.indexOf('\n', start) + 1;
    } while (start > 0);
    return hashes;
  }
}
