package org.tickwood.examples.kotlin

import java.nio.file.Path
import java.util.concurrent.CompletableFuture
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test
import org.tickwood.Loader
import org.tickwood.Nodes
import org.tickwood.model.Status

class DeliveryTest {
  private val answer = CompletableFuture<Address>()
  private val drone = Drone { answer }
  private val delivery = Loader(Nodes().scan(drone)).load(Path.of("deliver.xml")).newInstance()

  @Test
  fun `the drone flies once it has the address`() {
    assertThat(delivery.tick()).isEqualTo(Status.RUNNING)
    answer.complete(Address("Elm Street", 20.0))
    assertThat(List(3) { delivery.tick() })
      .containsExactly(Status.RUNNING, Status.RUNNING, Status.SUCCESS)
    assertThat(drone.log).containsExactly("dropped the parcel")
  }

  @Test
  fun `a low battery cancels the search`() {
    delivery.tick()
    drone.battery = 15.0
    assertThat(delivery.tick()).isEqualTo(Status.FAILURE)
    assertThat(answer).isCancelled()
  }

  @Test
  fun `a low battery ends the flight`() {
    answer.complete(Address("Elm Street", 50.0))
    repeat(2) { delivery.tick() }
    drone.battery = 15.0
    assertThat(delivery.tick()).isEqualTo(Status.FAILURE)
    assertThat(drone.log).containsExactly("landed 40.0 m before Elm Street")
  }
}
