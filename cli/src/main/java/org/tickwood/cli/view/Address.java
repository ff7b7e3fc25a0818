package org.tickwood.cli.view;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.cli.WrongCall;

/** A host and a port, as people type them. */
final class Address {
  private Address() {}

  /** Reads {@code HOST:PORT}, {@code HOST} or {@code PORT}. The host is loopback unless given. */
  static InetSocketAddress parse(String option, String text, int usualPort) {
    Matcher parts =
        Pattern.compile("(?:tcp://)?(?<host>\\[[^]]+]|[^:/\\s]*)(?::(?<port>[0-9]{1,5}))?")
            .matcher(text.matches("[0-9]+") ? ":" + text : text);
    int port =
        !parts.matches()
            ? -1
            : parts.group("port") == null ? usualPort : Integer.parseInt(parts.group("port"));
    if (port < 0 || port > 0xFFFF) {
      throw new WrongCall(option + " takes HOST:PORT, HOST or PORT, but got '" + text + "'");
    }
    String host = parts.group("host");
    InetSocketAddress address =
        host.isEmpty()
            ? new InetSocketAddress(InetAddress.getLoopbackAddress(), port)
            : new InetSocketAddress(host, port);
    if (address.isUnresolved()) {
      throw new WrongCall(option + ": there is no host '" + host + "'");
    }
    return address;
  }
}
