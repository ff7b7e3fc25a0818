package org.tickwood;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The module exports to everyone the types that the manual names, and those that they need. */
class ExportsTest {
  private static final Path CLASSES = Path.of("target/classes");
  private static final Pattern CODE = Pattern.compile("```java[^`]*```|```[^`]*```|`[^`\\n]+`");
  private static final Pattern TYPE_NAME = Pattern.compile("(?<![\\w<\"/])[A-Z]\\w+");

  private static List<JavaClass> exported;

  @BeforeAll
  static void findExportedTypes() throws IOException {
    try (InputStream descriptor = Files.newInputStream(CLASSES.resolve("module-info.class"))) {
      Set<String> packages =
          ModuleDescriptor.read(descriptor).exports().stream()
              .filter(export -> !export.isQualified())
              .map(ModuleDescriptor.Exports::source)
              .collect(toSet());
      exported =
          new ClassFileImporter()
              .importPath(CLASSES).stream()
                  .filter(type -> packages.contains(type.getPackageName()) && isVisible(type))
                  .toList();
    }
  }

  @Test
  void eachExportedTypeIsInTheManualOrInTheSignaturesOfOneThatIs() throws IOException {
    Set<String> named = namesInTheManual();
    Deque<JavaClass> open = new ArrayDeque<>();
    exported.stream()
        .filter(type -> type.isTopLevelClass() && named.contains(type.getSimpleName()))
        .forEach(open::add);
    Set<JavaClass> needed = new HashSet<>();
    while (!open.isEmpty()) {
      JavaClass type = open.remove();
      if (needed.add(type)) {
        signaturesOf(type).forEach(open::add);
      }
    }
    assertThat(
            exported.stream()
                .filter(type -> type.isTopLevelClass() && !needed.contains(type))
                .map(JavaClass::getName)
                .sorted())
        .isEmpty();
  }

  /**
   * The one exception is the syntax tree in a planned script, which only the project's own code
   * reads.
   */
  @Test
  void noExportedSignatureHasAHiddenType() {
    assertThat(
            exported.stream()
                .flatMap(
                    type ->
                        signaturesOf(type)
                            .filter(used -> !exported.contains(used))
                            .map(used -> type.getName() + " shows " + used.getName()))
                .distinct()
                .sorted())
        .containsExactly("org.tickwood.plan.PlannedScript shows org.tickwood.script.Script");
  }

  /** The page on the architecture is for maintainers, and names the insides too. */
  private static Set<String> namesInTheManual() throws IOException {
    Set<String> names = new TreeSet<>();
    try (Stream<Path> docs = Files.walk(Path.of("../docs"))) {
      for (Path page : Stream.concat(docs, Stream.of(Path.of("../README.md"))).toList()) {
        if (page.toString().endsWith(".md") && !page.endsWith("architecture.md")) {
          CODE.matcher(Files.readString(page))
              .results()
              .map(MatchResult::group)
              .filter(code -> code.startsWith("```java") || !code.startsWith("```"))
              .flatMap(code -> TYPE_NAME.matcher(code).results())
              .forEach(name -> names.add(name.group()));
        }
      }
    }
    return names;
  }

  private static Stream<JavaClass> signaturesOf(JavaClass type) {
    Stream<JavaType> ofMembers =
        type.getMembers().stream().filter(ExportsTest::isOpen).flatMap(ExportsTest::typesOf);
    return Stream.of(ofMembers, type.getSuperclass().stream(), type.getInterfaces().stream())
        .flatMap(types -> types)
        .flatMap(used -> used.getAllInvolvedRawTypes().stream())
        .map(JavaClass::getBaseComponentType)
        .filter(used -> used.getName().startsWith("org.tickwood."));
  }

  private static Stream<JavaType> typesOf(JavaMember member) {
    return member instanceof JavaCodeUnit code
        ? Stream.of(
                code.getParameterTypes(), List.of(code.getReturnType()), code.getExceptionTypes())
            .flatMap(List::stream)
        : Stream.of(((JavaField) member).getType());
  }

  private static boolean isVisible(JavaClass type) {
    return isOpen(type) && type.getEnclosingClass().map(ExportsTest::isVisible).orElse(true);
  }

  private static boolean isOpen(HasModifiers element) {
    return element.getModifiers().contains(JavaModifier.PUBLIC)
        || element.getModifiers().contains(JavaModifier.PROTECTED);
  }
}
