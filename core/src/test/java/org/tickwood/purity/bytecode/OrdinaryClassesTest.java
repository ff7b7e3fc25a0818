package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.tickwood.node.Condition;
import org.tickwood.purity.Verdict;
import org.tickwood.purity.Verdict.Level;
import org.tickwood.purity.bytecode.VerifierTest.Constant;
import org.tickwood.purity.bytecode.VerifierTest.Counting;
import org.tickwood.purity.bytecode.VerifierTest.Sensor;

/** Agents whose classes are not final, and whose objects do not exist yet at registration. */
class OrdinaryClassesTest {
  static class Rover {
    final Sensor fixed = new Constant();
    final Sensor counting = new Counting();
    final Sensor either = System.nanoTime() > 0 ? new Counting() : new Constant();
    final ReentrantLock lock = new ReentrantLock();
    final Map<String, Integer> recent = new LinkedHashMap<>(16, 0.75f, true);
    final Map<String, Integer> ordered = new LinkedHashMap<>();
    Sensor replaceable = new Constant();

    boolean isIdle() {
      return true;
    }
  }

  @Test
  void aFinalFieldHoldsWhatTheConstructorMakes() {
    assertLevel(view -> view.agent(Rover.class).fixed.read() > 0, Level.READS_OUTSIDE_STATE);
    assertLevel(view -> view.agent(Rover.class).counting.read() > 0, Level.EFFECT);
    // Which of the two it is, is checked when an agent arrives.
    assertLevel(view -> view.agent(Rover.class).either.read() > 0, Level.READS_OUTSIDE_STATE);
    assertLevel(view -> view.agent(Rover.class).replaceable.read() > 0, Level.UNPROVEN);
  }

  @Test
  void aLookUpInAnAgentsAccessOrderedMapIsNotCalledARead() {
    assertLevel(view -> view.agent(Rover.class).recent.get("a") != null, Level.UNPROVEN);
    assertLevel(
        view -> view.agent(Rover.class).ordered.get("a") != null, Level.READS_OUTSIDE_STATE);
  }

  @Test
  void aLockOfTheAgentMustBeReleased() {
    assertLevel(
        view -> view.agent(Rover.class).isIdle() && view.agent(Rover.class).lock.tryLock(),
        Level.EFFECT);
  }

  static final class Slots {
    @Nullable String text;

    String lazy() {
      if (text == null) {
        text = "made";
      }
      return text;
    }

    String lazyWithEarlyReturn() {
      if (text != null) {
        return text;
      }
      text = "made";
      return text;
    }

    @Nullable String advance() {
      if (text != null) {
        text = text.substring(1);
      }
      return text;
    }

    boolean latch() {
      if (text == null) {
        text = "seen";
        return true;
      }
      return false;
    }
  }

  @Test
  void aLazyGetterIsNotRefusedButACursorAndALatchAre() {
    Slots slots = new Slots();

    assertLevel(view -> slots.lazy().isEmpty(), Level.UNPROVEN);
    assertLevel(view -> slots.lazyWithEarlyReturn().isEmpty(), Level.UNPROVEN);
    assertLevel(view -> slots.advance() != null, Level.EFFECT);
    assertLevel(view -> slots.latch(), Level.EFFECT);
  }

  private static Verdict assertLevel(Condition condition, Level level) {
    Verdict verdict = new Verifier().verify(condition);
    assertThat(verdict.level()).as(verdict.explain()).isEqualTo(level);
    return verdict;
  }
}
