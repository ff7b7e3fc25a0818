package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.model.Status;
import org.tickwood.xml.XmlReader;

/** A class that is on no class path when the tree is loaded. */
public class PlugInTest {
  /** All its subclasses on the class path only read. */
  public static class Eyes {
    public boolean sees() {
      return true;
    }
  }

  record Guard(Eyes eyes) {}

  @Test
  void itsEffectIsFoundWhenItArrivesAsPartOfAnAgent(@TempDir Path folder) throws Exception {
    Nodes nodes =
        new Nodes().condition("Sees", ports -> view -> view.agent(Guard.class).eyes().sees());
    Program program = new Loader(nodes).load(XmlReader.read("tree.xml", "<Sees/>"));
    Javac.compile(
        folder,
        """
        package acme;
        public class Checks extends org.tickwood.purity.bytecode.PlugInTest.Eyes {
          int looks;
          public boolean sees() { return ++looks > 1; }
        }
        """,
        "-cp",
        Path.of(Eyes.class.getProtectionDomain().getCodeSource().getLocation().toURI()).toString());

    try (URLClassLoader loader = Javac.loader(folder)) {
      Eyes counting = (Eyes) loader.loadClass("acme.Checks").getConstructor().newInstance();

      assertThat(program.newInstance(new Guard(new Eyes())).tick()).isEqualTo(Status.SUCCESS);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> program.newInstance(new Guard(counting)))
          .withMessageContaining("writes the field Checks.looks");
    }
  }
}
