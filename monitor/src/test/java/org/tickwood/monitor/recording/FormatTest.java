package org.tickwood.monitor.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.Transcript;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;

class FormatTest {
  private static final int NODES = 200;
  private static final Outline OUTLINE =
      Outliner.of(
          Samples.load("<Sequence>" + "<Script code='x := 1'/>".repeat(NODES - 1) + "</Sequence>"));
  private static final byte[] HEADER = Format.header(OUTLINE);

  @Test
  void anOutlineOfTheFirstReleaseHasNoWatches() throws IOException {
    String header = new String(HEADER, StandardCharsets.ISO_8859_1);
    String field = ",\"watches\":[]";
    assertThat(header).contains(field);
    byte[] old =
        header.replace(field, " ".repeat(field.length())).getBytes(StandardCharsets.ISO_8859_1);

    assertThat(Format.readHeader(new ByteArrayInputStream(old))).isEqualTo(OUTLINE);
  }

  /** The two files were written by the code that had only version 1. */
  @Test
  void aTraceOfVersion1OpensWhole() throws IOException {
    byte[] trace = Files.readAllBytes(Samples.VERSION_1);

    assertThat(trace[TraceReader.MAGIC.length()]).isOne();
    assertThat(Transcript.of(trace))
        .isEqualTo(Files.readAllLines(Samples.VERSION_1.resolveSibling("format-1.txt")));
  }

  @Test
  void theRecordsOfVersion2KeepTheirBytesAndAreReadWithoutALaterTick() {
    Consumer<TraceEvents> records =
        to -> {
          to.stopping(130, Observer.Stop.OVERDUE);
          to.heldBack(2, 3);
          to.fellAsleep(-1);
          to.fellAsleep(300);
          to.halted(3, Observer.Cause.HOST, 0);
          to.caughtUp();
          to.halted(3, Observer.Cause.HOST, 0);
          to.reloaded();
          to.ended("");
        };
    Encoder encoder = new Encoder(1 << 20);
    Transcript written = new Transcript();
    Transcript read = new Transcript();
    records.accept(encoder);
    records.accept(written.events);

    assertThat(HexFormat.ofDelimiter(" ").formatHex(encoder.bytes(), 0, encoder.size()))
        .isEqualTo("0a 82 01 03 0b 02 03 0c 00 0c ac 02 ea 04 00 0d ea 04 00 0e 09 00");
    new Decoder(OUTLINE, read.events).read(ByteBuffer.wrap(encoder.bytes(), 0, encoder.size() - 1));
    assertThat(read.lines).isEqualTo(written.lines.subList(0, 6));
  }

  @Provide
  Arbitrary<List<List<Consumer<TraceEvents>>>> ticks() {
    Arbitrary<Integer> node = Arbitraries.integers().between(1, NODES);
    Arbitrary<Object> value =
        Arbitraries.<Object>oneOf(
                Arbitraries.longs(),
                Arbitraries.doubles().withSpecialValue(Double.NaN).withSpecialValue(-0.0),
                Arbitraries.of(true, false),
                Arbitraries.strings().withCharRange('\0', '\u3000').ofMaxLength(200))
            .injectNull(0.1);
    Arbitrary<Consumer<TraceEvents>> event =
        Combinators.combine(
                Arbitraries.integers().between(0, 8),
                node,
                node,
                value,
                Arbitraries.of(Status.class),
                Arbitraries.of(Observer.Skip.class),
                Arbitraries.of(Observer.Cause.class).injectNull(0.1))
            .as(
                (type, one, other, written, status, why, cause) ->
                    to -> {
                      switch (type) {
                        case 0 -> to.entered(one);
                        case 1 -> to.returned(one, status);
                        case 2 -> to.skipped(one, why);
                        case 3 -> to.halted(one, cause, other);
                        case 4 -> to.evaluatedOffThread(one, status, (long) other << 40);
                        case 5 -> to.wrote(0, written, one, other);
                        case 6 -> to.stopping(one, Format.STOPS.get(other % 4));
                        case 7 -> to.heldBack(one, other);
                        default -> to.restated(0, written, one, other);
                      }
                    });
    return event.list().ofMaxSize(12).list().ofMaxSize(5);
  }

  @Property(seed = "7", tries = 60)
  void cutAnywhereATraceGivesExactlyItsWholeTicks(
      @ForAll("ticks") List<List<Consumer<TraceEvents>>> ticks) {
    Encoder encoder = new Encoder(1 << 20);
    Transcript written = new Transcript();
    NavigableMap<Integer, Integer> linesBySize = new TreeMap<>(Map.of(0, 0));
    for (List<Consumer<TraceEvents>> tick : ticks) {
      play(tick, encoder);
      play(tick, written.events);
      linesBySize.put(encoder.size(), written.lines.size());
    }

    for (int size = 0; size <= encoder.size(); size++) {
      Transcript read = new Transcript();
      new Decoder(OUTLINE, read.events).read(ByteBuffer.wrap(encoder.bytes(), 0, size));
      assertThat(read.lines)
          .isEqualTo(written.lines.subList(0, linesBySize.floorEntry(size).getValue()));
    }
  }

  @Property(seed = "7", tries = 100)
  void whateverFollowsItsTicksATraceKeepsThemAndEnds(
      @ForAll("ticks") List<List<Consumer<TraceEvents>>> ticks, @ForAll byte[] garbage)
      throws IOException {
    Encoder encoder = new Encoder(1 << 20);
    Transcript written = new Transcript();
    for (List<Consumer<TraceEvents>> tick : ticks) {
      play(tick, encoder);
      play(tick, written.events);
    }

    List<String> read = Transcript.of(file(encoder, garbage));
    assertThat(read.subList(0, written.lines.size())).isEqualTo(written.lines);
    assertThat(read).last().asString().startsWith("ended");
  }

  @Test
  void version1KeepsItsBytes() {
    Encoder encoder = new Encoder(1 << 20);
    encoder.tickStarted(1, 300);
    encoder.entered(1);
    encoder.entered(130);
    encoder.skipped(130, Observer.Skip.CACHED);
    encoder.returned(130, Status.SUCCESS);
    encoder.wrote(0, true, 2, 0);
    encoder.halted(129, Observer.Cause.TIMER, 1);
    encoder.tickEnded(Status.RUNNING);
    encoder.ended("");

    assertThat(HexFormat.ofDelimiter(" ").formatHex(encoder.bytes(), 0, encoder.size()))
        .isEqualTo("01 01 ac 02 88 8f 82 01 d7 04 a7 06 00 02 00 02 e6 03 01 02 01 09 00");
  }

  @Test
  void aCrashIsToldFromDamageAlsoAfterATickLargerThanTheReadersBuffer() throws IOException {
    Encoder encoder = new Encoder(1 << 20);
    play(Collections.nCopies(300, to -> to.wrote(0, "x".repeat(1000), 0, 0)), encoder);

    assertThat(Transcript.of(file(encoder, new byte[] {Format.TICK_STARTED, 2})))
        .hasSize(303)
        .last()
        .asString()
        .contains("cut off");
    assertThat(Transcript.of(file(encoder, new byte[512]))).last().asString().contains("damaged");
  }

  @Test
  void aHistoryLetsGoOfOldTicksAndRestatesWhatTheyWrote() throws IOException {
    History history = new History(OUTLINE, 1600);
    long early = history.all().next();
    for (int tick = 1; tick <= 1000; tick++) {
      history.events().tickStarted(tick, 0);
      if (tick == 3) {
        history.events().keyNamed(1, "late");
        history.events().wrote(1, "kept", 7, 0);
      }
      history.events().tickEnded(Status.RUNNING);
    }
    History.Part all = history.all();
    history.events().ended("");

    List<String> lines = Transcript.of(history);
    long dropped = Long.parseLong(lines.get(0).substring("dropped ".length()));
    assertThat(dropped).isBetween(700L, 750L);
    assertThat(lines.subList(1, 4))
        .containsExactly(
            "keyNamed 1 late", "restated 1 kept 7 3", "tickStarted " + (dropped + 1) + " 0");
    assertThat(history.from(early).fresh()).isTrue();
    assertThat(history.from(all.next()).pieces())
        .containsExactly(ByteBuffer.wrap(new byte[] {Format.ENDED, 0}));
  }

  private static void play(List<Consumer<TraceEvents>> tick, TraceEvents to) {
    to.tickStarted(tick.size(), Long.MAX_VALUE);
    tick.forEach(event -> event.accept(to));
    if (tick.size() % 3 == 1) {
      to.tickFailed(0, "é");
    } else {
      to.tickEnded(Status.SUCCESS);
    }
  }

  private static byte[] file(Encoder encoder, byte[] tail) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(HEADER);
    file.write(encoder.bytes(), 0, encoder.size());
    file.writeBytes(tail);
    return file.toByteArray();
  }
}
