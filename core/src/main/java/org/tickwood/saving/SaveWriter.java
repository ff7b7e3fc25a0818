package org.tickwood.saving;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.state.EntryValues;
import org.tickwood.engine.state.Fields;
import org.tickwood.engine.state.NodeState;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Inbox;
import org.tickwood.engine.ticking.Node;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;

/** Writes one file of saved instances. What is as in a new instance is left out. */
public final class SaveWriter {
  private final Set<String> leftOut;
  private final JsonGenerator json;
  private final ValueWriter out;

  /** The node or key that is being written, for messages. */
  private Object subject = "";

  /** The root keys in {@code leftOut} are not written. */
  public SaveWriter(Codecs codecs, Set<String> leftOut, OutputStream stream) throws IOException {
    this.leftOut = leftOut;
    json = Format.JSON.createGenerator(stream);
    out = new ValueWriter(codecs, json);
  }

  public void write(List<SavedAgent> agents) throws IOException, Refusal {
    json.setPrettyPrinter(
        new Indentation(
            agents.size() == 1
                ? Indentation.LINE_FOR_EACH_ENTRY
                : Indentation.LINE_FOR_EACH_INSTANCE));
    out.startObject();
    out.name(Format.SIGNATURE);
    out.whole(Format.VERSION);
    out.name(Format.COUNT);
    out.whole(agents.size());
    out.name(Format.INSTANCES);
    out.startArray();
    for (int i = 0; i < agents.size(); i++) {
      try {
        instance(agents.get(i), i == 0 || !agents.get(i - 1).tree().equals(agents.get(i).tree()));
      } catch (RuntimeException thrown) {
        String which = agents.size() == 1 ? "" : " of instance " + (i + 1);
        throw Refusal.of("cannot save " + Subjects.describe(subject) + which, thrown);
      }
    }
    out.endArray();
    json.writeStringField(Format.CHECKSUM, out.checksum());
    json.writeEndObject();
    json.writeRaw('\n');
    json.close();
  }

  private void instance(SavedAgent agent, boolean namesTree) throws IOException {
    Context context = agent.context();
    out.startObject();
    if (namesTree) {
      out.name(Format.TREE);
      out.text(Format.treeIdOf(agent));
      out.name(Format.FINGERPRINT);
      out.text(agent.tree().fingerprint());
    }
    out.name(Format.TICK);
    out.whole(context.ticks);
    int random = context.machine.layout().randomCell();
    if (random != Node.NO_CELL) {
      out.name(Format.RANDOM);
      out.text(HexFormat.of().toHexDigits(context.memory[random]));
    }
    blackboards(agent);
    nodes(agent);
    Inbox inbox = context.knownInbox();
    if (inbox != null) {
      mail(inbox.pending().stream().filter(it -> !leftOut.contains(it.key())).toList(), agent);
    }
    out.endObject();
  }

  private void blackboards(SavedAgent agent) throws IOException {
    List<Scope> scopes = agent.tree().plan().scopes();
    out.name(Format.BLACKBOARD);
    out.startObject();
    for (Slot slot : agent.tree().slotsOf(agent.context(), scopes.get(0))) {
      if (isWorthSaving(agent.context(), slot) && !leftOut.contains(slot.key().name())) {
        entry(agent, slot);
      }
    }
    out.endObject();
    boolean hasAny = false;
    for (int i = 1; i < scopes.size(); i++) {
      boolean isOpen = false;
      for (Slot slot : agent.tree().slotsOf(agent.context(), scopes.get(i))) {
        if (isWorthSaving(agent.context(), slot)) {
          hasAny = open(hasAny, Format.SUBTREES);
          PlanNode owner = Objects.requireNonNull(scopes.get(i).owner());
          isOpen = open(isOpen, agent.tree().of(owner).label());
          entry(agent, slot);
        }
      }
      close(isOpen);
    }
    close(hasAny);
  }

  /** An object that the loader gave every instance is there again, and so needs no codec. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean isWorthSaving(Context context, Slot slot) {
    Key key = slot.key();
    return switch (context.sort(slot.index())) {
      case Blackboard.ABSENT -> key.existsAtLoad();
      case Blackboard.EMPTY ->
          !key.existsAtLoad()
              || key.initialValue() != null
              || !key.type().equals(context.type(slot.index()));
      case Blackboard.OBJECT ->
          key.initialValue() instanceof String
              || context.objects[slot.index()] != key.initialValue();
      default -> true;
    };
  }

  private void entry(SavedAgent agent, Slot slot) throws IOException {
    subject = slot.key();
    out.name(slot.key().name());
    out.value(EntryValues.capture(agent.context(), slot.index(), slot.key()), agent.now());
  }

  private void nodes(SavedAgent agent) throws IOException {
    boolean isOpen = false;
    Fields fields = new Fields(agent.now());
    for (NodeState node : agent.tree().stateful()) {
      subject = node;
      node.save(agent.context(), fields);
      if (!fields.values().isEmpty()) {
        isOpen = open(isOpen, Format.NODES);
        out.name(node.label());
        out.value(fields, agent.now());
        fields.values().clear();
      }
    }
    close(isOpen);
  }

  private void mail(List<Inbox.Pending> letters, SavedAgent agent) throws IOException {
    if (letters.isEmpty()) {
      return;
    }
    out.name(Format.MAIL);
    out.startArray();
    for (Inbox.Pending letter : letters) {
      subject = letter;
      out.value(List.of(letter.key(), letter.value(), letter.isLatched()), agent.now());
    }
    out.endArray();
  }

  /** Starts an object at its first member, so that an empty one is left out. */
  private boolean open(boolean isOpen, String name) throws IOException {
    if (!isOpen) {
      out.name(name);
      out.startObject();
    }
    return true;
  }

  private void close(boolean isOpen) throws IOException {
    if (isOpen) {
      out.endObject();
    }
  }
}
