package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Ros2SettingsTest {
  private static final Ros2Settings PLAIN = Ros2Settings.of("patrol", Map.of());

  @ParameterizedTest
  @CsvSource({
    "ROS_DOMAIN_ID, '', 0, false",
    "ROS_DOMAIN_ID, 232, 232, false",
    "ROS_DOMAIN_ID, 010, 8, false",
    "ROS_LOCALHOST_ONLY, 1, 0, true",
    "ROS_LOCALHOST_ONLY, 0, 0, false",
    "ROS_AUTOMATIC_DISCOVERY_RANGE, LOCALHOST, 0, true",
    "ROS_AUTOMATIC_DISCOVERY_RANGE, SUBNET, 0, false",
    "RMW_IMPLEMENTATION, rmw_cyclonedds_cpp, 0, false"
  })
  void readsTheEnvironment(String variable, String value, int domain, boolean localhostOnly) {
    Ros2Settings settings = Ros2Settings.of("patrol", Map.of(variable, value));
    assertThat(settings.domainId()).isEqualTo(domain);
    assertThat(settings.localhostOnly()).isEqualTo(localhostOnly);
  }

  @ParameterizedTest
  @CsvSource({
    "ROS_DOMAIN_ID, 12abc",
    "ROS_DOMAIN_ID, -1",
    "ROS_DOMAIN_ID, 233",
    "ROS_LOCALHOST_ONLY, true",
    "ROS_AUTOMATIC_DISCOVERY_RANGE, OFF",
    "ROS_SECURITY_ENABLE, true",
    "ROS_STATIC_PEERS, 127.0.0.1:7410",
    "ROS_STATIC_PEERS, ::1",
    "ROS_STATIC_PEERS, '127.0.0.1,127.0.0.2'",
    "RMW_IMPLEMENTATION, rmw_zenoh_cpp"
  })
  void refusesWhatItCannotHonour(String variable, String value) {
    assertThatThrownBy(() -> Ros2Settings.of("patrol", Map.of(variable, value)))
        .hasMessageContaining(value);
  }

  @ParameterizedTest
  @CsvSource({
    "/, scan, /scan",
    "/, ~/state, /patrol/state",
    "fleet/r1, scan, /fleet/r1/scan",
    "/r1, /tf, /tf",
    "/r1, ~, /r1/patrol"
  })
  void resolvesNames(String namespace, String name, String resolved) {
    assertThat(PLAIN.withNamespace(namespace).resolve(name)).isEqualTo(resolved);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/", "a/", "a//b", "1st", "a b", "~a", "a</name>", "é"})
  void refusesWhatIsNotAName(String name) {
    assertThatThrownBy(() -> PLAIN.resolve(name)).hasMessageContaining("is not a ROS name");
  }

  @Test
  void readsStaticPeers() {
    Ros2Settings settings =
        Ros2Settings.of("patrol", Map.of("ROS_STATIC_PEERS", "127.0.0.2; localhost;"));
    assertThat(settings.withNamespace("r1").withArguments().staticPeers())
        .containsExactly("127.0.0.2", "localhost");
  }

  @ParameterizedTest
  @CsvSource({"ROS_LOCALHOST_ONLY, 1", "ROS_AUTOMATIC_DISCOVERY_RANGE, SYSTEM_DEFAULT"})
  void refusesStaticPeersWhereRosWouldDropThem(String variable, String value) {
    var environment = Map.of("ROS_STATIC_PEERS", "127.0.0.2", variable, value);
    assertThatThrownBy(() -> Ros2Settings.of("patrol", environment))
        .hasMessageContainingAll("ROS_STATIC_PEERS", variable + "=" + value);
  }
}
