package org.tickwood.saving;

import java.util.HexFormat;

/**
 * A digest of a file's JSON tokens, so that spaces, line ends and a byte order mark do not change
 * it. Each step can be undone, so a change of any one token's number changes the result. It finds
 * accidents, and is no signature. Saved files hold it, so it must never change.
 */
final class Checksum {
  // The numbers of the tokens that are not names, texts or numbers.
  static final int OBJECT_START = '{';
  static final int ARRAY_START = '[';
  static final int END = '}';
  static final int TRUE = 't';
  static final int FALSE = 'f';
  static final int NULL = 'n';

  private static final long ODD = 0x9E3779B97F4A7C15L;
  private static final int TURN = 29;

  private long sum;

  void add(long token) {
    sum = Long.rotateLeft(sum ^ token, TURN) * ODD + 1;
  }

  void add(double real) {
    add(~Double.doubleToLongBits(real));
  }

  void add(String text) {
    add((long) text.hashCode() << Integer.SIZE | text.length());
  }

  String text() {
    return HexFormat.of().toHexDigits(sum);
  }
}
