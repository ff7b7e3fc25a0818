package org.tickwood.kotlin

import org.junit.jupiter.params.ParameterizedTest
import org.junit.jupiter.params.provider.EnumSource
import org.tickwood.Engine
import org.tickwood.Instance
import org.tickwood.Loader
import org.tickwood.Nodes
import org.tickwood.xml.XmlReader

/** Runs a test that takes an [Engine] on the interpreter and on generated code. */
@ParameterizedTest
@EnumSource(Engine::class, names = ["INTERPRETED", "GENERATED"])
annotation class OnBothEngines

/** An instance of a Sequence of these nodes. */
fun Nodes.start(engine: Engine, nodes: String, agent: Any = Unit): Instance =
  Loader(this).engine(engine).quiet().load(inSequence(nodes)).newInstance(agent)

fun inSequence(nodes: String) = XmlReader.read("tree.xml", "<Sequence>$nodes</Sequence>")

val Nodes.ids
  get() = models().map { it.id() }

fun Nodes.ports(id: String) = models().single { it.id() == id }.ports()
