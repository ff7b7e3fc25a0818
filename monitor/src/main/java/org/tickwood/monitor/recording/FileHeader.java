package org.tickwood.monitor.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A trace and a {@code .btlog} begin alike: a name, a version, a length, and the tree. */
public final class FileHeader {
  private FileHeader() {}

  /** Whether a stream that supports marks is about to give this name. */
  public static boolean comesNext(InputStream in, String name) throws IOException {
    in.mark(name.length());
    boolean found = takes(in, name);
    in.reset();
    return found;
  }

  /** Reads up to the end of the tree, and gives the tree's bytes. Versions count from 1. */
  public static byte[] read(InputStream in, String name, int newest) throws IOException {
    if (!takes(in, name)) {
      throw new IOException("it is neither a Tickwood trace nor a .btlog file");
    }
    ByteBuffer fixed = ByteBuffer.wrap(exactly(in, 5)).order(ByteOrder.LITTLE_ENDIAN);
    int found = Byte.toUnsignedInt(fixed.get());
    if (found < 1 || found > newest) {
      throw new IOException(
          "its format has version " + found + ", and this Tickwood reads up to version " + newest);
    }
    return exactly(in, fixed.getInt());
  }

  /** Reads more of the header. */
  public static byte[] exactly(InputStream in, int length) throws IOException {
    byte[] bytes = in.readNBytes(Math.max(length, 0));
    if (bytes.length != length) {
      throw new IOException("it is cut off before its first tick");
    }
    return bytes;
  }

  private static boolean takes(InputStream in, String name) throws IOException {
    return Arrays.equals(in.readNBytes(name.length()), name.getBytes(UTF_8));
  }
}
