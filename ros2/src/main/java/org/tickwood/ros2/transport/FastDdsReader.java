package org.tickwood.ros2.transport;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.tickwood.ros2.transport.Profiles.Profile;
import org.tickwood.ros2.transport.Transport.Endpoint;
import org.tickwood.ros2.transport.Transport.Listener;
import org.tickwood.ros2.transport.Transport.Sample;
import us.ihmc.rtps.impl.fastRTPS.NativeParticipantImpl;
import us.ihmc.rtps.impl.fastRTPS.NativeSubscriberImpl;
import us.ihmc.rtps.impl.fastRTPS.NativeSubscriberListener;
import us.ihmc.rtps.impl.fastRTPS.SampleInfoMarshaller;

/** Takes each message from one native reader, on the thread that announces it. */
final class FastDdsReader {
  private final Qos qos;
  private final ReceiveBuffers buffers;
  private final Listener listener;
  private final NativeSubscriberListener callbacks = new Callbacks();
  private final SampleInfoMarshaller info = new SampleInfoMarshaller();
  private final NativeSubscriberImpl reader;
  private final Map<Guid, Long> lastNumbers = new ConcurrentHashMap<>();

  /**
   * Messages announced and not yet taken. Whoever raises it from zero takes until it is zero again.
   * The constructor holds the first count, because a message can be announced before the native
   * reader is ready, and taking it then would crash.
   */
  private final AtomicInteger announced = new AtomicInteger(1);

  FastDdsReader(
      NativeParticipantImpl participant,
      Endpoint endpoint,
      ReceiveBuffers buffers,
      Listener listener)
      throws IOException {
    Profile profile = Profiles.reader(endpoint);
    this.qos = endpoint.qos();
    this.buffers = buffers;
    this.listener = listener;
    reader = new NativeSubscriberImpl(participant, callbacks);
    if (!reader.createSubscriber(profile.name(), profile.xml(), profile.xml().length())) {
      delete();
      throw new IOException("Fast DDS refused the reader");
    }
    takeTheRest();
  }

  private final class Callbacks extends NativeSubscriberListener {
    @Override
    public void onSubscriptionMatched(int status, long high, long low) {
      Guid writer = NativeValues.guid(high, low);
      lastNumbers.remove(writer);
      listener.matched(writer, status == NativeValues.MATCHED);
    }

    @Override
    public void onNewDataMessage() {
      if (announced.getAndIncrement() == 0) {
        take();
        takeTheRest();
      }
    }
  }

  private void takeTheRest() {
    while (announced.decrementAndGet() > 0) {
      take();
    }
  }

  private void take() {
    ByteBuffer buffer = buffers.borrow();
    try {
      if (reader.takeNextData(buffer.capacity(), buffer, info)) {
        deliver(buffer);
      }
    } catch (Throwable e) {
      // Whatever is thrown into the native caller ends the process.
      listener.dropped(1, e.toString());
    } finally {
      buffers.giveBack(buffer);
    }
  }

  private void deliver(ByteBuffer buffer) {
    Guid writer =
        NativeValues.guid(info.getSampleIdentity_GuidHigh(), info.getSampleIdentity_GuidLow());
    if (qos.reliable()) {
      reportGap(writer);
    }
    if (info.getChangeKind() != NativeValues.ALIVE) {
      return;
    }
    int length = info.getDataLength();
    if (length - ReceiveBuffers.PADDING > qos.maxBytes()) {
      listener.dropped(1, "its " + length + " bytes are over the limit of " + qos.maxBytes());
      return;
    }
    byte[] payload = new byte[length];
    buffer.get(0, payload);
    listener.received(
        new Sample(
            payload,
            writer,
            NativeValues.guid(
                info.getRelatedSampleIdentity_GuidHigh(), info.getRelatedSampleIdentity_GuidLow()),
            NativeValues.sequenceNumber(
                info.getRelatedSampleIdentity_sequenceNumberHigh(),
                info.getRelatedSampleIdentity_sequenceNumberLow())));
  }

  /** Fast DDS logs a message that is too large for it, but tells us only by skipping its number. */
  private void reportGap(Guid writer) {
    long number =
        NativeValues.sequenceNumber(
            info.getSampleIdentity_sequenceNumberHigh(),
            info.getSampleIdentity_sequenceNumberLow());
    Long last = lastNumbers.put(writer, number);
    if (last != null && number > last + 1) {
      listener.dropped(
          number - last - 1, "over the connection's size limit, or overwritten before it arrived");
    }
  }

  /** Returns once no callback runs. */
  void delete() {
    reader.delete();
    callbacks.delete();
    info.delete();
  }
}
