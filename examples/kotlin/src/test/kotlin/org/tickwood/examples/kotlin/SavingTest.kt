package org.tickwood.examples.kotlin

import java.nio.file.Path
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatThrownBy
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir
import org.tickwood.Loader
import org.tickwood.Nodes
import org.tickwood.Saver
import org.tickwood.xml.XmlReader

class SavingTest {
  data class Round(
    val stops: List<Address>,
    val done: List<Address> = emptyList(),
    val notes: Map<String, Int> = emptyMap(),
    val limit: Int? = null,
    val speed: Speed = Speed(2.0),
  )

  data class Counted(val name: String) {
    var visits = 0
  }

  @Test
  fun `a data class is saved like a record`(@TempDir folder: Path) {
    val program = Loader(Nodes()).load(XmlReader.read("tree.xml", "<AlwaysSuccess/>"))
    val round = Round(listOf(Address("Elm Street", 20.0), Address("Mill Lane", 5.0)))
    val saver = Saver().register(Round::class.java)
    saver.save(program.newInstance().apply { set("round", round) }, folder.resolve("saved.json"))
    val restored = program.newInstance()
    saver.restore(restored, folder.resolve("saved.json"))
    assertThat(restored.get("round")).isEqualTo(round)
  }

  @Test
  fun `one with a property in its body needs a codec`() {
    assertThatThrownBy { Saver().register(Counted::class.java) }.hasMessageContaining("Saver.codec")
  }
}
