package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Map;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;

/** Generated code calls annotated methods itself, and must do just what the interpreter does. */
@SuppressWarnings({"UnusedMethod", "MethodCanBeStatic"})
class DirectCallsTest {
  static final class Skills {
    private int calls;

    @AsCondition
    private static boolean isAbove(double value, double limit) {
      return value > limit;
    }

    @AsAction(output = "count")
    private int count(int step) {
      calls += step;
      return calls;
    }

    @AsAction(output = "big")
    private static long widen(int value, boolean negated) {
      return ((negated ? -1L : 1L) * value) << 40;
    }

    @AsAction(output = "text")
    private static String join(String first, String second) {
      return first + second;
    }

    @AsAction(output = "odd")
    private static boolean isOdd(long value) {
      return (value >> 40) % 2 != 0;
    }

    @AsAction
    private static Status give(String status) {
      return Status.valueOf(status);
    }

    @AsAction
    private static void interrupt() throws InterruptedException {
      throw new InterruptedException();
    }
  }

  private static final String TREE =
      """
      <Sequence>
        <Count step="3" count="{n}"/> <IsAbove value="3" limit="2.5"/>
        <Widen value="{n}" negated="true" big="{big}"/> <IsOdd value="{big}" odd="{odd}"/>
        <Join first="a" second="b" text="{text}"/> <Join first="{text}" second="c" text="{text}"/>
        <Inverter><Give status="FAILURE"/></Inverter>
      </Sequence>
      """;

  private static Instance start(Object skills, Engine engine, String tree) {
    return new Loader(new Nodes().scan(skills))
        .quiet()
        .engine(engine)
        .load(Rig.xml(tree))
        .newInstance();
  }

  /** Its module is another, so it can only be called through method handles. */
  private static Object skillsOfAnotherLoader() throws IOException, ReflectiveOperationException {
    byte[] code;
    try (InputStream in = Skills.class.getResourceAsStream("DirectCallsTest$Skills.class")) {
      code = in.readAllBytes();
    }
    Class<?> copy =
        new ClassLoader(Skills.class.getClassLoader()) {
          final Class<?> defined = defineClass(null, code, 0, code.length);
        }.defined;
    Constructor<?> constructor = copy.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  @OnBothEngines
  void privateMethodsOfAnyLoaderGetAndGiveEverySortOfValue(Engine engine) throws Exception {
    for (Object skills : List.of(new Skills(), skillsOfAnotherLoader())) {
      Instance tree = start(skills, engine, TREE);

      assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
      assertThat(tree.entries())
          .isEqualTo(Map.of("n", 3, "big", -3L << 40, "odd", true, "text", "abc"));
      assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
      assertThat(tree.entries())
          .isEqualTo(Map.of("n", 6, "big", -6L << 40, "odd", false, "text", "abc"));
    }
  }

  @OnBothEngines
  void aDoubleThatIsNoPlainNumberIsStillRead(Engine engine) {
    Instance tree = start(new Skills(), engine, "<IsAbove value='{x}' limit='{y}'/>");
    assertThatThrownBy(tree::tick).hasMessageContaining("the key 'x', which has no value");
    tree.set("x", Double.NaN);
    tree.set("y", 1.0);
    assertThat(tree.tick()).isEqualTo(Status.FAILURE);
    tree.set("x", 2.0);
    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
  }

  @OnBothEngines
  void aMethodCannotGiveRunning(Engine engine) {
    assertThatThrownBy(start(new Skills(), engine, "<Give status='RUNNING'/>")::tick)
        .hasMessageContaining("only SUCCESS or FAILURE can end this action");
  }

  @OnBothEngines
  void anInterruptIsKept(Engine engine) {
    assertThatThrownBy(start(new Skills(), engine, "<Interrupt/>")::tick)
        .isInstanceOf(TickException.class)
        .hasCauseInstanceOf(InterruptedException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
