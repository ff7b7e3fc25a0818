package org.tickwood.purity;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

/** A slip in {@code library.txt} would otherwise show only when a condition uses that line. */
class LibraryTest {
  /** Types of Java versions after 17. */
  private static final Set<String> LATER = Set.of("java.lang.IO", "java.lang.Thread$Builder");

  private static final String TERM =
      "([0-5]|last|all|new|inner|spare|input|agent|shared|member)(\\.(items|keys|backing|in|out))*";
  private static final String TERMS = "%1$s( %1$s)*".formatted(TERM);
  private static final String CALL = "call ([0-5]|last)( %1$s(,%1$s)*)*".formatted(TERM);
  private static final String EXPRESSION = "(%s|%s|copy %s)".formatted(TERMS, CALL, TERM);
  private static final String STEP =
      String.join(
          "|",
          CALL,
          "(return|throw|%s\\.\\w+ \\+=) %s".formatted(TERM, EXPRESSION),
          "(write|advance|print|compare|own|log) " + TERMS,
          "equal %1$s %1$s".formatted(TERM),
          "lock|unlock|ask|await|outside",
          "(effect|unproven|message) [a-zA-Z/ ]+");

  @Test
  void everySectionNamesAType() {
    assertThat(Library.sections().keySet())
        .filteredOn(name -> !name.endsWith(".*") && !LATER.contains(name))
        .allSatisfy(name -> assertThat(Classes.load(getClass(), name)).as(name).isNotNull());
  }

  @Test
  void everyStepIsWellFormed() {
    List<String> steps =
        Library.sections().values().stream()
            .flatMap(List::stream)
            .filter(line -> !line.equals("constant"))
            .flatMap(line -> Library.steps(line.substring(line.indexOf(" =") + 2)).stream())
            .map(words -> String.join(" ", words))
            .distinct()
            .toList();

    assertThat(steps).isNotEmpty().allSatisfy(step -> assertThat(step).matches(STEP));
  }

  /** A method that returns nothing and is modelled as doing nothing has been overlooked. */
  @Test
  void noVoidMethodIsCaughtByAWildcardThatOnlyReads() {
    Library library = new Library(new Classes());
    List<String> overlooked = new ArrayList<>();
    for (String name : Library.sections().keySet()) {
      Class<?> type = Classes.load(getClass(), name);
      for (Method method : type == null ? new Method[0] : type.getMethods()) {
        Model model =
            library.model(new Callee(type, method.getName(), Type.getMethodDescriptor(method)));
        if (method.getReturnType() == void.class
            && method.getDeclaringClass() != Object.class
            && model != null
            && (model.steps().isEmpty() || model.steps().equals(List.of(List.of("outside"))))) {
          overlooked.add(method.toString());
        }
      }
    }

    assertThat(overlooked).isEmpty();
  }
}
