package org.tickwood.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TyposTest {
  @ParameterizedTest
  @CsvSource({
    "gaol, goal, true", "pth, path, true", "GoalPose, goal_pose, true", "succes, success, true",
    "goal, goal, false", "goals, goal, false", "pose_x, pose_y, false", "MoveB, MoveA, false",
    "arm2, arm1, false", "arm, arm1, false", "min, max, false", "unlock, lock, false"
  })
  void tellsASlipFromAnotherName(String word, String name, boolean isSlip) {
    assertThat(new Typos(List.of(name)).meantBy(word).isPresent()).isEqualTo(isSlip);
  }

  @Test
  void prefersTheNameWithTheSameLetters() {
    assertThat(new Typos(List.of("gaol", "Goal")).meantBy("goal")).contains("Goal");
  }
}
