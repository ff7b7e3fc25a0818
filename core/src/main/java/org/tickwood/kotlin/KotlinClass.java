package org.tickwood.kotlin;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a class was in Kotlin: a class, an object, or the top level of a file. */
public final class KotlinClass {
  private static final int FLAGS = 1;
  private static final int COMPANION_NAME = 4;
  private static final int SEALED_SUBCLASSES = 16;
  private static final int FUNCTION_OF_CLASS = 9;
  private static final int FUNCTION_OF_FILE = 3;

  // The flags begin with a bit for annotations, three for visibility, two for modality and three
  // for the sort of class.
  private static final int MODALITY_SHIFT = 4;
  private static final int SEALED = 3;
  private static final int SORT_SHIFT = 6;
  private static final int OBJECT = 5;
  private static final int COMPANION = 6;

  private static final ClassValue<Optional<KotlinClass>> KNOWN =
      new ClassValue<>() {
        @Override
        protected Optional<KotlinClass> computeValue(Class<?> type) {
          return Optional.ofNullable(Metadata.of(type)).map(found -> new KotlinClass(type, found));
        }
      };

  private final Class<?> type;
  final Metadata metadata;
  private final int flags;
  private final List<KotlinFunction> functions = new ArrayList<>();

  private KotlinClass(Class<?> type, Metadata metadata) {
    this.type = type;
    this.metadata = metadata;
    flags = metadata.kind == Metadata.CLASS ? metadata.root.number(FLAGS, 0) : 0;
    if (!isMadeByCompiler()) {
      int field = metadata.kind == Metadata.CLASS ? FUNCTION_OF_CLASS : FUNCTION_OF_FILE;
      metadata.root.messages(field).forEach(it -> functions.add(new KotlinFunction(metadata, it)));
    }
    for (Class<?> part : metadata.parts()) {
      KNOWN.get(part).ifPresent(file -> functions.addAll(file.functions));
    }
  }

  /** Null for a class that was not written in Kotlin. */
  public static @Nullable KotlinClass of(Class<?> type) {
    return KNOWN.get(type).orElse(null);
  }

  /** The one object of an {@code object} or a companion; null for any other class. */
  public static @Nullable Object objectOf(Class<?> type) {
    KotlinClass kotlin = of(type);
    if (kotlin == null || !kotlin.isObject()) {
      return null;
    }
    return kotlin.isCompanion()
        ? Reflect.staticField(type.getDeclaringClass(), type.getSimpleName())
        : Reflect.staticField(type, "INSTANCE");
  }

  /** A method's name without what Kotlin appends for {@code internal} and for value classes. */
  public static String nameInSource(Method method) {
    return of(method.getDeclaringClass()) == null
        ? method.getName()
        : method.getName().replaceFirst("(?<=.)[-$].*", "");
  }

  /** Whether it is an {@code object} or a companion. */
  public boolean isObject() {
    return (flags >> SORT_SHIFT & 7) == OBJECT || isCompanion();
  }

  public boolean isCompanion() {
    return (flags >> SORT_SHIFT & 7) == COMPANION;
  }

  /** Whether it stands for no class or file, as one with an interface's method bodies does. */
  public boolean isMadeByCompiler() {
    return metadata.kind != Metadata.CLASS
        && metadata.kind != Metadata.FILE
        && metadata.kind != Metadata.FACADE
        && metadata.kind != Metadata.PART_OF_FACADE;
  }

  /** The class of its companion object. */
  public @Nullable Class<?> companion() {
    if (metadata.kind == Metadata.CLASS && metadata.root.has(COMPANION_NAME)) {
      String name = metadata.string(metadata.root.number(COMPANION_NAME, 0));
      for (Class<?> member : type.getDeclaredClasses()) {
        if (member.getSimpleName().equals(name)) {
          return member;
        }
      }
    }
    return null;
  }

  /** Null unless it is sealed. A class file has this list only if it is for Java 17 or later. */
  public @Nullable List<Class<?>> sealedSubclasses() {
    return (flags >> MODALITY_SHIFT & 3) != SEALED
        ? null
        : metadata.root.numbers(SEALED_SUBCLASSES).stream()
            .<Class<?>>map(
                name -> Objects.requireNonNullElse(metadata.classNamed(name), Object.class))
            .toList();
  }

  /** Null for a getter, and for a method that the compiler has added. */
  public @Nullable KotlinFunction function(Method method) {
    return functions.stream().filter(it -> it.isCompiledTo(method)).findAny().orElse(null);
  }

  /** Whether the class or its companion has a function that the JVM knows by this name. */
  public boolean hasFunction(String jvmName) {
    Class<?> companion = companion();
    KotlinClass shared = companion == null ? null : of(companion);
    return functions.stream().anyMatch(function -> function.jvmName.equals(jvmName))
        || (shared != null && shared.hasFunction(jvmName));
  }
}
