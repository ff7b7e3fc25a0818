package org.tickwood.cpp;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.eval.Value;
import org.tickwood.cpp.eval.Write;
import org.tickwood.cpp.symbols.Declarator;
import org.tickwood.cpp.syntax.Syntax;
import org.tickwood.workspace.cpp.Effect;

/**
 * Decides which writes to members and static variables are effects. Copying an input, setting up on
 * first use and keeping count for a log are part of asking, and so are none.
 */
final class StateChanges {
  private static final Pattern CONNECTING =
      Pattern.compile("create_(subscri|client|publisher|callback|generic|wall)|\\bsubscribe\\b");
  private static final Pattern SET_UP_FLAG =
      Pattern.compile("(?i).*(init|configured|set_?up|subscribed).*");
  private static final Pattern SET_UP_OR_LOG =
      Pattern.compile(
          "(?i)(\\w+::)*(init(?!iate)|set_?up|configure|(read|load|get)_?param|log(?!ic|in)|print|debug)\\w*");

  private record Change(String state, Effect effect) {}

  private final List<Change> changes = new ArrayList<>();
  private final Set<String> read = new HashSet<>();
  private final Set<String> logged = new HashSet<>();

  /** The variables that this tick has filled from an input, and that so hold nothing older. */
  private final Set<String> inputCopies = new HashSet<>();

  void read(String state, boolean isForLog) {
    (isForLog ? logged : read).add(state);
  }

  /** A call has stored an input in the variable. */
  void filled(String state) {
    if (!read.contains(state)) {
      inputCopies.add(state);
    }
  }

  void add(Write write) {
    String state = write.state();
    boolean isFresh = write.value() != null && !read.contains(state) && !isShared(state);
    boolean isPointer =
        write.value() instanceof Value.Instance object
            && object.isPointer()
            && isShared(object.state());
    boolean isInput = isPointer || write.value() == Value.Plain.INPUT;
    if (isFresh && isInput) {
      inputCopies.add(state);
    } else if (!isPointer && !isSetUp(write) && (isInput || !inputCopies.contains(state))) {
      boolean isOverwritten = isFresh && write.branch() == null;
      String description =
          isShared(state)
              ? "changes the object that it gets from " + state
              : "changes its variable '" + state + "'";
      changes.add(
          new Change(
              state,
              new Effect(Effect.What.STATE, write.where().span(), description, isOverwritten)));
    }
  }

  /**
   * A variable that every tick sets before it reads it carries nothing over, so its effects are
   * mild.
   */
  List<Effect> effects() {
    Set<String> scratch = new HashSet<>();
    List<Effect> effects = new ArrayList<>();
    for (Change change : changes) {
      Effect effect = change.effect();
      if (effect.isMild()) {
        scratch.add(change.state());
      }
      if (read.contains(change.state()) || !logged.contains(change.state())) {
        effects.add(
            new Effect(
                effect.what(),
                effect.span(),
                effect.description(),
                scratch.contains(change.state())));
      }
    }
    return effects;
  }

  /** An object that a port or a key points to goes by that name, in braces. */
  private static boolean isShared(@Nullable String state) {
    return state != null && state.startsWith("{");
  }

  private static boolean isSetUp(Write write) {
    Syntax helper = write.helper();
    return write.value() == Value.Plain.HANDLE
        || (new Value.Constant("true", false).equals(write.value())
            && SET_UP_FLAG.matcher(write.state()).matches())
        || Stream.of(write.branch(), helper)
            .anyMatch(code -> code != null && CONNECTING.matcher(code.text()).find())
        || (helper != null
            && SET_UP_OR_LOG.matcher(Declarator.of(helper.field("declarator")).name()).matches());
  }
}
