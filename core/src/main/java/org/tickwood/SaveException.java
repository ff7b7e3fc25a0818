package org.tickwood;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * An instance cannot be saved, or a saved file is refused. The message gives the place and the
 * cause. No instance and no file has been changed.
 */
public final class SaveException extends IOException {
  private static final long serialVersionUID = 1;

  SaveException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
