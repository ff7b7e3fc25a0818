package org.tickwood.ros2.cdr;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.ros2.PeerTypes.SAMPLE;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.ros2.PeerTypes;
import org.tickwood.ros2.PeerTypes.Everything;
import org.tickwood.ros2.PeerTypes.Inner;

class CodecTest {
  private static final Codec<Everything> EVERYTHING = Codec.of(Everything.class);

  record Small(
      boolean flag,
      @RosType("string<=2") String text,
      @RosType("uint16[<=2]") List<Integer> list) {}

  record Nothing() {}

  record Positive(int value) {
    Positive {
      if (value <= 0) {
        throw new IllegalArgumentException("not positive");
      }
    }
  }

  private static byte[] hex(String text) {
    return HexFormat.of().parseHex(text.replace(" ", ""));
  }

  @Test
  void agreesWithTheBytesOfCycloneAndFastCdr() {
    assertThat(EVERYTHING.decode(PeerTypes.sampleBytes())).isEqualTo(SAMPLE);
    assertThat(EVERYTHING.encode(SAMPLE)).isEqualTo(PeerTypes.sampleBytes());
  }

  @Test
  void readsBigEndian() {
    assertThat(
            Codec.of(Small.class).decode(hex("00000000 01000000 00000002 6100 0000 00000001 ff00")))
        .isEqualTo(new Small(true, "a", List.of(0xff00)));
  }

  @Test
  void anEmptyMessageHasOneByte() {
    assertThat(Codec.of(Nothing.class).encode(new Nothing())).isEqualTo(hex("00010000 00"));
    assertThat(Codec.of(Nothing.class).decode(hex("00010003 00000000"))).isEqualTo(new Nothing());
  }

  @Test
  void declaredPaddingIsNotReadAsAField() {
    record Stop(boolean pressed, boolean latched) {}

    assertThat(Codec.of(Stop.class).decode(hex("00010002 01010000")))
        .isEqualTo(new Stop(true, true));
    assertThatThrownBy(() -> Codec.of(Stop.class).decode(hex("00010003 01000000")))
        .hasMessage("latched: the message ends too early");
  }

  @Test
  void receivedListsAreImmutable() {
    Everything message = EVERYTHING.decode(PeerTypes.sampleBytes());
    assertThat(message.blob()).isUnmodifiable();
    assertThat(message.names()).isUnmodifiable();
  }

  @Property(seed = "1", tries = 300)
  void decodesWhatItEncodes(
      @ForAll @Size(max = 4) List<Double> doubles,
      @ForAll @Size(max = 9) List<@IntRange(min = 1, max = 0x10ffff) Integer> codePoints,
      @ForAll @Size(max = 3) List<@IntRange(max = 255) Integer> bytes) {
    String text =
        codePoints.stream()
            .filter(each -> Character.getType(each) != Character.SURROGATE)
            .map(Character::toString)
            .collect(Collectors.joining());
    List<Inner> inners = bytes.stream().map(each -> new Inner(each, each)).toList();
    Everything message = PeerTypes.sample(0, doubles, text, inners, bytes);
    assertThat(EVERYTHING.decode(EVERYTHING.encode(message))).isEqualTo(message);
  }

  @Test
  void everyTruncationIsRefused() {
    byte[] whole = PeerTypes.sampleBytes();
    for (int length = 0; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> EVERYTHING.decode(cut)).isInstanceOf(CdrException.class);
    }
  }

  @Property(seed = "2", tries = 2000)
  void aChangedByteGivesAMessageOrARefusal(
      @ForAll @IntRange(max = 178) int at, @ForAll byte value) {
    byte[] payload = PeerTypes.sampleBytes();
    payload[at] = value;
    try {
      assertThat(EVERYTHING.decode(payload).triple()).hasSize(3);
    } catch (CdrException e) {
      assertThat(e).hasMessageMatching("(the encap|\\d+ bytes follow|[\\w.]+: ).*");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          00070000 01000000 01000000 00000000 00000000          | the encapsulation is 0007
          00010000 02000000 01000000 00000000 00000000          | flag: a bool is 2
          00010000 01000000 ffffffff 00000000 00000000          | text: a length of 4294967295 runs past
          00010000 01000000 02000000 61610000 00000000          | text: a string lacks its closing zero
          00010000 01000000 02000000 ff000000 00000000          | text: a string is not UTF-8
          00010000 01000000 04000000 61616100 00000000          | text: a string of 3 bytes
          00010000 01000000 01000000 00000000 03000000 01000200 0300 | list: 3 elements
          00010000 01000000 01000000 00000000 02000000 0100     | list: the message ends too early
          00010000 01000000 01000000 00000000 00000000 00000000 | 4 bytes follow the last field
          """)
  void malformedBytesAreRefusedWithTheFieldAndTheCause(String payload, String cause) {
    assertThatThrownBy(() -> Codec.of(Small.class).decode(hex(payload)))
        .isInstanceOf(CdrException.class)
        .hasMessageStartingWith(cause);
  }

  @Test
  void aRecordMayRefuseAMessage() {
    assertThatThrownBy(() -> Codec.of(Positive.class).decode(hex("00010000 00000000")))
        .isInstanceOf(CdrException.class)
        .hasMessageContaining("not positive");
  }

  @Test
  void aValueThatDoesNotFitIsNotSent() {
    Map.of(
            new Small(true, "", List.of(65536)), "list: 65536 is out of range for uint16",
            new Small(true, "", List.of(-1)), "list: -1 is out of range for uint16",
            new Small(true, "", List.of(1, 2, 3)), "list: 3 elements",
            new Small(true, "世", List.of()), "text: a string of 3 bytes",
            new Small(true, "\0", List.of()), "text: a string holds a zero",
            new Small(true, "🤖".substring(1), List.of()), "text: a string holds half",
            new Small(true, null, List.of()), "text: null cannot be sent")
        .forEach(
            (message, cause) ->
                assertThatThrownBy(() -> Codec.of(Small.class).encode(message))
                    .hasMessageStartingWith(cause));
  }

  @Test
  void aRecordWithNoRosTypeIsRefusedByName() {
    record Letter(char value) {}
    record Narrow(@RosType("uint8") byte value) {}
    record NotAList(@RosType("int32[2]") int value) {}
    record Chain(List<Chain> next) {}
    assertThatThrownBy(() -> Codec.of(Letter.class))
        .hasMessageStartingWith("Letter.value: char has no");
    assertThatThrownBy(() -> Codec.of(Narrow.class))
        .hasMessageEndingWith("not the Java type of uint8");
    assertThatThrownBy(() -> Codec.of(NotAList.class)).hasMessageEndingWith("type of int32[2]");
    assertThatThrownBy(() -> Codec.of(Chain.class)).hasMessage("Chain contains itself");
  }

  @Test
  void aLongReceivedListPrintsOnlyItsStart() {
    record Grid(List<Byte> cells, List<Boolean> flags) {}

    Grid sent = new Grid(nCopies(1000, (byte) 7), nCopies(65, true));
    Grid received = Codec.of(Grid.class).decode(Codec.of(Grid.class).encode(sent));

    assertThat(received).isEqualTo(sent);
    assertThat(received.cells()).hasToString("[" + "7, ".repeat(64) + "and 936 more]");
    assertThat(received.flags()).hasToString("[" + "true, ".repeat(64) + "and 1 more]");
    assertThatThrownBy(() -> received.flags().set(0, false))
        .isInstanceOf(UnsupportedOperationException.class);
  }
}
