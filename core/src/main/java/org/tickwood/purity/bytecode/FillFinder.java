package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Decides whether one side of a branch fills a cache. It does if the branch tests a place that this
 * side writes, if what it writes is a computed value that the method then uses, and if nothing that
 * follows can tell which side ran. A latch, a counter or an edge detector fails one of these.
 */
final class FillFinder {
  private static final int MOST_HELPER_DEPTH = 2;

  /** What the side does to one place. */
  private static final class Written {
    final Set<AbstractInsnNode> sources = new HashSet<>();

    /** Whether the side computes with the old contents, as a counter does. */
    boolean usesOldValue;
  }

  private final Classes classes;
  private final Locations locations;
  private final Code code;
  private final Flow flow;
  private final JumpInsnNode branch;
  private final InsnList instructions;
  private final Fill fill = new Fill();
  private final Map<Object, Written> written = new LinkedHashMap<>();
  private final Set<Object> readSoFar = new HashSet<>();
  private final Set<Object> usedSoFar = new HashSet<>();
  private final Set<MethodNode> methods = new HashSet<>();

  /**
   * The tests that decide whether the side runs, and the places among the written that they read.
   */
  private final Set<AbstractInsnNode> tests = new HashSet<>();

  private final Set<Object> guards = new HashSet<>();
  private boolean testsForNothing;
  private boolean runsIfZero;

  private FillFinder(Classes classes, Code code, Flow flow, JumpInsnNode branch) {
    this.classes = classes;
    this.locations = new Locations(classes);
    this.code = code;
    this.flow = flow;
    this.branch = branch;
    this.instructions = code.method().instructions;
  }

  static List<Fill> fillsOf(Classes classes, Code code) {
    Flow flow = classes.flow(code);
    if (flow == null) {
      return List.of();
    }
    List<Fill> fills = new ArrayList<>();
    BitSet taken = new BitSet();
    for (AbstractInsnNode at : code.method().instructions) {
      for (int side = 0;
          side < 2 && Locations.isBranch(at) && !taken.get(flow.indexOf(at));
          side++) {
        FillFinder finder = new FillFinder(classes, code, flow, (JumpInsnNode) at);
        if (finder.fills(side == 0)) {
          fills.add(finder.fill);
          taken.or(finder.fill.region);
        }
      }
    }
    return fills;
  }

  private boolean fills(boolean jumps) {
    BitSet after = flow.reach(jumps ? branch.getNext() : branch.label, branch);
    fill.region.or(flow.reach(jumps ? branch.label : branch.getNext(), branch));
    fill.region.andNot(after);
    runsIfZero = branch.getOpcode() == (jumps ? Opcodes.IFEQ : Opcodes.IFNE);
    collectWrites(code, flow, fill.region, 0);
    if (written.isEmpty()) {
      return false;
    }
    collectTests(after);
    if (guards.isEmpty() || !storesValues(after) || isObservable()) {
      return false;
    }
    fill.isDoubtful |= usesArguments();
    return new CacheUsers(classes, code, methods, fill).allow(guards, readSoFar);
  }

  private void collectWrites(Code method, Flow its, @Nullable BitSet part, int depth) {
    methods.add(method.method());
    for (AbstractInsnNode at : method.method().instructions) {
      if (part != null && !part.get(its.indexOf(at))) {
        continue;
      }
      noteUses(method, its, at);
      Object place = locations.of(method, its, at);
      if (place != null && Locations.isRead(at)) {
        readSoFar.add(place);
      } else if (place != null && !isPartOfValue(place)) {
        Written write = written.getOrDefault(place, new Written());
        write.usesOldValue |= written.put(place, write) == null && usedSoFar.contains(place);
        write.sources.addAll(its.lastOperand(at));
        fill.stores.add(at);
      } else if (at instanceof MethodInsnNode call && depth < MOST_HELPER_DEPTH) {
        Code helper =
            Locations.mayBeHelper(call) && call.owner.equals(Type.getInternalName(code.owner()))
                ? classes.declared(new Callee(code.owner(), call.name, call.desc))
                : null;
        Flow helpers =
            helper == null || methods.contains(helper.method()) ? null : classes.flow(helper);
        if (helper != null && helpers != null) {
          collectWrites(helper, helpers, null, depth + 1);
        }
      }
    }
  }

  private void noteUses(Code method, Flow its, AbstractInsnNode at) {
    boolean compares = at.getOpcode() >= Opcodes.LCMP && at.getOpcode() <= Opcodes.DCMPG;
    if (!compares && !Locations.isBranch(at) && !Flow.isReturn(at)) {
      for (Set<AbstractInsnNode> operand : its.operands(at)) {
        for (AbstractInsnNode source : operand) {
          usedSoFar.add(locations.of(method, its, source));
        }
      }
    }
  }

  /** The entries of a table that this side has just stored in a field are no place of their own. */
  private boolean isPartOfValue(Object place) {
    for (Object other : written.keySet()) {
      if (other instanceof Field field && new Locations.Table(field.getName()).equals(place)) {
        return true;
      }
    }
    return false;
  }

  /**
   * A second test inside the side, as in double-checked locking, counts if it has the same guard.
   */
  private void collectTests(BitSet after) {
    for (AbstractInsnNode at : instructions) {
      if (!Locations.isBranch(at)) {
        continue;
      }
      boolean isInside = fill.region.get(flow.indexOf(at));
      if (isInside || flow.leadsInto(at, fill.region)) {
        Set<Object> read = new HashSet<>();
        boolean readsMore = collectTested(at, read, 0);
        if (!isInside) {
          guards.addAll(read);
          fill.isKeyed |= readsMore;
          testsForNothing |= isTestForNothing(at);
        }
      } else if (flow.leadsInto(at, after)) {
        collectTested(at, new HashSet<>(), 0);
      }
    }
  }

  /** Returns whether the test also reads something else than constants and written places. */
  private boolean collectTested(AbstractInsnNode at, Set<Object> read, int depth) {
    Object place = Locations.isRead(at) ? locations.of(code, flow, at) : null;
    if (place != null && written.containsKey(place)) {
      read.add(place);
      return place instanceof Locations.Table;
    }
    if (Locations.isConstant(at)
        || depth > 3
        || Locations.isRead(at)
        || flow.operands(at).isEmpty()) {
      return !Locations.isConstant(at);
    }
    tests.add(at);
    boolean readsMore = false;
    for (Set<AbstractInsnNode> operand : flow.operands(at)) {
      for (AbstractInsnNode source : operand) {
        readsMore |= collectTested(source, read, depth + 1);
      }
    }
    return readsMore;
  }

  private static boolean isTestForNothing(AbstractInsnNode at) {
    int opcode = at.getOpcode();
    return opcode == Opcodes.IFNULL
        || opcode == Opcodes.IFNONNULL
        || opcode == Opcodes.IFEQ
        || opcode == Opcodes.IFNE;
  }

  /** Whether all that is written is a guard or a computed value, and some value is then used. */
  private boolean storesValues(BitSet after) {
    Set<Object> used = new HashSet<>();
    for (int i = after.nextSetBit(0); i >= 0; i = after.nextSetBit(i + 1)) {
      used.add(
          Locations.isRead(instructions.get(i))
              ? locations.of(code, flow, instructions.get(i))
              : null);
    }
    Set<Object> returned = new HashSet<>();
    for (AbstractInsnNode source : flow.results()) {
      returned.add(locations.of(code, flow, source));
    }
    boolean isEnsurer = code.method().desc.endsWith(")V");
    boolean hasValue = false;
    for (Map.Entry<Object, Written> entry : written.entrySet()) {
      Object place = entry.getKey();
      Written write = entry.getValue();
      boolean isGuard = guards.contains(place);
      boolean isTable = !(place instanceof Field);
      boolean isObject = place instanceof Field field && !field.getType().isPrimitive();
      if (place instanceof Field field) {
        fill.fields.add(field);
      }
      if (isGuard && !isTable && (fill.isKeyed || Locations.areConstants(write.sources))) {
        hasValue |= !fill.isKeyed && isObject && returned.contains(place);
      } else if ((isGuard && place instanceof Field flag && flag.getType() == boolean.class)
          || (write.usesOldValue && !(isGuard && runsIfZero && !isObject))
          || isCopy(write.sources)
          || (isTable && isEmptyCollection(write.sources))) {
        return false;
      } else if (write.sources.size() == 1 && Locations.areConstants(write.sources)) {
        fill.isDoubtful = true;
      } else if (isEnsurer
          || used.contains(place)
          || returned.contains(place)
          || isUsedLater(write, after)) {
        hasValue |=
            !fill.isKeyed || isTable || testsForNothing || returned.contains(place) || isEnsurer;
        fill.isDoubtful |= isTable && !isGuard;
      } else {
        fill.isDoubtful |= !isPrivate(place);
      }
    }
    if (!hasValue && !fill.isKeyed) {
      collectReused(used, isEnsurer);
    }
    return hasValue || !fill.reused.isEmpty();
  }

  private static boolean isPrivate(Object place) {
    return place instanceof Field field && Modifier.isPrivate(field.getModifiers());
  }

  /** Under a dirty flag, an object that the class keeps may be computed anew in place. */
  private void collectReused(Set<Object> used, boolean isEnsurer) {
    for (Object place : readSoFar) {
      if (place instanceof Field field
          && !field.getType().isPrimitive()
          && !written.containsKey(place)
          && (isEnsurer || used.contains(place))) {
        fill.reused.add(field);
        fill.isDoubtful = true;
      }
    }
  }

  private boolean isUsedLater(Written write, BitSet after) {
    for (int i = after.nextSetBit(0); i >= 0; i = after.nextSetBit(i + 1)) {
      for (Set<AbstractInsnNode> operand : flow.operands(instructions.get(i))) {
        if (!Collections.disjoint(operand, write.sources)) {
          return true;
        }
      }
    }
    return false;
  }

  /** To store an argument, an input or another field as it is, is to remember it. */
  private static boolean isCopy(Set<AbstractInsnNode> sources) {
    for (AbstractInsnNode source : sources) {
      if (Flow.parameter(source) >= 0
          || (Locations.isRead(source) && !Locations.isConstant(source))
          || (source instanceof MethodInsnNode call
              && call.owner.startsWith("org/tickwood/node/"))) {
        return true;
      }
    }
    return false;
  }

  /** An entry that starts as an empty list or set is there to be added to, and caches nothing. */
  private boolean isEmptyCollection(Set<AbstractInsnNode> sources) {
    for (AbstractInsnNode source : sources) {
      if (source.getOpcode() != Opcodes.NEW
          || !(Initialisers.constructorOf(source) instanceof MethodInsnNode call)
          || !call.desc.equals("()V")) {
        return false;
      }
      Class<?> type = Classes.load(code.owner(), call.owner);
      if (type == null || !Classes.isJdk(type) || !Collection.class.isAssignableFrom(type)) {
        return false;
      }
    }
    return !sources.isEmpty();
  }

  private boolean isObservable() {
    Set<AbstractInsnNode> stored = new HashSet<>();
    for (Written write : written.values()) {
      stored.addAll(write.sources);
    }
    return new FillLeaks(locations, code, flow, branch, fill, written.keySet(), guards)
        .exist(tests, stored);
  }

  /** A value that is computed from the first call's arguments is wrong for the second's. */
  private boolean usesArguments() {
    for (int i = fill.region.nextSetBit(0); i >= 0; i = fill.region.nextSetBit(i + 1)) {
      for (Set<AbstractInsnNode> operand : flow.operands(instructions.get(i))) {
        for (AbstractInsnNode source : operand) {
          int parameter = Flow.parameter(source);
          if (parameter >= 0
              ? parameter > 0 || code.is(Opcodes.ACC_STATIC)
              : !fill.region.get(flow.indexOf(source))
                  && !Locations.isConstant(source)
                  && !guards.contains(locations.of(code, flow, source))) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
