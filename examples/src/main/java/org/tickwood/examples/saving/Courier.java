package org.tickwood.examples.saving;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.Saver;

/** What a game does to save a character, and a robot to change its tree. */
final class Courier {
  record Address(String street, int house) {}

  /** A class of the game's own, which is no record. */
  static final class Parcel {
    final double kilos;

    Parcel(double kilos) {
      this.kilos = kilos;
    }
  }

  final Loader loader = new Loader(new Nodes().longAction("Walk", Walk::new));

  Instance saveAndRestore(Instance instance, Path file) throws IOException {
    Program program = instance.program();
    Saver saver = new Saver().register(Address.class);
    saver.save(instance, file);

    Instance later = program.newInstance();
    saver.restore(later, file);
    return later;
  }

  static Saver withParcels(Saver saver) {
    return saver.codec(
        Parcel.class,
        "Parcel",
        (parcel, out) -> out.put("kilos", parcel.kilos),
        in -> new Parcel(in.getDouble("kilos")));
  }

  void reload(Instance instance, Path tree) throws IOException {
    instance.reload(loader.load(tree));
  }

  CompletableFuture<Void> reload(Instance instance, Runner runner, Path tree) throws IOException {
    Program edited = loader.load(tree);
    return runner.betweenTicks(() -> instance.reload(edited));
  }
}
