package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import org.junit.jupiter.api.Test;
import org.tickwood.node.View;
import org.tickwood.purity.Verdict;
import org.tickwood.purity.bytecode.VerifierTest.Constant;
import org.tickwood.purity.bytecode.VerifierTest.Counting;
import org.tickwood.purity.bytecode.VerifierTest.Sensor;

class MethodVerdictTest {
  private final Verifier verifier = new Verifier();

  static final class Methods {
    final Sensor sensor;

    Methods(Sensor sensor) {
      this.sensor = sensor;
    }

    static boolean isLong(double[] path, long limit) {
      return path.length > limit && path[0] > 0;
    }

    static boolean isLate(View view) {
      return view.nanoTime() > 0;
    }

    boolean senses(double limit) {
      return sensor.read() > limit;
    }
  }

  @Test
  void verifiesMethodsWhoseParametersAreInputs() throws Exception {
    Method isLong = Methods.class.getDeclaredMethod("isLong", double[].class, long.class);
    Method isLate = Methods.class.getDeclaredMethod("isLate", View.class);
    Method senses = Methods.class.getDeclaredMethod("senses", double.class);

    assertThat(verifier.verify(isLong, null).level()).isEqualTo(Verdict.Level.PURE);
    assertThat(verifier.verify(isLate, null).level()).isEqualTo(Verdict.Level.READS_OUTSIDE_STATE);
    assertThat(verifier.verify(senses, new Methods(new Constant())).level())
        .isEqualTo(Verdict.Level.PURE);
    assertThat(verifier.verify(senses, new Methods(new Counting())).level())
        .isEqualTo(Verdict.Level.EFFECT);
    assertThat(verifier.verify(senses, null).level()).isEqualTo(Verdict.Level.UNPROVEN);
  }
}
