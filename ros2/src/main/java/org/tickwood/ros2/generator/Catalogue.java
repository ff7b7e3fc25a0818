package org.tickwood.ros2.generator;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tickwood.ros2.generator.Definition.Field;

/** The definitions that were asked for, and the messages that they need. */
final class Catalogue {
  private static final String SHIPPED = "org.tickwood.ros2";

  private final Map<TypeName, Path> given = new LinkedHashMap<>();
  private final Set<Path> roots = new LinkedHashSet<>();
  private final Map<TypeName, Definition> definitions = new LinkedHashMap<>();
  private final Set<TypeName> beingRead = new HashSet<>();

  Catalogue(List<Path> inputs) throws IOException {
    for (Path input : inputs) {
      for (Path file : filesAt(input)) {
        admit(file);
      }
    }
    given.forEach(this::read);
  }

  Collection<Definition> definitions() {
    return definitions.values();
  }

  /** A type that is not generated is one that this module ships. */
  String javaPackage(TypeName type, String base) {
    return type.javaPackage(definitions.containsKey(type) ? base : SHIPPED);
  }

  private static List<Path> filesAt(Path input) throws IOException {
    if (!Files.exists(input)) {
      throw new InterfaceException(input, "no such file or directory");
    }
    try (Stream<Path> all = Files.walk(input, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> files =
          all.filter(Files::isRegularFile)
              .filter(file -> DefinitionParser.PARTS.containsKey(extension(file)))
              // An installed package also has a .msg file for each half of each service.
              .filter(file -> !file.toString().matches(".*_(Request|Response)\\.msg"))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new InterfaceException(input, "no .msg, .srv or .action file is here");
      }
      return files;
    }
  }

  private static String extension(Path file) {
    return file.getFileName().toString().replaceFirst("^[^.]*\\.?", "");
  }

  private void admit(Path file) throws IOException {
    Path absolute = file.toAbsolutePath().normalize();
    int depth = absolute.getNameCount();
    String kind = extension(file);
    if (depth < 3 || !absolute.getName(depth - 2).toString().equals(kind)) {
      throw new InterfaceException(
          file,
          "the path must end in PACKAGE/%1$s/Name.%1$s, which names the type".formatted(kind));
    }
    TypeName name;
    try {
      String base = absolute.getName(depth - 1).toString().replace("." + kind, "");
      name = new TypeName(absolute.getName(depth - 3).toString(), kind, base);
    } catch (IllegalArgumentException e) {
      throw new InterfaceException(file, String.valueOf(e.getMessage()));
    }
    Path other = given.putIfAbsent(name, file);
    if (other != null && Files.mismatch(other, file) >= 0) {
      throw new InterfaceException(file, name + " is defined otherwise in " + other);
    }
    roots.add(absolute.resolve("../../..").normalize());
  }

  private void read(TypeName name, Path file) {
    if (definitions.containsKey(name)) {
      return;
    }
    Definition definition = DefinitionParser.parse(name, file, text(file));
    beingRead.add(name);
    for (Definition.Part part : definition.parts()) {
      for (Field field : part.fields()) {
        if (field.message() != null) {
          require(field.message(), field.place());
        }
      }
    }
    beingRead.remove(name);
    for (TypeName other : definitions.keySet()) {
      if (other.className("").equals(name.className(""))) {
        throw new InterfaceException(
            file, name + " and " + other + " would both be " + name.javaName() + " in Java");
      }
    }
    definitions.put(name, definition);
  }

  private static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (CharacterCodingException e) {
      throw new InterfaceException(file, "it is not UTF-8");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Looks among the given files, then the shipped types, then the packages beside the given. */
  private void require(TypeName message, String place) {
    if (beingRead.contains(message)) {
      throw new InterfaceException(place, message + " contains itself");
    }
    Path file = given.get(message);
    if (file != null) {
      read(message, file);
    } else if (!isShipped(message)) {
      String missing = "cannot find " + message.file() + "; add it, or its package, to the inputs";
      read(
          message,
          roots.stream()
              .map(root -> root.resolve(message.file()))
              .filter(Files::isRegularFile)
              .findFirst()
              .orElseThrow(() -> new InterfaceException(place, missing)));
    }
  }

  private static boolean isShipped(TypeName message) {
    String file = "/" + message.className(SHIPPED).replace('.', '/') + ".class";
    return Catalogue.class.getResource(file) != null;
  }
}
