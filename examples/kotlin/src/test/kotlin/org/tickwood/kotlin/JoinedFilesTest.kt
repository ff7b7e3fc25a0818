@file:JvmName("Joined")
@file:JvmMultifileClass

package org.tickwood.kotlin

import org.assertj.core.api.Assertions.assertThat
import org.tickwood.AsAction
import org.tickwood.Engine
import org.tickwood.Nodes

@AsAction(output = "length")
context(word: String)
fun measure(extra: Int?, times: Int = word.length) = word.length * times + (extra ?: 0)

/** The class that joins several files has its functions' metadata in the classes of those files. */
class JoinedFilesTest {
  @OnBothEngines
  fun `a function keeps its defaults and nullable parameters`(engine: Engine) {
    val nodes = Nodes().scan(Class.forName("org.tickwood.kotlin.Joined"))
    val instance = nodes.start(engine, "<Measure word='abc' length='{n}'/>")
    instance.tick()
    assertThat(instance.get("n")).isEqualTo(9)
  }
}
