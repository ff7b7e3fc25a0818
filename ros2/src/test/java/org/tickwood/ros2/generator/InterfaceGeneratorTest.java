package org.tickwood.ros2.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.ros2.ActionType;
import org.tickwood.ros2.PeerTypes;
import org.tickwood.ros2.cdr.Codec;

class InterfaceGeneratorTest {
  @TempDir Path in;
  @TempDir Path out;
  private final ByteArrayOutputStream said = new ByteArrayOutputStream();

  private int generate(String javaPackage, Object input) {
    PrintStream stream = new PrintStream(said, true, UTF_8);
    return InterfaceGenerator.run(
        List.of(out.toString(), javaPackage, input.toString()), stream, stream);
  }

  private Path file(String name, String text) throws IOException {
    Files.createDirectories(in.resolve(name).getParent());
    return Files.writeString(in.resolve(name), text);
  }

  private List<Path> generated() throws IOException {
    try (Stream<Path> all = Files.walk(out)) {
      return all.filter(each -> each.toString().endsWith(".java")).toList();
    }
  }

  private URLClassLoader compiled() throws IOException {
    String[] files = generated().stream().map(Path::toString).toArray(String[]::new);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, said, said, files))
        .as("%s", said)
        .isZero();
    return new URLClassLoader(new URL[] {out.toUri().toURL()}, getClass().getClassLoader());
  }

  private static <T extends Record> byte[] defaultBytes(Class<T> type) throws Exception {
    return Codec.of(type).encode(type.getConstructor().newInstance());
  }

  @Test
  void generatedRecordsEncodeAsThePeersDo() throws Exception {
    assertThat(generate("demo", "src/test/interfaces")).isZero();
    try (URLClassLoader classes = compiled()) {
      var type = classes.loadClass("demo.peer_msgs.msg.Everything").asSubclass(Record.class);
      PeerTypes.Everything sample = PeerTypes.SAMPLE;
      assertThat(Codec.of(PeerTypes.Everything.class).decode(defaultBytes(type)))
          .isEqualTo(
              PeerTypes.sample(sample.i32(), List.of(), sample.text(), List.of(), sample.blob()));
      assertThat(Codec.of(type).decode(PeerTypes.sampleBytes())).hasToString(sample.toString());

      var count = classes.loadClass("demo.peer_msgs.action.Count").getField("TYPE").get(null);
      assertThat(((ActionType<?, ?, ?>) count).name()).isEqualTo("peer_msgs/action/Count");
      assertThat(classes.loadClass("demo.peer_msgs.srv.Add$Request").getField("IGNORED").get(null))
          .isEqualTo(-1L);
    }
  }

  @Test
  void awkwardNamesAndTextStillCompile() throws Exception {
    file("native/msg/List.msg", "");
    file("native/msg/Goal.msg", "List[2] java\nfloat32 nan NaN\nint8[2] org");
    file("native/msg/Unused.msg", "not a field");
    Path action =
        file(
            "moves/action/Goal.action",
            """
            string CODE = "\\u0022; */ \\"x\\" \\"
            int32 class
            bool to_string
            int32 x_1
            int32 x1
            native/Goal goal
            std_msgs/String[] texts
            ---
            ---
            """);
    assertThat(generate("demo", action)).isZero();
    try (URLClassLoader classes = compiled()) {
      Class<?> goal = classes.loadClass("demo.moves.action.GoalMsg$Goal");
      assertThat(goal.getField("CODE").get(null)).isEqualTo("\\u0022; */ \"x\" \\");
      assertThat(goal.getConstructor().newInstance())
          .hasToString(
              "Goal[class_=0, toString_=false, x_1=0, x1=0,"
                  + " goal=Goal[java=[ListMsg[], ListMsg[]], nan=NaN, org=[0, 0]], texts=[]]");
    }
  }

  @Test
  void theShippedRecordsAreWhatTheGeneratorWrites() throws IOException {
    assertThat(generate("org.tickwood.ros2", "src/main/interfaces")).isZero();
    assertThat(generated())
        .isNotEmpty()
        .allSatisfy(
            file ->
                assertThat(Files.readString(Path.of("src/main/java").resolve(out.relativize(file))))
                    .isEqualToIgnoringWhitespace(Files.readString(file)));
  }

  @Test
  void aFileFromWindowsGivesTheSameRecord() throws IOException {
    Path record = out.resolve("demo/p/msg/A.java");
    generate("demo", file("p/msg/A.msg", "int32 N=1\nint32 x 2\n"));
    String clean = Files.readString(record);
    Files.delete(record);
    generate(
        "demo", file("p/msg/A.msg", "\uFEFF# Größe\r\n\r\n int32\tN = 1 \r\nint32  x\t2 # two"));
    assertThat(record).hasContent(clean);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          float64               | expected a type and a name
          int32[0] x            | 'int32[0]' is not a type
          int x                 | 'int' is neither a primitive nor a name
          int32 X               | 'X' is not allowed: a field's name
          int32 x=1             | 'x' is not allowed: a constant's name
          bool first            | 'first' is defined twice
          uint8 x 256           | 256 is out of range for uint8
          int8 x -129           | -129 is out of range for int8
          int32 x 2.7           | '2.7' is not an integer
          float32 x 1,5         | '1,5' is not a number
          float32 x 1e39        | 1e39 is out of range
          int32[2] x [1]        | 1 elements, where the type has exactly 2
          int32[] x [1,,2]      | an element of [1,,2] is missing
          string<=1 x ab        | a string of 2 bytes
          wstring x             | wstring is not supported
          time x                | time is from ROS 1; use builtin_interfaces/Time
          other/Missing x       | cannot find other
          A[] x                 | p/msg/A contains itself
          """)
  void aMistakeIsNamedWithItsLineAndNothingIsWritten(String line, String cause) throws IOException {
    Path file = file("p/msg/A.msg", "bool first\n" + line);
    assertThat(generate("demo", file)).isEqualTo(1);
    assertThat(said.toString(UTF_8)).startsWith(file + ":2: " + cause).hasLineCount(1);
    assertThat(out).isEmptyDirectory();
  }

  @Test
  void aWrongCallOrLayoutIsExplained() throws IOException {
    assertThat(generate("a-b", in)).isEqualTo(2);
    assertThat(generate("demo", in.resolve("absent"))).isEqualTo(1);
    assertThat(generate("demo", file("A.msg", ""))).isEqualTo(1);
    assertThat(generate("demo", file("p/srv/B.srv", "bool x"))).isEqualTo(1);
    assertThat(said.toString(UTF_8))
        .contains(
            "'a-b' is not a Java package",
            "no such file",
            "PACKAGE/msg/Name.msg",
            "it has 0 lines of '---', where .srv files have 1");
  }

  @Test
  void twoTypesThatWouldShareAJavaNameAreRefused() throws IOException {
    file("arm/msg/Error.msg", "int32 code");
    Path second = file("arm/msg/ErrorMsg.msg", "float32 size");

    assertThat(generate("demo", in)).isOne();
    assertThat(said.toString(UTF_8))
        .contains(second + ": arm/msg/ErrorMsg and arm/msg/Error would both be ErrorMsg in Java");
    assertThat(generated()).isEmpty();
  }
}
