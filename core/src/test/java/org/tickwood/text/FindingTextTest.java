package org.tickwood.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Source;
import org.tickwood.source.Span;

class FindingTextTest {
  private static final RuleInfo RULE = new RuleInfo("some-rule", "");

  private static Finding at(String text, String marked, String message) {
    int start = text.indexOf(marked);
    Span span = new Span(new Source("a.xml", text), start, start + marked.length());
    return RULE.at(span, Grade.REFUSED, message);
  }

  @Test
  void showsThePlaceRemarksAndSuggestion() {
    Finding finding = at("<a>\r\n\t<충 b=\"1\"/>\r\n</a>", "b=\"1\"", "wrong");
    Finding.Remark remark = new Finding.Remark(new Span(finding.span().source(), 0, 3), "in here");

    assertThat(FindingText.render(finding.with(List.of(remark)).suggesting("mend"), Mode.COMPAT))
        .isEqualTo(
            """
            a.xml:2:5: warning: wrong [some-rule]
                2 |  <충 b="1"/>
                  |      ^^^^^
              a.xml:1:1: see: in here
                1 | <a>
                  | ^^^
              help: mend\
            """);
  }

  @Test
  void showsOnlyAWindowOfALongLine() {
    String text = "x".repeat(10_000) + "HERE" + "y".repeat(10_000);
    List<String> lines = FindingText.render(at(text, "HERE", "m"), Mode.DEFAULT).lines().toList();

    assertThat(lines.get(1)).hasSizeLessThan(140).contains("| ...x").endsWith("y...");
    assertThat(lines.get(2).indexOf("^^^^")).isEqualTo(lines.get(1).indexOf("HERE"));
  }

  @Test
  void usersTextCannotSteerTheTerminalOrForgeALine() {
    String shown = FindingText.render(at("\033[2J", "2J", "a\nb\033"), Mode.DEFAULT);

    assertThat(shown).doesNotContain("\033").hasLineCount(3);
  }
}
