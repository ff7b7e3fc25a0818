package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** The caches that one analysis sees filled. */
final class Caches {
  private static final List<String> QUESTIONS = List.of("get", "is", "has", "contains", "evaluate");

  private final Map<List<?>, Filling> fillings = new HashMap<>();

  /** The filling that starts at a place. A fill that calls itself goes on with its own. */
  Filling begin(Site site, Fill fill) {
    boolean isInMethod = !fill.region.isEmpty();
    for (Filling outer = site.filling(); outer != null; outer = outer.outer) {
      if (outer.fill == fill) {
        return outer;
      }
    }
    List<?> key = Arrays.asList(fill, site.filling(), isInMethod ? null : site.instruction());
    Filling filling = fillings.getOrDefault(key, new Filling(fill, site.filling()));
    fillings.put(key, filling);
    return filling;
  }

  /** The filling for which an instruction stores, if it does. */
  static @Nullable Filling storing(Site site) {
    Filling filling = site.filling();
    return filling != null && filling.fill.stores.contains(site.instruction()) ? filling : null;
  }

  /**
   * Whether a library's getter writes a hidden field, which as a rule is a cache of a shape that
   * {@link FillFinder} does not know, or a place to compute in.
   */
  static boolean isInsideGetter(Site site, Field field) {
    return (field.getModifiers() & (Modifier.PRIVATE | Modifier.PROTECTED)) != 0
        && isInsideGetter(site);
  }

  /** The same for an array in a field of the class whose getter it is. */
  static boolean isInsideGetter(Classes classes, Site site, Ref changed) {
    if (changed.type.isArray() && isInsideGetter(site)) {
      List<Code> methods = site.methods();
      Class<?> entered = methods.get(methods.size() - site.framesInLibraries()).owner();
      for (Class<?> type : classes.lineage(entered)) {
        if (changed.label.startsWith("the field " + Classes.shortName(type) + ".")) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isInsideGetter(Site site) {
    int frames = site.framesInLibraries();
    if (frames == 0) {
      return false;
    }
    List<Code> methods = site.methods();
    for (Code method : methods.subList(methods.size() - frames, methods.size())) {
      if (method.method().name.equals("hashCode")) {
        return true;
      }
    }
    String entrance = methods.get(methods.size() - frames).method().name;
    for (String question : QUESTIONS) {
      if (entrance.startsWith(question) && !entrance.startsWith("getAnd")) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a function that is given to {@code computeIfAbsent} works something out, unlike one
   * that makes an empty entry or gives what it has captured.
   */
  static boolean computes(Classes classes, Lambda lambda) {
    Handle body = lambda.body();
    Class<?> owner = Classes.load(lambda.host(), body.getOwner());
    if (owner == null || !Callee.isLambdaBody(body.getName())) {
      return true;
    }
    Code code = classes.declared(new Callee(owner, body.getName(), body.getDesc()));
    Flow flow = code == null ? null : classes.flow(code);
    for (AbstractInsnNode source : flow == null ? Set.<AbstractInsnNode>of() : flow.results()) {
      if (Flow.parameter(source) < 0
          && !Locations.isConstant(source)
          && source.getOpcode() != Opcodes.NEW
          && source.getOpcode() != Opcodes.GETFIELD) {
        return true;
      }
    }
    return false;
  }
}
