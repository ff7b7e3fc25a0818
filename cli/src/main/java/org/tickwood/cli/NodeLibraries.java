package org.tickwood.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.tickwood.Agent;
import org.tickwood.NodePlugin;
import org.tickwood.Nodes;
import org.tickwood.kotlin.KotlinClass;
import org.tickwood.plan.Plan;
import org.tickwood.scan.Marks;

/** Registers the nodes of users' jars and class folders. */
final class NodeLibraries {
  private static final String OURS = "org/tickwood/";
  private static final String KOTLIN = "kotlin/Metadata";

  private final Nodes nodes;
  private final ClassLoader loader;
  private final List<Class<?>> annotated;

  private NodeLibraries(Nodes nodes, ClassLoader loader, List<Class<?>> annotated) {
    this.nodes = nodes;
    this.loader = loader;
    this.annotated = annotated;
  }

  static NodeLibraries none() {
    return new NodeLibraries(new Nodes(), Nodes.class.getClassLoader(), List.of());
  }

  /** The paths share one class loader, so one may hold what another needs. */
  static NodeLibraries load(List<Path> paths) throws IOException {
    Nodes nodes = new Nodes().refuseAtLoad();
    List<Path> classPath = new ArrayList<>();
    for (Path path : paths) {
      classPath.addAll(withJarsInside(path));
    }
    List<URL> urls = new ArrayList<>();
    Set<String> names = new TreeSet<>();
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
      names.addAll(classesThatUseUs(entry));
    }
    // Never closed: nodes load classes for as long as they run.
    ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), Nodes.class.getClassLoader());
    List<Class<?>> plugins = new ArrayList<>();
    List<Class<?>> annotated = new ArrayList<>();
    for (String name : names) {
      requireKotlin(name, loader);
      attempt(name, () -> sort(Class.forName(name, false, loader), loader, plugins, annotated));
    }
    if (plugins.isEmpty() && annotated.isEmpty()) {
      throw new WrongCall(
          "found no NodePlugin and no class with annotated nodes in " + paths + " (--nodes)");
    }
    for (Class<?> plugin : plugins) {
      attempt(plugin.getName(), () -> ((NodePlugin) create(plugin)).register(nodes));
    }
    for (Class<?> type : annotated) {
      attempt(type.getName(), () -> scanUnlessRegistered(type, nodes));
    }
    return new NodeLibraries(nodes, loader, annotated);
  }

  Nodes nodes() {
    return nodes;
  }

  /** The types of the {@link Agent} parameters of the nodes that a plan uses. */
  List<Class<?>> agentTypes(Plan plan) {
    if (annotated.isEmpty()) {
      return List.of();
    }
    Set<String> used =
        plan.nodes().stream().map(node -> node.model().id()).collect(Collectors.toSet());
    return annotated.stream()
        .flatMap(type -> new Marks(type).calledBy(used))
        .flatMap(method -> Stream.of(method.getParameters()))
        .filter(parameter -> parameter.isAnnotationPresent(Agent.class))
        .<Class<?>>map(Parameter::getType)
        .distinct()
        .toList();
  }

  Class<?> classNamed(String name) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException | LinkageError missing) {
      throw new WrongCall("--nodes holds no class " + name + "; give its name with its package");
    }
  }

  static Object make(Class<?> type) {
    try {
      return create(type);
    } catch (NoSuchMethodException | InstantiationException missing) {
      throw new WrongCall(type.getName() + " needs a constructor without arguments");
    } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
      Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
      throw new WrongCall(type.getName() + " could not be created: " + cause);
    }
  }

  private static List<Path> withJarsInside(Path path) throws IOException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> inside = Files.list(path)) {
      return Stream.concat(
              Stream.of(path), inside.filter(file -> file.toString().endsWith(".jar")).sorted())
          .toList();
    }
  }

  private static List<String> classesThatUseUs(Path entry) throws IOException {
    if (Files.isDirectory(entry)) {
      return classesBelow(entry.toRealPath());
    }
    try (FileSystem jar = FileSystems.newFileSystem(entry)) {
      return classesBelow(jar.getPath("/"));
    } catch (ZipException | ProviderNotFoundException notAJar) {
      throw new WrongCall(entry + " is neither a jar nor a folder of classes (--nodes)");
    }
  }

  /** Leaves out the many classes of libraries, some of which cannot even be loaded. */
  private static List<String> classesBelow(Path root) throws IOException {
    List<String> names = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(it -> it.toString().endsWith(".class")).toList()) {
        byte[] bytes = Files.readAllBytes(file);
        String path = root.relativize(file).toString();
        if (!path.contains("-") && new String(bytes, ISO_8859_1).contains(OURS)) {
          String bare = path.substring(0, path.length() - ".class".length());
          names.add(bare.replace(root.getFileSystem().getSeparator(), "."));
        }
      }
    }
    return names;
  }

  /** Without its runtime a class loses what Kotlin has noted in it, and fails only when it runs. */
  private static void requireKotlin(String className, ClassLoader loader) throws IOException {
    if (loader.getResource(KOTLIN + ".class") == null) {
      try (InputStream file = loader.getResourceAsStream(className.replace('.', '/') + ".class")) {
        if (file != null && new String(file.readAllBytes(), ISO_8859_1).contains(KOTLIN + ";")) {
          throw new WrongCall(
              className + " is written in Kotlin, so give kotlin-stdlib's jar to --nodes too");
        }
      }
    }
  }

  private static void sort(
      Class<?> type, ClassLoader users, List<Class<?>> plugins, List<Class<?>> annotated) {
    boolean canBeMade =
        !Modifier.isAbstract(type.getModifiers())
            && !type.isSynthetic()
            && !type.isAnonymousClass()
            && !type.isLocalClass();
    if (!canBeMade || !users.equals(type.getClassLoader())) {
      return;
    }
    if (NodePlugin.class.isAssignableFrom(type)) {
      plugins.add(type);
    }
    if (!new Marks(type).isEmpty()) {
      annotated.add(type);
    }
  }

  /** A plugin may have scanned the class already, with the arguments that it needs. */
  private static void scanUnlessRegistered(Class<?> type, Nodes nodes)
      throws ReflectiveOperationException {
    if (!nodes.hasScanned(type)) {
      nodes.scan(new Marks(type).needObject() ? create(type) : type);
    }
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Object only = KotlinClass.objectOf(type);
    if (only != null) {
      return only;
    }
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private interface Step {
    void run() throws ReflectiveOperationException;
  }

  private static void attempt(String className, Step step) {
    try {
      step.run();
    } catch (NoSuchMethodException missing) {
      throw new WrongCall(
          className + " needs a constructor without arguments, or a NodePlugin that scans it");
    } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
      throw new WrongCall(className + " could not be created: " + thrown.getCause());
    } catch (NoClassDefFoundError missing) {
      throw new WrongCall(
          "%s cannot find the class %s; give each jar and the top of each class folder to --nodes"
              .formatted(className, missing.getMessage()));
    } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
      throw new WrongCall(className + " could not be registered: " + failure);
    }
  }
}
