package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.ros2.PeerTypes.ADD;
import static org.tickwood.ros2.PeerTypes.IGNORED;
import static org.tickwood.ros2.Waiting.LONG;
import static org.tickwood.ros2.Waiting.SHORT;
import static org.tickwood.ros2.Waiting.awaited;
import static org.tickwood.ros2.Waiting.eventually;
import static org.tickwood.ros2.Waiting.failureOf;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tickwood.ros2.PeerTypes.Addends;
import org.tickwood.ros2.PeerTypes.Sum;

class ServiceInteropTest extends Connected {
  @BothMiddlewares
  void twoClientsEachGetTheirOwnAnswersFromAServerThatStartsLate(Peer.Kind kind) throws Exception {
    List<ServiceClient<Addends, Sum>> clients =
        List.of(connect().serviceClient("add", ADD), connect().serviceClient("add", ADD));
    List<CompletableFuture<Sum>> sums =
        IntStream.range(0, 100)
            .mapToObj(i -> clients.get(i % 2).call(new Addends(i, 1L << 40), LONG))
            .toList();
    start(kind);
    for (int i = 0; i < sums.size(); i++) {
      assertThat(awaited(sums.get(i))).isEqualTo(new Sum(i + (1L << 40)));
    }
  }

  @BothMiddlewares
  void anUnansweredCallDoesNotShiftLaterAnswers(Peer.Kind kind) throws Exception {
    start(kind);
    ServiceClient<Addends, Sum> add = connect().serviceClient("add", ADD);
    assertThat(awaited(add.call(new Addends(1, 2), LONG))).isEqualTo(new Sum(3));
    CompletableFuture<Sum> ignored = add.call(IGNORED, SHORT);
    assertThat(awaited(add.call(new Addends(3, 4), LONG))).isEqualTo(new Sum(7));
    assertThat(failureOf(ignored)).isEqualTo("/add: the server did not answer within 600 ms");
  }

  /** Fast DDS's farewell is heard at once, and Cyclone's only when its lease of 10 s ends. */
  @BothMiddlewares
  void aServerThatLeavesFailsTheCallBeforeItsTimeout(Peer.Kind kind) throws Exception {
    Peer peer = start(kind);
    CompletableFuture<Sum> sum =
        connect().serviceClient("add", ADD).call(IGNORED, Duration.ofHours(1));
    peer.awaitEvent("ignored");
    peer.leave();
    assertThat(failureOf(sum)).isEqualTo("/add: the server went away before it answered");
  }

  @Test
  void cycloneSeesOneClientIdAndATypeHashOnBothEndpoints() throws Exception {
    Peer peer = start(Peer.Kind.CYCLONE_DDS);
    var unused = connect().serviceClient("add", ADD).call(IGNORED, LONG);
    peer.awaitEvent("ignored");
    List<String> ids = peer.events().stream().filter(each -> each.startsWith("clientid=")).toList();
    String client = ids.get(0).substring(0, ids.get(0).indexOf(';'));
    assertThat(ids)
        .containsExactly(
            client
                + ";typehash="
                + TypeDescription.of(ADD.name() + "_Request", Addends.class).hash().orElseThrow()
                + ";",
            client
                + ";typehash="
                + TypeDescription.of(ADD.name() + "_Response", Sum.class).hash().orElseThrow()
                + ";");
  }

  @Test
  void serversOnBothMiddlewaresAreRefused() throws Exception {
    start(Peer.Kind.CYCLONE_DDS);
    start(Peer.Kind.FAST_DDS);
    ServiceClient<Addends, Sum> add = connect().serviceClient("add", ADD);
    eventually()
        .untilAsserted(
            () -> assertThat(failureOf(add.call(IGNORED, SHORT))).contains("both Cyclone DDS and"));
  }
}
