package org.tickwood.workspace;

/**
 * A settings file or a baseline is at fault. The message gives its name, the line and the cause.
 */
public final class SettingsException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public SettingsException(String message) {
    super(message);
  }
}
