package org.tickwood;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.tickwood.engine.reload.Restore;
import org.tickwood.engine.reload.Succession;
import org.tickwood.engine.ticking.Context;
import org.tickwood.event.TickException;
import org.tickwood.node.SavedFields;
import org.tickwood.saving.Codecs;
import org.tickwood.saving.Refusal;
import org.tickwood.saving.SaveReader;
import org.tickwood.saving.SaveWriter;
import org.tickwood.saving.SavedAgent;
import org.tickwood.text.AtomicFile;

/**
 * Saves instances as JSON, and restores them: their blackboards, which nodes are running, timers,
 * what nodes remember, and the state of their random numbers. Cached results of conditions are not
 * saved. Call it between ticks, on the thread that ticks.
 *
 * <p>Register your classes first, on one thread. After that any thread may use it.
 */
public final class Saver {
  private final Codecs codecs = new Codecs();
  private final Set<String> leftOut = new HashSet<>();

  public Saver() {}

  /** Lets a record, a Kotlin data class or an enum be saved, and those in its components. */
  public Saver register(Class<?> type) {
    codecs.addWithComponents(type);
    return this;
  }

  /**
   * Lets objects of any class, and of its subclasses, be saved.
   *
   * @param name stands for the class in the file, so it must stay when the class is renamed
   */
  public <T> Saver codec(
      Class<T> type,
      String name,
      BiConsumer<? super T, SavedFields> save,
      Function<SavedFields, ? extends T> restore) {
    codecs.add(type, name, save, restore);
    return this;
  }

  /**
   * Does not save this key of the main tree's blackboard, and leaves its value alone when
   * restoring. That is right for a sensor's reading, or a handle to something outside the tree.
   */
  public Saver leaveOut(String key) {
    leftOut.add(key);
    return this;
  }

  /**
   * Replaces or creates a file in one step, so that a failure or a crash leaves the earlier one.
   *
   * @throws SaveException if a value has no codec
   */
  public void save(Instance instance, Path file) throws IOException {
    save(List.of(instance), file);
  }

  /** Saves instances of any programs in one file. */
  public void save(List<Instance> instances, Path file) throws IOException {
    AtomicFile.write(file, out -> save(instances, out));
  }

  /** The same to a stream, which stays open. */
  public void save(List<Instance> instances, OutputStream out) throws IOException {
    instances.forEach(Instance::requireBetweenTicks);
    try {
      new SaveWriter(codecs, leftOut, out).write(agentsOf(instances, Instance::context));
    } catch (Refusal refused) {
      throw new SaveException(refused.getMessage(), refused.getCause());
    }
  }

  /**
   * Halts what the instance is doing, and gives it the saved state. It keeps its agent, clock,
   * observers and mailbox. Timers go on with the time that they had left.
   *
   * @throws SaveException if the file is damaged or from another tree; nothing has then changed
   * @throws TickException if a halt handler throws; the state has still been restored
   */
  public void restore(Instance instance, Path file) throws IOException {
    restore(List.of(instance), file);
  }

  /** Restores all the instances that were saved together, given in the same order, or none. */
  public void restore(List<Instance> instances, Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      restore(instances, in, file.toString());
    }
  }

  /** The same from a stream, which is read to its end and stays open. */
  public void restore(List<Instance> instances, InputStream in) throws IOException {
    restore(instances, in, "the saved state");
  }

  private void restore(List<Instance> instances, InputStream in, String name) throws IOException {
    instances.forEach(Instance::requireBetweenTicks);
    List<SavedAgent> read =
        agentsOf(instances, instance -> instance.newContext(instance.program()));
    try {
      new SaveReader(codecs, in, name).read(read);
    } catch (Refusal refused) {
      throw new SaveException(refused.getMessage(), refused.getCause());
    }
    // All are halted first, which frees the permits that the restored ones hold.
    List<Succession> moves = new ArrayList<>(read.size());
    for (SavedAgent agent : read) {
      Context old = instances.get(moves.size()).context();
      Succession move = new Restore(agent.tree(), old, agent.context(), leftOut);
      move.leave();
      moves.add(move);
    }
    for (int i = 0; i < moves.size(); i++) {
      instances.get(i).enter(moves.get(i), instances.get(i).program());
    }
    moves.forEach(Succession::throwFailure);
  }

  /** Each clock is read once, so that the timers of its agents keep their order. */
  private static List<SavedAgent> agentsOf(
      List<Instance> instances, Function<Instance, Context> context) {
    if (instances.size() > 1 && new HashSet<>(instances).size() < instances.size()) {
      throw new IllegalArgumentException("the list has one instance twice");
    }
    Map<Clock, Long> times = new HashMap<>();
    List<SavedAgent> agents = new ArrayList<>(instances.size());
    for (Instance instance : instances) {
      long now = times.computeIfAbsent(instance.clock(), Clock::nanoTime);
      agents.add(new SavedAgent(instance.program().state(), context.apply(instance), now));
    }
    return agents;
  }
}
