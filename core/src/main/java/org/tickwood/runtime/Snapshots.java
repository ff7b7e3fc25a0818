package org.tickwood.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Saves the writes of halt handlers from an error that drops a snapshot's other pending writes. */
final class Snapshots {
  /** Each outermost snapshot, followed by those inside it. */
  private final List<List<Snapshot>> nests = new ArrayList<>();

  private final Snapshot.Buffer[] buffers;

  Snapshots(List<Snapshot> all) {
    for (Snapshot snapshot : all) {
      if (snapshot.outermost) {
        nests.add(new ArrayList<>());
      }
      nests.get(nests.size() - 1).add(snapshot);
    }
    buffers =
        all.stream().flatMap(snapshot -> snapshot.buffers.stream()).toArray(Snapshot.Buffer[]::new);
  }

  /** Called after a halt, with the version from before it. */
  void keepWritesSince(Context context, long version) {
    for (Snapshot.Buffer buffer : buffers) {
      long written = context.state[buffer.own().history()];
      if (written > version) {
        context.copy(buffer.own().index(), buffer.kept().index());
        context.state[buffer.kept().history()] = written;
      }
    }
  }

  /** Commits the kept writes that no commit has followed, and nothing else. */
  void recover(Context context) {
    for (List<Snapshot> nest : nests) {
      long committed = context.state[nest.get(0).window + 1];
      List<Snapshot.Buffer> pending =
          nest.stream()
              .flatMap(snapshot -> snapshot.buffers.stream())
              .filter(buffer -> context.state[buffer.kept().history()] > committed)
              .toList();
      if (!pending.isEmpty()) {
        replay(context, nest, pending);
      }
    }
  }

  private static void replay(Context context, List<Snapshot> nest, List<Snapshot.Buffer> pending) {
    nest.forEach(snapshot -> snapshot.open(context));
    for (Snapshot.Buffer buffer : pending) {
      context.copy(buffer.kept().index(), buffer.own().index());
      context.touch(buffer.own().history());
      context.state[buffer.kept().history()] = 0;
    }
    for (int i = nest.size() - 1; i >= 0; i--) {
      try {
        nest.get(i).commit(context);
      } catch (Throwable thrown) {
        Halting.note(context, Objects.requireNonNull(pending.get(0).own().seenBy()), thrown);
      }
    }
  }
}
