package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * The part of a method that computes a value only when a cache lacks it, as in {@code if (table ==
 * null) table = build();}. {@link FillFinder} has found that the method goes on in the same way
 * whether or not this part ran.
 */
final class Fill {
  /** The initialiser of a value that is declared to be lazy, such as Kotlin's {@code by lazy}. */
  static final Fill DECLARED = new Fill();

  /** The function that {@code Map.computeIfAbsent} calls. */
  static final Fill OF_MAP = new Fill();

  static {
    DECLARED.mayReadState = true;
    OF_MAP.isKeyed = true;
    OF_MAP.isDoubtful = true;
  }

  /** The instructions of that part, by their index. */
  final BitSet region = new BitSet();

  /** The instructions that store in the cache, here or in the class's helper methods. */
  final Set<AbstractInsnNode> stores = new HashSet<>();

  /** The fields that make up the cache. */
  final Set<Field> fields = new HashSet<>();

  /** Those among them whose objects are brought up to date, instead of being replaced. */
  final Set<Field> reused = new HashSet<>();

  /** Whether it holds the value for a key, such as the last argument. */
  boolean isKeyed;

  /** Whether other code could tell that it ran, or the value may depend on when it ran. */
  boolean isDoubtful;

  /** Whether the value may rest on state that changes, since a change empties the cache. */
  boolean mayReadState;

  /** Whether other code stores values of its own in the same fields. */
  boolean isShared;
}
