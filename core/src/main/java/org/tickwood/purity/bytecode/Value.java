package org.tickwood.purity.bytecode;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What a variable may hold: any of some objects, a known {@code int}, or some other primitive. */
final class Value implements org.objectweb.asm.tree.analysis.Value {
  /** No object: null, or a primitive of one slot. */
  static final Value NONE = new Value(1, null, Set.of());

  static final Value WIDE = new Value(2, null, Set.of());

  final @Nullable Integer constant;
  final Set<Ref> refs;
  private final int size;

  private Value(int size, @Nullable Integer constant, Set<Ref> refs) {
    this.size = size;
    this.constant = constant;
    this.refs = refs;
  }

  static Value of(Ref ref) {
    return new Value(1, null, Set.of(ref));
  }

  static Value of(int constant) {
    return new Value(1, constant, Set.of());
  }

  /** This value in a variable of the given type, which boxing or widening may have changed. */
  Value as(Type type) {
    if (type.getSize() == 2) {
      return WIDE;
    }
    boolean fits = type.getSort() >= Type.ARRAY ? !refs.isEmpty() : constant != null;
    return fits ? this : NONE;
  }

  /** Either value. Returns this very object if the other adds nothing. */
  Value or(Value other) {
    if (refs.containsAll(other.refs)) {
      boolean sameShape = size <= other.size && (constant == null || equals(other));
      return sameShape ? this : NONE;
    }
    if (refs.isEmpty()) {
      return other;
    }
    Set<Ref> both = new LinkedHashSet<>(refs);
    both.addAll(other.refs);
    return new Value(1, null, both);
  }

  @Override
  public int getSize() {
    return size;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Value that
        && size == that.size
        && Objects.equals(constant, that.constant)
        && refs.equals(that.refs);
  }

  @Override
  public int hashCode() {
    return refs.hashCode() + Objects.hashCode(constant);
  }
}
