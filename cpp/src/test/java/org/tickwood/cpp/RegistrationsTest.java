package org.tickwood.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.model.Category;
import org.tickwood.workspace.cpp.CppReader;

class RegistrationsTest {
  private static final String CLASSES =
      """
      namespace app { struct A : BT::SyncActionNode { static std::string id() { return "FromClass"; } }; }
      using app::A;
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          X         | void f() { factory.registerNodeType<A>("X"); }
          X         | void f() { factory_->template registerNodeType<app::A>("X", node, 3); }
          X         | void f() { factory.registerBuilder<A>("X", builder); }
          X         | void f() { factory.registerBuilder(BT::CreateManifest<A>("X"), builder); }
          X         | void f() { BT::TreeNodeManifest m; m.type = BT::getType<A>(); m.registration_ID = "X"; factory.registerBuilder(m, b); }
          X         | void f() { BT::TreeNodeManifest m = {BT::NodeType::ACTION, "X", {}}; factory.registerBuilder(m, b); }
          X         | CreateRosNodePlugin(A, "X");
          X         | void f() { RegisterRosAction<A>(factory, "X", handle); }
          X         | void f() { moveit::registerBehavior<A>(factory, "X", context); }
          FromClass | void f() { factory.registerNodeType<A>(A::id()); }
          pre_X     | const std::string kPrefix = "pre_"; void f() { factory.registerNodeType<A>(kPrefix + "X"); }
          X Y       | void f() { for (auto id : {"X", "Y"}) factory.registerNodeType<A>(id); }
          X Y       | template <class T> void add(const std::string& id) { factory.registerNodeType<T>(id); } void f() { add<A>("X"); add<A>("Y"); }
          X         | void f() { auto add = [&](const char* id) { factory.registerNodeType<A>(id); }; add("X"); }
          A         | #define NODE(T) factory.registerNodeType<T>(#T)\\nvoid f() { NODE(A); }
          XY        | #define JOIN(a, b) a##b\\n#define QUOTE(a) #a\\n#define TEXT(a) QUOTE(a)\\nvoid f() { factory.registerNodeType<A>(TEXT(JOIN(X, Y))); }
          X         | #define NODE(T, ...) factory.registerNodeType<T>(__VA_ARGS__)\\n#define SAME NODE\\nvoid f() { SAME(A, "X", 1); }
          Y         | void f() {\\n#if 0\\nfactory.registerNodeType<A>("X");\\n#else\\nfactory.registerNodeType<A>("Y");\\n#endif\\n}
          X Y       | void f() {\\n#ifdef SIM\\nfactory.registerNodeType<A>("X");\\n#else\\nfactory.registerNodeType<A>("Y");\\n#endif\\n}
          Y         | void f() { factory.registerNodeType<A>(\\n#ifdef SIM\\n"X"\\n#else\\n"Y"\\n#endif\\n); }
          X         | void f() { /* factory.registerNodeType<A>("Y"); */ log(R"(registerNodeType<A>("Z") {)"); factory.registerNodeType<A>("X"); }
          """)
  void findsEachIdiom(String ids, String code) throws IOException {
    CppReader.Result read =
        new Sources(folder).with("n.cpp", CLASSES + code.replace("\\n", "\n")).read();

    assertThat(Sources.ids(read)).containsExactly(ids.split(" "));
    assertThat(read.nodes()).allMatch(node -> node.model().category() == Category.ACTION);
    assertThat(read.notes()).isEmpty();
  }

  @Test
  void followsAHelperAndAMacroIntoFilesThatNeverNameTheFactory() throws IOException {
    CppReader.Result read =
        new Sources(folder)
            .with(
                "include/app/add.hpp",
                "template <class T> void add(const char* id) { factory().registerNodeType<T>(id); }")
            .with("include/app/macro.hpp", "#include \"add.hpp\"\n#define NODE(T) add<T>(#T)\n")
            .with("src/n.cpp", "#include <app/macro.hpp>\n" + CLASSES + "void f() {\n  NODE(A);\n}")
            .read();

    assertThat(Sources.ids(read)).containsExactly("A");
    assertThat(read.nodes().get(0).span().toString()).endsWith("n.cpp:5:3");
    assertThat(read.notes()).isEmpty();
  }

  @Test
  void takesTheClassThatEachFileIncludes() throws IOException {
    Sources sources = new Sources(folder);
    for (String base : List.of("SyncActionNode", "ConditionNode")) {
      sources
          .with(base + "/include/node.hpp", "struct N : BT::" + base + " {};")
          .with(base + "/src/n.cpp", "#include \"node.hpp\"\nCreateRosNodePlugin(N, \"N\");");
    }

    assertThat(sources.read().nodes())
        .extracting(node -> node.model().category())
        .containsExactly(Category.CONDITION, Category.ACTION);
  }

  @Test
  void saysWhatItCannotKnow() throws IOException {
    CppReader.Result read =
        new Sources(folder)
            .with(
                "n.cpp",
                CLASSES
                    + """
                    struct B : other::Base {};
                    void f() {
                      factory.registerNodeType<A>(parameter("id"));
                      std::string id = "X";
                      if (simulated) id = "Y";
                      factory.registerNodeType<A>(id);
                      factory.registerNodeType<B>("B");
                    }
                    """)
            .read();

    assertThat(read.nodes()).isEmpty();
    assertThat(read.notes()).extracting(note -> note.span().line()).containsExactly(5, 8, 9);
    assertThat(Sources.notes(read).get(2)).contains("other::Base is not among the sources");
  }
}
