package org.tickwood.text;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file so that a failure leaves the earlier one as it was. The bytes go to a hidden draft
 * beside it, which then takes its place in one step, with its permissions. A symbolic link is
 * followed. A pipe or a device cannot be replaced, and is written directly.
 *
 * <p>Ctrl-C runs no {@code finally}, so a shutdown hook removes the hidden files.
 */
public final class AtomicFile extends OutputStream {
  /** What a file is to hold. */
  @FunctionalInterface
  public interface Content {
    /** Writes it all, and leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;
  }

  private interface Step {
    void run() throws IOException;
  }

  private static final int MOST_LINKS = 40;

  /** As the user gave it, for messages. */
  private final Path name;

  private final Path target;
  private final Thread cleaner = new Thread(this::removeHiddenFiles, "tickwood-cleaner");
  private @Nullable FileOutputStream out;
  private @Nullable Path draft;

  /** The file that was replaced, while the new one may still fail. */
  private @Nullable Path earlier;

  private boolean hasEnded;

  private AtomicFile(Path name, Path target) {
    this.name = name;
    this.target = target;
  }

  /** Replaces or creates a file. Every failure names it. */
  public static void write(Path file, Content content) throws IOException {
    try (AtomicFile atomic = open(file)) {
      OutputStream buffered = new BufferedOutputStream(atomic, 1 << 16);
      content.writeTo(buffered);
      buffered.flush();
      atomic.attempt(atomic::replaceTarget);
    }
  }

  /** Starts a file that is to be {@linkplain #publish published} while it still grows. */
  public static AtomicFile open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "is a folder, where a file is needed");
    }
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString(), null, "the file is read-only");
    }
    Path target = file.toAbsolutePath();
    for (int i = 0; i < MOST_LINKS && !isStream(target) && Files.isSymbolicLink(target); i++) {
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    AtomicFile atomic = new AtomicFile(file, target);
    atomic.attempt(atomic::start);
    return atomic;
  }

  /**
   * Puts what has been written so far in the file's place, and goes on writing there, so that a
   * recording survives a crash. If a later write fails, the earlier file comes back.
   */
  public synchronized void publish() throws IOException {
    attempt(
        () -> {
          if (draft != null && Files.exists(target)) {
            earlier = hiddenSibling();
            keepAs(earlier);
          }
          replaceTarget();
        });
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    attempt(() -> stream().write(bytes, offset, length));
  }

  /** Ends a published file, and discards any other. */
  @Override
  public void close() throws IOException {
    attempt(this::closeStream);
    end();
  }

  /**
   * {@code /dev/stdout} leads to a plain file when the shell redirects it, and is still a stream.
   */
  private static boolean isStream(Path file) {
    return file.startsWith("/dev/fd")
        || file.startsWith("/proc")
        || (Files.exists(file) && !Files.isRegularFile(file));
  }

  private synchronized void start() throws IOException {
    if (isStream(target)) {
      out = new FileOutputStream(target.toFile(), true);
      return;
    }
    try {
      Runtime.getRuntime().addShutdownHook(cleaner);
    } catch (IllegalStateException ending) {
      throw new IOException("the process is ending", ending);
    }
    draft = Files.createFile(hiddenSibling());
    // An interrupt would close a channel, and trees are often stopped by one.
    out = new FileOutputStream(draft.toFile());
    if (Files.exists(target)) {
      copyPermissions(draft);
    }
  }

  private Path hiddenSibling() {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    return target.resolveSibling(".tickwood-" + unique + ".tmp");
  }

  private void copyPermissions(Path copy) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(copy, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
    try {
      view.setPermissions(old.permissions());
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException notAllowed) {
      // Only root may give a file away, and FAT has no permissions at all.
    }
  }

  private void keepAs(Path other) throws IOException {
    try {
      Files.createLink(other, target);
    } catch (FileSystemException | UnsupportedOperationException noLinks) {
      Files.move(target, other, ATOMIC_MOVE);
    }
  }

  private synchronized void replaceTarget() throws IOException {
    if (hasEnded) {
      throw new IOException("the process is ending");
    }
    if (draft != null) {
      stream().getFD().sync();
      Files.move(draft, target, ATOMIC_MOVE);
      draft = null;
    }
  }

  private FileOutputStream stream() throws IOException {
    if (out == null) {
      throw new IOException("it is closed");
    }
    return out;
  }

  private void closeStream() throws IOException {
    if (out != null) {
      out.close();
    }
  }

  private void attempt(Step step) throws IOException {
    try {
      step.run();
    } catch (IOException failure) {
      IOException named = named(failure);
      try {
        undo();
      } catch (IOException also) {
        named.addSuppressed(also);
      }
      throw named;
    }
  }

  /** The system's own message names the draft, or no file at all. */
  private IOException named(IOException failure) {
    String reason =
        failure instanceof NoSuchFileException
            ? "its folder does not exist"
            : failure instanceof AccessDeniedException
                ? "permission denied in its folder"
                : failure instanceof FileSystemException path
                    ? path.getReason()
                    : failure.getMessage();
    return new IOException(name + ": " + reason, failure);
  }

  private synchronized void undo() throws IOException {
    Path kept = earlier;
    try {
      closeStream();
    } finally {
      if (kept != null) {
        Files.move(kept, target, ATOMIC_MOVE);
      }
      end();
    }
  }

  private void end() {
    removeHiddenFiles();
    try {
      Runtime.getRuntime().removeShutdownHook(cleaner);
    } catch (IllegalStateException ending) {
      // The hook is running, and will find nothing to do.
    }
  }

  private synchronized void removeHiddenFiles() {
    hasEnded = true;
    Stream.of(draft, earlier).filter(Objects::nonNull).forEach(hidden -> hidden.toFile().delete());
    draft = null;
    earlier = null;
  }
}
