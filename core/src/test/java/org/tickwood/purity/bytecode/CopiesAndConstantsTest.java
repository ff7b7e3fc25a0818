package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.purity.Verdict.Level.EFFECT;
import static org.tickwood.purity.Verdict.Level.PURE;
import static org.tickwood.purity.Verdict.Level.READS_OUTSIDE_STATE;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tickwood.node.Condition;
import org.tickwood.node.Input;
import org.tickwood.purity.Verdict.Level;

/** Objects that share less, or more, than their types suggest. */
class CopiesAndConstantsTest {
  private static final Map<String, List<String>> TAGS = Map.of("dock", new ArrayList<>());
  private static final List<BitSet> MASKS = List.of(new BitSet());

  @SuppressWarnings("ImmutableEnumChecker") // The mistake under test.
  enum Door {
    FRONT;

    final int width = Integer.parseInt("90");
    final AtomicBoolean locked = new AtomicBoolean();
    boolean open;
  }

  record Room(Door door) {}

  static class Board implements Cloneable {
    int[] cells = new int[9];
    int[] scores = new int[2];
    int[] sometimes = new int[1];
    int[][] rows = new int[3][3];

    @Override
    public Board clone() {
      Board copy;
      try {
        copy = (Board) super.clone();
      } catch (CloneNotSupportedException impossible) {
        throw new AssertionError(impossible);
      }
      copy.cells = cells.clone();
      copy.rows = copy.rows.clone();
      if (cells[0] > 0) {
        copy.sometimes = sometimes.clone();
      }
      return copy;
    }

    Board clearedTooSoon() throws CloneNotSupportedException {
      Board copy = (Board) super.clone();
      copy.clear();
      copy.cells = new int[9];
      return copy;
    }

    private void clear() {
      cells[0] = 0;
    }
  }

  static final class Game extends Board {
    List<Integer> moves = new ArrayList<>();

    @Override
    public Game clone() {
      Game copy = (Game) super.clone();
      copy.moves = new ArrayList<>(moves);
      return copy;
    }
  }

  private final Verifier verifier = new Verifier();

  private Level levelOf(Condition condition) {
    return verifier.verify(condition).level();
  }

  @Test
  void theStateOfAnEnumIsOutsideStateEvenAsAnInput() {
    Input<Door> door = StubPorts.create().input("door", Door.class);
    Input<Room> room = StubPorts.create().input("room", Room.class);

    assertThat(levelOf(view -> door.get(view).open)).isEqualTo(READS_OUTSIDE_STATE);
    assertThat(levelOf(view -> door.get(view).locked.get())).isEqualTo(READS_OUTSIDE_STATE);
    assertThat(levelOf(view -> room.get(view).door().open)).isEqualTo(READS_OUTSIDE_STATE);
    assertThat(levelOf(view -> room.get(view).door().width > 80)).isEqualTo(PURE);
  }

  @Test
  void aSearchReadsTheMutableObjectsInAConstantCollection() {
    assertThat(levelOf(view -> MASKS.contains(new BitSet()))).isEqualTo(READS_OUTSIDE_STATE);
    assertThat(levelOf(view -> TAGS.containsValue(List.of()))).isEqualTo(READS_OUTSIDE_STATE);
    assertThat(levelOf(view -> TAGS.containsKey("dock"))).isEqualTo(PURE);
  }

  @Test
  void whatACloneHasReplacedMayBeChanged() {
    Input<Game> game = StubPorts.create().input("game", Game.class);
    Board board = new Board();

    assertThat(levelOf(view -> ++game.get(view).clone().cells[4] > 0)).isEqualTo(PURE);
    assertThat(levelOf(view -> game.get(view).clone().clone().moves.add(4))).isEqualTo(PURE);
    assertThat(levelOf(view -> ++board.clone().cells[4] > 0)).isEqualTo(READS_OUTSIDE_STATE);
  }

  @Test
  void whatACloneMayStillShareMayNotBeChanged() {
    Board board = new Board();
    Condition tooSoon =
        view -> {
          try {
            return board.clearedTooSoon().cells.length > 0;
          } catch (CloneNotSupportedException impossible) {
            return false;
          }
        };

    assertThat(levelOf(view -> ++board.clone().scores[0] > 0)).isEqualTo(EFFECT);
    assertThat(levelOf(view -> ++board.clone().sometimes[0] > 0)).isEqualTo(EFFECT);
    assertThat(levelOf(view -> ++board.clone().rows[0][0] > 0)).isEqualTo(EFFECT);
    assertThat(levelOf(tooSoon)).isEqualTo(EFFECT);
  }

  @Test
  @SuppressWarnings("JdkObsolete") // Game code still uses Stack.
  void seesThroughRarerMethodsOfTheJdk() {
    Stack<String> plan = new Stack<>();
    Rectangle2D area = new Rectangle2D.Double();
    Condition replaces =
        view -> {
          plan.setElementAt("dock", 0);
          return true;
        };
    Condition clips =
        view -> {
          Rectangle2D.intersect(area, new Rectangle2D.Double(), area);
          return true;
        };

    assertThat(levelOf(view -> plan.empty())).isEqualTo(READS_OUTSIDE_STATE);
    assertThat(levelOf(replaces)).isEqualTo(EFFECT);
    assertThat(levelOf(clips)).isEqualTo(EFFECT);
    assertThat(levelOf(view -> CompletableFuture.completedFuture(plan).getNow(null).add("dock")))
        .isEqualTo(EFFECT);
    assertThat(levelOf(view -> Stream.of(1).onClose(plan::clear).count() > 0)).isEqualTo(EFFECT);
  }
}
