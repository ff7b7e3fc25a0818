package org.tickwood.ros2;

import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.tickwood.ros2.cdr.RosType;

/** The types that the test peers speak, written by hand. */
public final class PeerTypes {
  public record Inner(@RosType("uint8") int tag, double value) {}

  @RosType("peer_msgs/msg/Everything")
  public record Everything(
      boolean flag,
      byte i8,
      @RosType("uint16") int u16,
      double f64,
      @RosType("uint8") int u8,
      short i16,
      int i32,
      String text,
      @RosType("uint32") long u32,
      long i64,
      @RosType("uint64") long u64,
      float f32,
      List<Double> doubles,
      List<Boolean> flags,
      @RosType("int16[3]") List<Short> triple,
      List<String> names,
      List<Inner> inners,
      Inner inner,
      @RosType("uint8[]") List<Integer> blob) {}

  record Addends(long a, long b) {}

  record Sum(long sum) {}

  record Steps(int steps, int acceptDelayMs, boolean quiet) {}

  record Count(int count) {}

  static final ServiceType<Addends, Sum> ADD =
      new ServiceType<>("peer_msgs/srv/Add", Addends.class, Sum.class);
  static final ActionType<Steps, Count, Count> COUNT =
      new ActionType<>("peer_msgs/action/Count", Steps.class, Count.class, Count.class);
  static final Addends IGNORED = new Addends(-1, 0);

  public static final Everything SAMPLE =
      sample(
          -32,
          List.of(),
          "Grüße, 世界 🤖",
          List.of(new Inner(1, 0.5), new Inner(255, -0.25)),
          List.of(0, 128, 255));

  private static final String SAMPLE_HEX =
      "0001000001f8ffff00000000355800662deb417ec800f0ffe0ffffff150000004772c3bcc39f652c"
          + "20e4b896e7958c20f09fa4960000000000286beec0ffffffffffffffffffffffffffffff00002040"
          + "0000000003000000010001000100feff030000000200000001000000000000000300000061620000"
          + "020000000100000000000000000000000000e03fff00000000000000000000000000d0bf07000000"
          + "000000000000000000001c40030000000080ff";

  private PeerTypes() {}

  /** What Cyclone DDS and Fast CDR both make of {@link #SAMPLE}; the interop tests confirm it. */
  public static byte[] sampleBytes() {
    return HexFormat.of().parseHex(SAMPLE_HEX);
  }

  /** The sample with a number, and with so many bytes in its last field. */
  static Everything numbered(int number, int blobBytes) {
    return sample(number, List.of(), "", List.of(), Collections.nCopies(blobBytes, 7));
  }

  public static Everything sample(
      int i32, List<Double> doubles, String text, List<Inner> inners, List<Integer> blob) {
    return new Everything(
        true,
        (byte) -8,
        65535,
        1.5e300,
        200,
        (short) -16,
        i32,
        text,
        4_000_000_000L,
        -64,
        -1,
        2.5f,
        doubles,
        List.of(true, false, true),
        List.of((short) 1, (short) -2, (short) 3),
        List.of("", "ab"),
        inners,
        new Inner(7, 7.0),
        blob);
  }
}
