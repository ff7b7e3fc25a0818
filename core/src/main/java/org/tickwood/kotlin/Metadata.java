package org.tickwood.kotlin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.annotation.Annotation;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The {@code kotlin.Metadata} annotation of one class: a message, and the strings that it refers to
 * by number. The fields are those of the compiler's metadata.proto and jvm_metadata.proto.
 */
final class Metadata {
  static final int CLASS = 1;
  static final int FILE = 2;

  /** A class that joins several files. It holds only the names of their classes. */
  static final int FACADE = 4;

  static final int PART_OF_FACADE = 5;

  private static final int RECORD = 1;
  private static final int RECORD_RANGE = 1;
  private static final int RECORD_PREDEFINED = 2;
  private static final int TYPE_TABLE = 30;
  private static final int TABLE_TYPE = 1;
  private static final int TYPE_NULLABLE = 3;
  private static final int TYPE_CLASS = 6;

  /** What the JVM has for the classes that the compiler names by a fixed number. */
  private static final Class<?>[] PREDEFINED = {
    Object.class,
    Void.class,
    void.class,
    Throwable.class,
    Number.class,
    byte.class,
    double.class,
    float.class,
    int.class,
    long.class,
    short.class,
    boolean.class,
    char.class,
    CharSequence.class,
    String.class,
    Comparable.class,
    Enum.class,
    Object[].class,
    byte[].class,
    double[].class,
    float[].class,
    int[].class,
    long[].class,
    short[].class,
    boolean[].class,
    char[].class,
    Cloneable.class,
    Annotation.class,
    Iterable.class,
    Iterable.class,
    Collection.class,
    Collection.class,
    List.class,
    List.class,
    Set.class,
    Set.class,
    Map.class,
    Map.class,
    Map.Entry.class,
    Map.Entry.class,
    Iterator.class,
    Iterator.class,
    ListIterator.class,
    ListIterator.class
  };

  final int kind;
  final Message root;
  private final Class<?> owner;
  private final String[] data;
  private final String[] strings;

  /** How each string is to be read. */
  private final List<Message> records = new ArrayList<>();

  private Metadata(Class<?> owner, Annotation annotation) {
    this.owner = owner;
    kind = (Integer) Reflect.get(annotation, annotation.annotationType(), "k");
    data = (String[]) Reflect.get(annotation, annotation.annotationType(), "d1");
    strings = (String[]) Reflect.get(annotation, annotation.annotationType(), "d2");
    // After this mark each character is a byte. Shrinkers may leave the annotation empty.
    String text = String.join("", data);
    if (text.startsWith("\0")) {
      ByteBuffer bytes = ByteBuffer.wrap(text.substring(1).getBytes(ISO_8859_1));
      for (Message record : Message.delimited(bytes).messages(RECORD)) {
        records.addAll(Collections.nCopies(record.number(RECORD_RANGE, 1), record));
      }
      root = new Message(bytes);
    } else {
      root = Message.EMPTY;
    }
  }

  /** Null for a class that was not written in Kotlin. */
  static @Nullable Metadata of(Class<?> type) {
    if (type.getClassLoader() != null) {
      for (Annotation annotation : type.getDeclaredAnnotations()) {
        if (annotation.annotationType().getName().equals("kotlin.Metadata")) {
          return new Metadata(type, annotation);
        }
      }
    }
    return null;
  }

  String string(int number) {
    return strings[number];
  }

  /** The classes of the files that a facade joins. */
  List<Class<?>> parts() {
    List<Class<?>> parts = new ArrayList<>();
    for (String name : kind == FACADE ? data : new String[0]) {
      Class<?> part = load(name);
      if (part != null) {
        parts.add(part);
      }
    }
    return parts;
  }

  /** A type that a message holds either in place, or as a number in the table of types. */
  Message type(Message holder, int inPlace, int byNumber) {
    return holder.has(byNumber)
        ? root.message(TYPE_TABLE).messages(TABLE_TYPE).get(holder.number(byNumber, 0))
        : holder.message(inPlace);
  }

  static boolean isNullable(Message type) {
    return type.number(TYPE_NULLABLE, 0) != 0;
  }

  /** Null for a type variable, and for a class that the JVM lacks, as it does function types. */
  @Nullable Class<?> classOf(Message type) {
    return type.has(TYPE_CLASS) ? classNamed(type.number(TYPE_CLASS, 0)) : null;
  }

  @Nullable Class<?> classNamed(int number) {
    int predefined =
        number < records.size() ? records.get(number).number(RECORD_PREDEFINED, -1) : -1;
    if (predefined >= 0) {
      return predefined < PREDEFINED.length ? PREDEFINED[predefined] : null;
    }
    String name = strings[number];
    return name.endsWith(";") ? load(name.substring(1, name.length() - 1)) : null;
  }

  private @Nullable Class<?> load(String internalName) {
    try {
      return Class.forName(internalName.replace('/', '.'), false, owner.getClassLoader());
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }
}
