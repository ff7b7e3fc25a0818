package org.tickwood.ros2.generator;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.tickwood.text.AtomicFile;

/** The command that writes Java records for ROS interface files. */
public final class InterfaceGenerator {
  private static final String USAGE =
      """
      Usage: generate OUTPUT_DIRECTORY JAVA_PACKAGE INPUT...
      Writes a Java record for each .msg, .srv and .action file among the inputs, which are
      files or directories, and for each message that those use and Tickwood does not ship.\
      """;

  private InterfaceGenerator() {}

  /** Exits with 1 if an input cannot be used, and with 2 if the call is wrong. */
  public static void main(String[] arguments) {
    int status = run(List.of(arguments), System.out, System.err);
    // A build tool that calls this in its own process must be able to go on.
    if (status != 0) {
      System.exit(status);
    }
  }

  static int run(List<String> arguments, PrintStream out, PrintStream err) {
    if (arguments.contains("--help")) {
      out.println(USAGE);
      return 0;
    }
    if (arguments.size() < 3) {
      err.println(USAGE);
      return 2;
    }
    if (!SourceVersion.isName(arguments.get(1))) {
      err.println("'" + arguments.get(1) + "' is not a Java package name\n" + USAGE);
      return 2;
    }
    try {
      Catalogue catalogue = new Catalogue(arguments.stream().skip(2).map(Path::of).toList());
      write(catalogue, Path.of(arguments.get(0)), arguments.get(1));
      out.println("Types generated in " + arguments.get(0) + ": " + catalogue.definitions().size());
      return 0;
    } catch (InterfaceException e) {
      err.println(e.getMessage());
    } catch (IOException | UncheckedIOException e) {
      err.println("cannot read or write a file: " + e.getMessage());
    }
    return 1;
  }

  private static void write(Catalogue catalogue, Path output, String base) throws IOException {
    for (Definition definition : catalogue.definitions()) {
      TypeName name = definition.name();
      String javaPackage = name.javaPackage(base);
      Path directory = Files.createDirectories(output.resolve(javaPackage.replace('.', '/')));
      update(directory.resolve("package-info.java"), JavaSource.packageInfo(javaPackage, name));
      update(
          directory.resolve(name.javaName() + ".java"),
          JavaSource.of(definition, type -> catalogue.javaPackage(type, base)));
    }
  }

  /** A file that keeps its date is not compiled again. */
  private static void update(Path file, String text) throws IOException {
    if (!Files.exists(file) || !Files.readString(file).equals(text)) {
      AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }
  }
}
