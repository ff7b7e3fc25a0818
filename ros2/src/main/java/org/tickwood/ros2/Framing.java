package org.tickwood.ros2;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import org.tickwood.ros2.cdr.CdrReader;
import org.tickwood.ros2.cdr.CdrWriter;
import org.tickwood.ros2.transport.Guid;
import org.tickwood.ros2.transport.Transport.Sample;

/**
 * How a middleware ties a reply to its request. ROS leaves that to each one, and a request in the
 * wrong framing is often read without an error, as other values.
 */
enum Framing {
  /** rmw_cyclonedds starts both payloads with the client's ID and the request's number. */
  CYCLONE_DDS(0x0110) {
    @Override
    byte[] frame(byte[] request, Caller caller, long number) {
      // Sixteen bytes keep the body aligned as it was.
      byte[] body = Arrays.copyOfRange(request, CdrReader.HEADER_BYTES, request.length);
      return new CdrWriter().writeLong(caller.id()).writeLong(number).writeBytes(body).toBytes();
    }

    @Override
    OptionalLong answers(Sample reply, CdrReader in, Caller caller) {
      return in.readLong() == caller.id() ? OptionalLong.of(in.readLong()) : OptionalLong.empty();
    }
  },

  /** rmw_fastrtps leaves payloads bare, and has DDS carry the request's identity with the reply. */
  FAST_DDS(0x010f) {
    @Override
    byte[] frame(byte[] request, Caller caller, long number) {
      return request;
    }

    @Override
    OptionalLong answers(Sample reply, CdrReader in, Caller caller) {
      return reply.relatedWriter().equals(caller.writer())
          ? OptionalLong.of(reply.relatedNumber())
          : OptionalLong.empty();
    }
  };

  /** What each framing knows one client by. */
  record Caller(long id, Guid writer) {}

  private final int vendor;

  Framing(int vendor) {
    this.vendor = vendor;
  }

  static Optional<Framing> of(Guid peer) {
    return Arrays.stream(values()).filter(each -> each.vendor == peer.vendor()).findFirst();
  }

  abstract byte[] frame(byte[] request, Caller caller, long number);

  /** The number of the request that is answered, unless it was another client's. */
  abstract OptionalLong answers(Sample reply, CdrReader in, Caller caller);
}
