package org.tickwood.kotlin

import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatThrownBy
import org.junit.jupiter.api.Test
import org.tickwood.AsCondition
import org.tickwood.Engine
import org.tickwood.Loader
import org.tickwood.Nodes
import org.tickwood.model.Kind
import org.tickwood.model.Status

class ImmutabilityTest {
  data class Pose(val x: Double, val name: String?, val before: Pose? = null)

  @JvmInline value class Goal(val pose: Pose)

  sealed class Order {
    data object Rest : Order()

    class Visit(val goal: Goal) : Order()
  }

  data class Route(val poses: List<Pose>)

  data class Cursor(var x: Double)

  data class Holder(val cursor: Cursor)

  data class Samples(val x: Double) {
    var uses = 0
  }

  open class Base(val x: Double)

  sealed interface Mood {
    data object Calm : Mood

    object Counting : Mood {
      var count = 0
    }
  }

  private val types = Nodes().vocabulary().types()

  @Test
  fun `a class is immutable if it has only vals of such classes`() {
    val immutable = listOf(Pose::class, Goal::class, Order::class, Mood.Calm::class)
    val mutable =
      listOf(Route::class, Cursor::class, Holder::class, Samples::class, Base::class, Mood::class)
    assertThat((immutable + mutable).filter { types.of(it.java).isImmutable }).isEqualTo(immutable)
  }

  @Test
  fun `a read-only list is judged by what it really is`() {
    val pose = Pose(1.0, null)
    val part = types.immutability()::mutablePartOf
    assertThat(part(Route(emptyList()))).isNull()
    assertThat(part(Route(java.util.List.copyOf(listOf(pose, pose))))).isNull()
    assertThat(part(Route(mutableListOf(pose)))).isInstanceOf(ArrayList::class.java)
    assertThat(part(Mood.Counting)).isSameAs(Mood.Counting)
  }

  object Rules {
    @AsCondition(kind = Kind.PURE) fun isEast(pose: Pose) = pose.x > 0

    @AsCondition(kind = Kind.PURE) fun isRight(cursor: Cursor) = cursor.x > 0
  }

  @OnBothEngines
  fun `a data class of vals may feed a pure condition`(engine: Engine) {
    val loader = Loader(Nodes().scan(Rules)).engine(engine).entry("pose", Pose(1.0, "door"))
    assertThat(loader.load(inSequence("<IsEast pose='{pose}'/>")).newInstance().tick())
      .isEqualTo(Status.SUCCESS)
    assertThatThrownBy { loader.load(inSequence("<IsRight cursor='{cursor}'/>")) }
      .hasMessageContaining("can change without being written")
  }
}
