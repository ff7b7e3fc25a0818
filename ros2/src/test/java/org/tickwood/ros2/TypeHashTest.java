package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.ros2.PeerTypes.Everything;
import org.tickwood.ros2.cdr.RosType;
import org.tickwood.ros2.std_msgs.msg.Empty;
import org.tickwood.ros2.transport.Qos;
import org.tickwood.ros2.transport.Transport.Endpoint;

/** The values are those that ROS 2 publishes, and for peer_msgs those that Jazzy's rosidl gives. */
class TypeHashTest extends Faked {
  @RosType("peer_msgs/msg/Inner")
  record Inner(@RosType("uint8") int tag, double value) {}

  @RosType("peer_msgs/msg/Awkward")
  record Awkward(
      @RosType("char") int letter,
      @RosType("byte[4]") List<Integer> raw,
      @RosType("string<=8[<=2]") List<String> shortNames,
      @RosType("Inner[2]") List<Inner> pair,
      @RosType("Inner[<=3]") List<Inner> few,
      int x_1,
      boolean toString_,
      byte class_,
      Empty nothing) {}

  @RosType("peer_msgs/msg/Numbers")
  record Numbers(
      short i16,
      @RosType("uint16") int u16,
      long i64,
      @RosType("uint64") long u64,
      @RosType("string<=64") String text) {}

  private Map<String, String> hashesByTopic() {
    return dds.endpoints.stream()
        .collect(
            Collectors.toMap(
                Endpoint::topic,
                each ->
                    each.userData()
                        .replaceFirst("^(clientid=\\w+;)?typehash=RIHS01_(\\w+);$", "$2")));
  }

  @ParameterizedTest
  @CsvSource({
    "std_msgs.msg.StringMsg, df668c740482bbd48fb39d76a70dfd4bd59db1288021743503259e948f6b1a18",
    "std_msgs.msg.Empty, 20b625256f32d5dbc0d04fee44f43c41e51c70d3502f84b4a08e7a9c26a96312",
    "builtin_interfaces.msg.Time, b106235e25a4c5ed35098aa0a61a3ee9c9b18d197f398b0e4206cea9acf9c197",
    "geometry_msgs.msg.TwistStamped, 5f0fcd4f81d5d06ad9b4c4c63e3ea51b82d6ae4d0558f1d475229b1121db6f64",
    "sensor_msgs.msg.BatteryState, 4bee5dfce981c98faa6828b868307a0a73f992ed0789f374ee96c8f840e69741",
    "TypeHashTest$Awkward, 346b1440d6ea1a2d45edbd5df136bc3b3313c7836fb2061068e36e436eb6ab1a",
    "TypeHashTest$Numbers, cc420f33af8c58c9977a6f8126b892be2e96c50255d5fe4c12b30c6beab9622c"
  })
  void bothEndsOfATopicCarryItsHash(String type, String hash) throws Exception {
    var message = Class.forName("org.tickwood.ros2." + type).asSubclass(Record.class);
    ros.publisher("out", message, Qos.RELIABLE);
    ros.subscribe("in", message, Qos.RELIABLE, each -> {});
    assertThat(dds.endpoints)
        .extracting(Endpoint::userData)
        .hasSize(2)
        .containsOnly("typehash=RIHS01_" + hash + ";");
  }

  @Test
  void eachHalfOfAServiceHasItsOwn() {
    ros.serviceClient("add", PeerTypes.ADD);
    assertThat(hashesByTopic())
        .containsEntry(
            "rq/addRequest", "3b15068a6e8e2c65b533d38455009f6a4aa192e3794b5ac1c1218678689edda6")
        .containsEntry(
            "rr/addReply", "7537d59419889ff6edcfcc0027d8749a04b2c87d4ea69e0d523e1e9f76363f81");
  }

  @ParameterizedTest
  @CsvSource({
    "rq, send_goalRequest, 71aa253d03c3a0e426dfcc5aa24dcc12f6e3313bccd9a209e39e26e677d37765",
    "rr, send_goalReply, 75998039723101174f6d93afd7f905ff9a8d66bea6313fe239fb20744ddfbc56",
    "rq, get_resultRequest, 6a2b3c69fa1ab0dc9781cb91391afd5ede5e64b052fa84c06369711d968422ce",
    "rr, get_resultReply, 05c97a6e82174bb48437da5f084db0caf030c89ea65fd6086bb905ffa1662462",
    "rq, cancel_goalRequest, 3d3c84653c1f96918086887e1dcb236faec88b81a5b14fd4cf4840065bcdf8af",
    "rr, cancel_goalReply, 35e682cf3f510e83c70a82a4aac888496dedee56773bf9d8e5e0aa81f9e1c960",
    "rt, feedback, a597f5d8f609088a80edc8921a244d10d2b0068b2409b538956b5fae0b0b9f27",
    "rt, status, 6c1684b00f177d37438febe6e709fc4e2b0d4248dca4854946f9ed8b30cda83e"
  })
  void anActionHashesTheMessagesThatWrapItsRecords(String prefix, String part, String hash) {
    record Reached(int reached) {}

    ros.actionClient(
        "count",
        new ActionType<>(
            "peer_msgs/action/Count", PeerTypes.Steps.class, Reached.class, PeerTypes.Count.class));
    assertThat(hashesByTopic()).containsEntry(prefix + "/count/_action/" + part, hash);
  }

  @Test
  void aTypeThatNestsARecordWithoutANameHasNone() {
    ros.publisher("out", Everything.class, Qos.RELIABLE);
    assertThat(hashesByTopic()).containsEntry("rt/out", "");
  }
}
