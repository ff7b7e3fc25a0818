package org.tickwood.purity.bytecode;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The classes and lambdas that an object of a declared type can be. They are looked for where that
 * type comes from, and in all the code of the condition's own organisation.
 */
final class Subtypes {
  /** A type with more is as general as {@code Object}. */
  private static final int MOST = 100;

  /** The folders and jars of a loader do not change, so every verifier shares what was read. */
  private static final Map<ClassLoader, Map<String, ClassIndex>> INDEXES = new WeakHashMap<>();

  /** The instruction that makes a lambda, and the class in which it stands. */
  record Maker(Class<?> host, InvokeDynamicInsnNode instruction) {}

  /** The concrete classes below a type, and the lambdas. */
  record Family(List<Class<?>> classes, List<Maker> lambdas) {}

  private final Classes classes;
  private final Map<List<?>, @Nullable Family> families = new HashMap<>();

  Subtypes(Classes classes) {
    this.classes = classes;
  }

  /**
   * Null if they are too many, or cannot be listed.
   *
   * @param user the class in which the condition is written
   */
  @Nullable Family of(Class<?> type, Class<?> user) {
    List<?> key = List.of(type, user);
    if (!families.containsKey(key)) {
      families.put(key, find(type, user));
    }
    return families.get(key);
  }

  private @Nullable Family find(Class<?> type, Class<?> user) {
    Set<ClassIndex> indexes = new LinkedHashSet<>();
    try {
      indexes.add(indexAround(type));
      indexes.add(indexAround(user));
      addOrganisation(user, indexes);
    } catch (IOException | URISyntaxException | IllegalArgumentException unlisted) {
      return null;
    }
    Family family = new Family(new ArrayList<>(), new ArrayList<>());
    List<Class<?>> found = new ArrayList<>(List.of(type));
    for (int i = 0; i < found.size(); i++) {
      String name = Type.getInternalName(found.get(i));
      for (ClassIndex index : indexes) {
        for (Class<?> child : load(index.childrenOf(name), type, user)) {
          if (type.isAssignableFrom(child) && !found.contains(child)) {
            found.add(child);
          }
        }
        for (Class<?> host : load(index.lambdaHostsOf(name), type, user)) {
          addLambdas(host, name, family.lambdas());
        }
      }
      if (found.size() + family.lambdas().size() > MOST) {
        return null;
      }
      if (i > 0 && !Modifier.isAbstract(found.get(i).getModifiers())) {
        family.classes().add(found.get(i));
      }
    }
    return family;
  }

  /** A class that cannot be loaded has no objects. */
  private static List<Class<?>> load(List<String> names, Class<?> type, Class<?> user) {
    List<Class<?>> loaded = new ArrayList<>();
    for (String name : names.subList(0, Math.min(names.size(), MOST + 1))) {
      Class<?> seen = Classes.load(user, name);
      seen = seen == null ? Classes.load(type, name) : seen;
      if (seen != null) {
        loaded.add(seen);
      }
    }
    return loaded;
  }

  private void addLambdas(Class<?> host, String type, List<Maker> lambdas) {
    ClassNode file = classes.file(host);
    for (MethodNode method : file == null ? List.<MethodNode>of() : file.methods) {
      for (AbstractInsnNode at : method.instructions) {
        if (at instanceof InvokeDynamicInsnNode maker
            && Lambda.isMadeBy(maker)
            && Type.getReturnType(maker.desc).getInternalName().equals(type)) {
          lambdas.add(new Maker(host, maker));
        }
      }
    }
  }

  private static ClassIndex indexAround(Class<?> type) throws IOException, URISyntaxException {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      throw new IOException(type + " comes from no file");
    }
    return index(type, new File(source.getLocation().toURI()));
  }

  /** A program's other modules are the folders and jars that have its packages. */
  private static void addOrganisation(Class<?> user, Set<ClassIndex> indexes)
      throws IOException, URISyntaxException {
    String prefix = Classes.organisation(user);
    if (prefix.isEmpty()) {
      return;
    }
    for (URL folder : Collections.list(user.getClassLoader().getResources(prefix))) {
      String address = folder.toString();
      String root =
          address.substring(0, address.lastIndexOf(prefix.substring(0, prefix.length() - 1)));
      boolean isJar = root.startsWith("jar:");
      indexes.add(
          index(user, new File(new URI(isJar ? root.substring(4, root.length() - 2) : root))));
    }
  }

  /** A folder holds one's own code alone, while a jar may also hold all that it depends on. */
  private static ClassIndex index(Class<?> type, File root) throws IOException {
    String prefix = root.isDirectory() ? "" : Classes.organisation(type);
    synchronized (INDEXES) {
      Map<String, ClassIndex> read = INDEXES.getOrDefault(type.getClassLoader(), new HashMap<>());
      INDEXES.put(type.getClassLoader(), read);
      String key = root + "!" + prefix;
      ClassIndex index = read.get(key);
      if (index == null) {
        index = new ClassIndex(root, prefix);
        read.put(key, index);
      }
      return index;
    }
  }
}
