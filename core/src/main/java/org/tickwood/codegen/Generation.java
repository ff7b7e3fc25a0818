package org.tickwood.codegen;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.Tickable;
import org.tickwood.engine.ticking.Tiering;

/** When generated code replaces the interpreter. */
public final class Generation {
  /**
   * About as many interpreted ticks as take the time that generating and compiling will. Both grow
   * with the tree, so one number serves every size.
   */
  private static final int TICKS_BEFORE_GENERATING = 1_000;

  public static final Tiering NEVER = (root, install) -> root;
  public static final Tiering AT_ONCE = (root, install) -> Generator.generate(root);

  /** On another thread, so that no tick waits for it. */
  public static final Tiering WHEN_HOT = Counting::new;

  private Generation() {}

  public static boolean isGenerated(Tickable entry) {
    return !(entry instanceof Node || entry.isProvisional());
  }

  /** One thread serves all programs in turn, and ends when none is waiting. */
  private static final class Background {
    static final Executor THREAD =
        new ThreadPoolExecutor(
            0, 1, 100, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), Background::daemon);

    private static Thread daemon(Runnable work) {
      Thread thread = new Thread(work, "tickwood-generator");
      thread.setDaemon(true);
      return thread;
    }
  }

  private static final class Counting extends Tickable {
    private final Node root;
    private final Consumer<Tickable> install;
    private final AtomicBoolean started = new AtomicBoolean();

    /** Threads may lose each other's counts, which only delays the switch. */
    private int ticks;

    Counting(Node root, Consumer<Tickable> install) {
      this.root = root;
      this.install = install;
    }

    @Override
    public int tick(Context context) {
      if (ticks < TICKS_BEFORE_GENERATING && ++ticks >= TICKS_BEFORE_GENERATING) {
        startGenerating();
      }
      return root.tick(context);
    }

    @Override
    public boolean isProvisional() {
      return true;
    }

    private void startGenerating() {
      if (!started.getAndSet(true)) {
        Background.THREAD.execute(this::generate);
      }
    }

    private void generate() {
      try {
        install.accept(new WarmUp(root, Generator.generate(root), install));
      } catch (LinkageError | UnsupportedOperationException | SecurityException unavailable) {
        // This platform cannot define classes at run time, so the interpreter stays.
        install.accept(root);
      }
    }
  }
}
