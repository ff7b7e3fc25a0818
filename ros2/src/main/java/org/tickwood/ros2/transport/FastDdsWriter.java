package org.tickwood.ros2.transport;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.tickwood.ros2.transport.Profiles.Profile;
import org.tickwood.ros2.transport.Transport.Endpoint;
import org.tickwood.ros2.transport.Transport.Listener;
import us.ihmc.rtps.impl.fastRTPS.NativeParticipantImpl;
import us.ihmc.rtps.impl.fastRTPS.NativePublisherImpl;
import us.ihmc.rtps.impl.fastRTPS.NativePublisherListener;

/** Guards one native writer against use after its deletion. */
final class FastDdsWriter implements Transport.Writer {
  private static final ByteBuffer NO_KEY = ByteBuffer.allocateDirect(16);
  private static final short LITTLE_ENDIAN_CDR = 1;

  private final int maxBytes;
  private final NativePublisherListener callbacks;
  private final NativePublisherImpl writer;
  private final Guid guid;
  private ByteBuffer buffer = ByteBuffer.allocateDirect(1024);
  private long written;
  private boolean deleted;

  FastDdsWriter(NativeParticipantImpl participant, Endpoint endpoint, Listener listener)
      throws IOException {
    Profile profile = Profiles.writer(endpoint);
    maxBytes = endpoint.qos().maxBytes();
    callbacks =
        new NativePublisherListener() {
          @Override
          public void onWriterMatched(int status, long high, long low) {
            listener.matched(NativeValues.guid(high, low), status == NativeValues.MATCHED);
          }
        };
    writer = new NativePublisherImpl(participant, callbacks);
    if (!writer.createPublisher(profile.name(), profile.xml(), profile.xml().length())) {
      delete();
      throw new IOException("Fast DDS refused the writer");
    }
    guid = NativeValues.guid(writer.getGuidHigh(), writer.getGuidLow());
  }

  @Override
  public Guid guid() {
    return guid;
  }

  @Override
  public synchronized long write(byte[] payload) {
    if (deleted) {
      throw new IllegalStateException("the connection is closed");
    }
    if (payload.length > maxBytes) {
      throw new IllegalArgumentException(
          "a message of " + payload.length + " bytes is over the limit of " + maxBytes);
    }
    if (payload.length > buffer.capacity()) {
      buffer = ByteBuffer.allocateDirect(Math.max(payload.length, 2 * buffer.capacity()));
    }
    writer.write(buffer.put(0, payload), payload.length, LITTLE_ENDIAN_CDR, NO_KEY, 0);
    return ++written;
  }

  synchronized void delete() {
    deleted = true;
    writer.delete();
    callbacks.delete();
  }
}
