package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.tickwood.node.Condition;

/** Compiles a user's class {@code acme.Checks} for the running Java version. */
final class Javac {
  private Javac() {}

  static void compile(Path folder, String source, String... more) throws Exception {
    Path api = Path.of(Condition.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path file = Files.createDirectories(folder.resolve("acme")).resolve("Checks.java");
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", api.toString()));
    arguments.addAll(List.of(more));
    arguments.addAll(List.of("-d", folder.toString(), Files.writeString(file, source).toString()));

    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
  }

  static URLClassLoader loader(Path folder) throws IOException {
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, Javac.class.getClassLoader());
  }

  /** What {@code acme.Checks.all()} returns. */
  static List<Condition> conditions(ClassLoader loader) throws Exception {
    List<?> all = (List<?>) loader.loadClass("acme.Checks").getMethod("all").invoke(null);
    return all.stream().map(Condition.class::cast).toList();
  }
}
