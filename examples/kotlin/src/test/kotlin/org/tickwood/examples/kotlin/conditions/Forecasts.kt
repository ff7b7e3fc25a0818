package org.tickwood.examples.kotlin.conditions

import org.joml.Vector2f
import org.tickwood.AsCondition

/** Conditions that try something out on copies, or by mistake on the originals. */
class Forecasts {
  private val raiders = mutableListOf(Vector2f(1f, 2f))

  private fun copies() = raiders.map { Vector2f(it) }

  private fun facesEast(raider: Vector2f) = raider.normalize().x > 0

  @AsCondition fun okList() = copies().sortedBy { it.x }.drop(1).take(3).any(::facesEast)

  @AsCondition fun okSet() = copies().toSet().any(::facesEast)

  @AsCondition fun okMap() = copies().associateBy { it.x }.toMap().values.any(::facesEast)

  @AsCondition fun okSequence() = copies().asSequence().take(2).toList().any(::facesEast)

  @AsCondition fun badList() = raiders.sortedBy { it.x }.drop(1).take(3).any(::facesEast)

  @AsCondition fun badSet() = raiders.toSet().any(::facesEast)

  @AsCondition fun badMap() = raiders.associateBy { it.x }.toMap().values.any(::facesEast)

  @AsCondition fun badSequence() = raiders.asSequence().take(2).toList().any(::facesEast)
}
