package org.tickwood.cli;

import org.tickwood.model.Status;

/** The colours of a terminal. picocli's markup is no use here: users' text must stay text. */
public enum Paint {
  GREEN("32"),
  RED("31"),
  YELLOW("33"),
  CYAN("36"),
  FAINT("2");

  private final String code;

  Paint(String code) {
    this.code = code;
  }

  public static Paint of(Status status) {
    return switch (status) {
      case SUCCESS -> GREEN;
      case FAILURE -> RED;
      case RUNNING -> YELLOW;
      case SKIPPED -> CYAN;
    };
  }

  public String on(String text, boolean colour) {
    return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
