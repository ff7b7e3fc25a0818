package org.tickwood.saving;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
import org.tickwood.wiring.Fault;

/** Reads one file of saved instances into new agents, which nothing else has seen yet. */
public final class SaveReader {
  private final String file;
  private final JsonParser json;
  private final ValueReader in;

  /** The name that has been read, and whose value has not; null at the end of its object. */
  private @Nullable String name;

  /** The node or key that is being read, for messages. */
  private @Nullable Object subject;

  private String treeId = "";
  private String fingerprint = "";

  public SaveReader(Codecs codecs, InputStream stream, String file) throws IOException {
    this.file = file;
    json = Format.JSON.createParser(stream);
    in = new ValueReader(codecs, json);
  }

  public void read(List<SavedAgent> agents) throws IOException, Refusal {
    try (json) {
      try {
        header(agents.size());
        in.startArray();
        for (SavedAgent agent : agents) {
          instance(agent);
        }
        in.endArray();
        ending();
      } catch (JsonProcessingException | CharConversionException broken) {
        throw new Refusal(place(json.currentLocation()) + ": " + damage(broken), null);
      } catch (RuntimeException thrown) {
        String what = subject == null ? "" : ": cannot restore " + Subjects.describe(subject);
        throw Refusal.of(place(json.currentTokenLocation()) + what, thrown);
      }
    }
  }

  private String place(JsonLocation at) {
    return file + ":" + Math.max(at.getLineNr(), 1) + ":" + Math.max(at.getColumnNr(), 1);
  }

  private static String damage(IOException broken) {
    String cause =
        broken instanceof JsonProcessingException syntax
            ? syntax.getOriginalMessage().replaceFirst("(?s) \\((start marker|for) .*", "")
            : String.valueOf(broken.getMessage());
    return cause.startsWith("Unexpected end-of-input")
        ? "the file is damaged: it has been cut short"
        : "the file is damaged, or is not JSON: " + cause;
  }

  private void header(int instances) throws IOException {
    try {
      in.startObject();
      name = in.nextName();
      require(Format.SIGNATURE);
    } catch (Fault other) {
      throw new Fault(
          json.hasCurrentToken()
              ? "this is not a file of saved instances, which starts with \"%s\""
                  .formatted(Format.SIGNATURE)
              : "the file is empty");
    }
    long version = in.whole();
    if (version != Format.VERSION) {
      throw new Fault(
          "the file has the format %d, and this release of Tickwood reads the format %d"
              .formatted(version, Format.VERSION));
    }
    name = in.nextName();
    require(Format.COUNT);
    long count = in.whole();
    if (count != instances) {
      throw new Fault(
          "the number of saved instances is %d, but the number to restore is %d"
              .formatted(count, instances));
    }
    name = in.nextName();
    require(Format.INSTANCES);
  }

  /** A file without a checksum is one that somebody has edited on purpose. */
  private void ending() throws IOException {
    String actual = in.checksum();
    name = in.nextName();
    if (Format.CHECKSUM.equals(name)) {
      if (!in.text().equals(actual)) {
        throw new Fault(
            "the file is damaged: its values do not match its checksum. If you have edited it on"
                + " purpose, delete the checksum");
      }
      name = in.nextName();
    }
    requireEnd();
    JsonToken after = json.nextToken();
    if (after != null) {
      throw new Fault("the file is damaged: it goes on after its end");
    }
  }

  private void instance(SavedAgent agent) throws IOException {
    Context context = agent.context();
    in.startObject();
    name = in.nextName();
    if (Format.TREE.equals(name) || fingerprint.isEmpty()) {
      require(Format.TREE);
      treeId = in.text();
      name = in.nextName();
      require(Format.FINGERPRINT);
      fingerprint = in.text();
      name = in.nextName();
    }
    requireSameTree(agent);
    require(Format.TICK);
    context.ticks = in.whole();
    if (context.ticks < 0) {
      throw new Fault("the number of the tick cannot be negative");
    }
    name = in.nextName();
    if (Format.RANDOM.equals(name)) {
      random(context, in.text());
      name = in.nextName();
    }
    require(Format.BLACKBOARD);
    blackboard(agent, agent.tree().plan().scopes().get(0));
    name = in.nextName();
    if (Format.SUBTREES.equals(name)) {
      subtrees(agent);
      name = in.nextName();
    }
    if (Format.NODES.equals(name)) {
      nodes(agent);
      name = in.nextName();
    }
    if (Format.MAIL.equals(name)) {
      mail(agent);
      name = in.nextName();
    }
    requireEnd();
  }

  private void requireSameTree(SavedAgent agent) {
    if (!fingerprint.equals(agent.tree().fingerprint())) {
      String own = Format.treeIdOf(agent);
      throw new Fault(
          treeId.equals(own)
              ? ("it was saved from another version of the tree '%s', with other nodes or"
                      + " attributes. Restore it into an instance of that version, and then move"
                      + " the instance with Instance.reload")
                  .formatted(own)
              : "it was saved from the tree '%s', but the instance runs the tree '%s'"
                  .formatted(treeId, own));
    }
  }

  private static void random(Context context, String digits) {
    if (digits.length() != Long.BYTES * 2 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw new Fault("the random state must have 16 hexadecimal digits");
    }
    int cell = context.machine.layout().randomCell();
    if (cell != Node.NO_CELL) {
      context.memory[cell] = HexFormat.fromHexDigitsToLong(digits);
    }
  }

  private void blackboard(SavedAgent agent, Scope scope) throws IOException {
    Context context = agent.context();
    in.startObject();
    for (String entry = in.nextName(); entry != null; entry = in.nextName()) {
      Key key = scope.resolve(entry);
      subject = key;
      Slot slot = context.slot(key);
      Object saved = in.value(agent.now());
      if (saved == null) {
        context.remove(slot, null);
      } else {
        EntryValues.apply(context, slot.index(), key, saved);
        if (context.sort(slot.index()) != Blackboard.EMPTY) {
          context.touch(slot);
        }
      }
      subject = null;
    }
  }

  private void subtrees(SavedAgent agent) throws IOException {
    in.startObject();
    for (String label = in.nextName(); label != null; label = in.nextName()) {
      PlanNode call = nodeLabelled(agent, label).planned();
      if (!call.written().isSubTree() || call.children().isEmpty()) {
        throw new Fault("the node \"" + label + "\" is no subtree, and so has no blackboard");
      }
      blackboard(agent, call.children().get(0).scope());
    }
  }

  private void nodes(SavedAgent agent) throws IOException {
    Fields fields = new Fields(agent.now());
    in.startObject();
    for (String label = in.nextName(); label != null; label = in.nextName()) {
      NodeState node = nodeLabelled(agent, label);
      subject = node;
      in.startObject();
      for (String field = in.nextName(); field != null; field = in.nextName()) {
        fields.values().put(field, in.value(agent.now()));
      }
      node.restore(agent.context(), fields);
      fields.values().clear();
      subject = null;
    }
  }

  private static NodeState nodeLabelled(SavedAgent agent, String label) {
    NodeState node = agent.tree().labelled(label);
    if (node == null) {
      throw new Fault("the file is damaged: the tree has no node \"" + label + "\"");
    }
    return node;
  }

  private void mail(SavedAgent agent) throws IOException {
    Object letters = in.value(agent.now());
    for (Object each : letters instanceof List<?> all ? all : List.of("")) {
      if (!(each instanceof List<?> letter
          && letter.size() == 3
          && letter.get(0) instanceof String key
          && letter.get(1) != null
          && letter.get(2) instanceof Boolean isLatched)) {
        throw new Fault("each item of the mail must be a key, a value, and true or false");
      }
      agent.context().inbox().postAgain(new Inbox.Pending(key, letter.get(1), isLatched));
    }
  }

  private void require(String wanted) {
    if (!wanted.equals(name)) {
      throw new Fault("the file is damaged: \"" + wanted + "\" is missing here");
    }
  }

  private void requireEnd() {
    if (name != null) {
      throw new Fault("the file is damaged: \"" + name + "\" does not belong here");
    }
  }
}
