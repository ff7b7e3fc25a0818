package org.tickwood.purity.bytecode;

import org.jspecify.annotations.Nullable;
import org.tickwood.purity.bytecode.Ref.Origin;

/** What one analysis has seen a {@link Fill} do. */
final class Filling {
  /** What a value was computed from, from best to worst. */
  enum Basis {
    CONSTANTS,
    CHANGING_STATE,
    THE_CLOCK
  }

  final Fill fill;
  final @Nullable Filling outer;

  /** What was stored in each field. Until the fill ends, nothing else has that object. */
  final Ref stored = new Ref(Origin.FRESH, Object.class, false, "a cache");

  private Basis basis = Basis.CONSTANTS;
  private Evidence.@Nullable Note write;
  private boolean keepsExistingObject;

  Filling(Fill fill, @Nullable Filling outer) {
    this.fill = fill;
    this.outer = outer;
  }

  /** Every value that is being computed at a place rests on what is read there. */
  static void noteRead(Site site, Basis read) {
    for (Filling each = site.filling(); each != null; each = each.outer) {
      each.basis = read.compareTo(each.basis) > 0 ? read : each.basis;
    }
  }

  /** A cache that existed before the call is written. */
  void noteWrite(Site site, String what, boolean isExistingObject) {
    write = write == null ? new Evidence.Note(site, "writes " + what) : write;
    keepsExistingObject |= isExistingObject;
  }

  /** A library's authors are trusted to know when their caches are out of date. */
  void judge(Evidence evidence) {
    if (write == null) {
      return;
    }
    Site site = write.site();
    boolean isOwn = site.framesInLibraries() == 0;
    boolean mayGoStale = keepsExistingObject || (basis != Basis.CONSTANTS && !fill.mayReadState);
    if (basis == Basis.THE_CLOCK && isOwn && (!fill.isKeyed || fill == Fill.OF_MAP)) {
      evidence.effect(site, write.reason() + " to remember a time");
    } else if (isOwn && fill.isShared && mayGoStale && !fill.isKeyed) {
      evidence.effect(site, write.reason());
    } else if (fill.isKeyed
        || basis == Basis.THE_CLOCK
        || (isOwn && (fill.isDoubtful || mayGoStale))) {
      evidence.unproven(
          site, write.reason() + ", which looks like a cache but might change a later answer");
    }
  }
}
