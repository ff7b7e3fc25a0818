package org.tickwood.engine.ticking;

import java.util.List;
import org.tickwood.engine.blackboard.Slot;

/**
 * What a blocking action or an async condition takes along to another thread. Its code is bound to
 * a layout of its own, which has slots for its keys alone, so a start costs the same in any tree.
 *
 * @param sources the agent's slot for each of the job's first slots
 */
public record JobScope(Layout layout, List<Slot> sources) {
  /** A context for another thread. It sees the job's entries as they are now. */
  public Context copyOf(Context agent) {
    Context copy = new Context(agent, layout);
    for (int i = 0; i < sources.size(); i++) {
      int source = sources.get(i).index();
      if (agent.sort(source) != Context.ABSENT) {
        copy.put(i, agent.type(source), agent.stored(source));
      }
    }
    if (layout.randomCell() != Node.NO_CELL) {
      // The job gets a stream of its own, so that no draw depends on the timing of threads.
      copy.memory[layout.randomCell()] = RandomNumbers.next(agent, agent.machine.randomCell());
    }
    return copy;
  }

  /** The agent's slot for one of the job's. */
  Slot sourceOf(Slot own) {
    return sources.get(own.index());
  }
}
