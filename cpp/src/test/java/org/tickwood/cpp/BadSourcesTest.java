package org.tickwood.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.workspace.cpp.CppReader;

class BadSourcesTest {
  private static final String CLASS = "struct N : BT::SyncActionNode {};\n";
  private static final String GOOD = "void good() { factory.registerNodeType<N>(\"Good\"); }\n";

  @TempDir Path folder;

  static Stream<Arguments> faults() {
    String doubling =
        IntStream.range(0, 60)
            .mapToObj(at -> "#define M%d M%d M%d\n".formatted(at, at + 1, at + 1))
            .collect(Collectors.joining());
    return Stream.of(
        Arguments.of("does not parse", "int f() { return max(1, ; \"open\n}\n"),
        Arguments.of("expands too far", doubling + "void f() { M0; }\n"),
        Arguments.of(
            "expands too far",
            "#define D(x) x x\nvoid f() { " + "D(".repeat(60) + "a" + ")".repeat(60) + "; }\n"),
        Arguments.of(
            "nested too deeply",
            "void f() { g.registerNodeType<N>("
                + "(".repeat(30_000)
                + "1"
                + ")".repeat(30_000)
                + "); }\n"),
        Arguments.of(
            "expands without end",
            "template <class T> struct E : E<pair<T, T>> {};\nvoid f() { g.registerNodeType<E<int>>(\"E\"); }\n"),
        Arguments.of(
            "not among the sources",
            "using P = Q; using Q = P;\nvoid f() { g.registerNodeType<P>(\"P\"); }\n"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faults")
  void aFaultCostsANoteAndTheRestOfItsFileIsRead(String note, String code) throws IOException {
    CppReader.Result read = new Sources(folder).with("n.cpp", CLASS + code + GOOD).read();

    assertThat(Sources.ids(read)).containsExactly("Good");
    assertThat(Sources.notes(read)).singleElement().asString().contains(note);
  }

  @Test
  void aMacroThatNamesItselfEndsAsItDoesInACompiler() throws IOException {
    String code = "#define A(x) B(x)\n#define B(x) A(x)\nvoid f() { A(1); }\n";

    assertThat(Sources.ids(new Sources(folder).with("n.cpp", CLASS + code + GOOD).read()))
        .containsExactly("Good");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r"})
  void linesMayEndInAnyWay(String end) throws IOException {
    String code =
        "// A comment.\n#define ID \\\n \"Id\"\n" + CLASS + GOOD.replace("\"Good\"", "ID");

    assertThat(Sources.ids(new Sources(folder).with("n.cpp", code.replace("\n", end)).read()))
        .containsExactly("Id");
  }

  @Test
  void aHugeFileCostsANote() throws IOException {
    CppReader.Result read =
        new Sources(folder)
            .with("huge.cpp", GOOD.repeat(50_000))
            .with("n.cpp", CLASS + GOOD)
            .read();

    assertThat(Sources.ids(read)).containsExactly("Good");
    assertThat(Sources.notes(read))
        .containsExactly("this file is not read, since it is larger than 2 MB");
  }

  @Test
  void noDamageToOneFileLosesTheNodesOfAnother() throws IOException {
    String whole =
        Files.readString(Path.of("../examples/cpp/nodes.cpp"))
            + "#define NODE(T, ...) f.registerNodeType<T>(#T, ##__VA_ARGS__)\n#ifdef A\nvoid g() { NODE(IsDoorOpen); }\n#endif\n";
    List<String> scraps =
        List.of(
            "",
            "{",
            "}",
            "(",
            ")",
            "<",
            ">",
            "::",
            "\"",
            "'",
            "R\"",
            "/*",
            "\\",
            "\n#",
            "\n#if",
            "\n#else\n",
            "\n#define ",
            "##",
            "é",
            "\0");
    Sources sources = new Sources(folder).with("good.cpp", CLASS + GOOD);
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      StringBuilder text = new StringBuilder(whole);
      for (int edit = 0; edit < 3; edit++) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(12), scraps.get(random.nextInt(scraps.size())));
      }

      assertThat(Sources.ids(sources.with("damaged.cpp", text.toString()).read()))
          .as("%s", text)
          .contains("Good");
    }
  }
}
