package org.tickwood.examples.kotlin

import java.nio.file.Path
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test
import org.tickwood.Loader
import org.tickwood.Nodes
import org.tickwood.model.Status

class DeliveryTest {
  @Test
  fun `a charged drone drops its parcel`() {
    val drone = Drone()
    val delivery = Loader(Nodes().scan(drone)).load(Path.of("deliver.xml")).newInstance()
    assertThat(delivery.tick()).isEqualTo(Status.SUCCESS)
    assertThat(drone.parcels).isZero()
  }
}
