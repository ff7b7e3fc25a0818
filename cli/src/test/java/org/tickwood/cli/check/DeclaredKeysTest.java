package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.cli.Call;

/** The settings' {@code host_keys} and {@code single_writers}. */
class DeclaredKeysTest extends Sandbox {
  @Test
  void aHostKeyNeedsNoWriterInTheTree() throws IOException {
    write(
        "a.xml",
        root(
            tree("A", "<Sequence><Move speed='{limit}'/>\n<Move speed='{other}'/></Sequence>"),
            PALETTE));
    assertThat(found()).containsExactly("a.xml:2 note unwritten-key", "a.xml:3 note unwritten-key");
    write(".tickwood.json", "{\"host_keys\": [\"limit\"]}");
    assertThat(found()).containsExactly("a.xml:3 note unwritten-key");
    assertThat(Call.of("explain", folder.resolve("a.xml")).out())
        .containsOnlyOnce("the application");
  }

  @Test
  void theProverLetsTheHostChangeItsKeyThoughTheTreeWritesItToo() throws IOException {
    Path tree =
        write(
            "a.xml",
            root(
                tree(
                    "A",
                    "<Sequence><Script code='armed := 0'/><Move speed='{armed}'/><Fire _skipIf='armed == 0'/></Sequence>"),
                PALETTE));
    assertThat(Call.of("verify", "--assert", "never ticked(Fire)", tree).exit()).isZero();
    write(".tickwood.json", "{\"host_keys\": [\"armed\"]}");
    assertThat(Call.of("verify", "--format", "json", "--assert", "never ticked(Fire)", tree).out())
        .contains("\"violated\"");
  }

  @Test
  void onlyTheNamedNodeMayWriteItsKey() throws IOException {
    write(
        "a.xml",
        root(
            tree(
                "A",
                "<Sequence><Script name='choose' code='mode := 1'/><SubTree ID='B' m='{mode}'/><SubTree ID='B' m='1'/></Sequence>"),
            tree("B", "<Script code='m := 2; mode := 3'/>")));
    assertThat(found()).isEmpty();
    write(".tickwood.json", "{\"single_writers\": {\"mode\": \"choose\"}}");
    assertThat(found()).containsExactly("a.xml:3 error second-writer");
    write(".tickwood.json", "{\"single_writers\": {\"mode\": \"B\"}}");
    assertThat(found()).containsExactly("a.xml:2 error second-writer");
    write(".tickwood.json", "{\"single_writers\": {\"mode\": \"host\"}}");
    assertThat(found())
        .containsExactly("a.xml:2 error second-writer", "a.xml:3 error second-writer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"host_keys\": [\"{goal}\"]",
        "\"host_keys\": \"goal\"",
        "\"single_writers\": [\"a\"]",
        "\"single_writers\": {\"a\": 1}",
        "\"baseline\": true"
      })
  void aDeclarationThatWouldMatchNothingIsRefused(String field) throws IOException {
    write(".tickwood.json", "{\n" + field + "}");
    Call call = Call.of("check", folder);
    assertThat(call.exit()).isEqualTo(2);
    assertThat(call.err()).contains(".tickwood.json:2:");
  }
}
