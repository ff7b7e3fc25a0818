package org.tickwood.engine.ticking;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.plan.Key;
import org.tickwood.plan.ValueType;
import org.tickwood.wiring.Fault;

/**
 * What other threads have posted for one agent since its last tick. Each key has one reusable
 * letter, so the inbox stays small however long the tick is in coming, and writes make no garbage.
 */
public final class Inbox {
  /** The mail for one key. The lock guards what senders write; the others are the owner's. */
  private static final class Letter {
    /** A reload changes it. */
    volatile Key key;

    @Nullable Object value;

    /** The value, where that is {@link #UNBOXED}. */
    double number;

    /** A signal has been up, and no tick has seen that yet. */
    boolean latched;

    /** The latest write was a signal, and that was up. */
    boolean isUp;

    /** The key has been accepted for signals. */
    boolean isSignal;

    @Nullable Object delivering;
    double deliveringNumber;
    boolean deliveredPulse;
    @Nullable OutputPort output;

    Letter(Key key) {
      this.key = key;
    }
  }

  /** Stands for a letter's number. */
  private static final Object UNBOXED = new Object();

  private volatile Context owner;

  /** By the key's own name, so that {@code x} and {@code @x} have one letter. */
  private final Map<String, Letter> letters = new LinkedHashMap<>();

  private final Set<String> events = new LinkedHashSet<>();
  private final Set<String> invalidated = new LinkedHashSet<>();

  // Each pair is swapped under the lock. Observers are then called outside it, so that a
  // breakpoint cannot block the senders.
  private List<Letter> posted = new ArrayList<>();
  private List<Letter> taken = new ArrayList<>();
  private List<Consumer<Context>> errands = new ArrayList<>();
  private List<Consumer<Context>> takenErrands = new ArrayList<>();

  private long takenInTick;

  Inbox(Context owner) {
    this.owner = owner;
  }

  public void post(String key, Object value) {
    // A value is checked under the lock, so that no reload comes between that and posting it.
    synchronized (this) {
      fill(letterFor(key, value), value);
    }
    wakeForLetter();
  }

  public void postDouble(String key, double value) {
    synchronized (this) {
      Letter letter = letterFor(key);
      ValueType type = letter.key.type();
      if (type.equals(ValueType.DOUBLE) || type.equals(ValueType.ANY)) {
        fill(letter, UNBOXED);
        letter.number = value;
      } else {
        fill(letterFor(key, value), value);
      }
    }
    wakeForLetter();
  }

  /** The owner lowers the flag before it takes the letters, so while it is up this one is seen. */
  private void wakeForLetter() {
    if (!owner.hasMail) {
      wake();
    }
  }

  /** Posts writes and events that one tick sees together. */
  public void post(Map<String, ?> values, Collection<String> raised) {
    Map<Letter, Object> filling = new LinkedHashMap<>();
    raised.forEach(owner.machine::checkEvent);
    synchronized (this) {
      values.forEach((key, value) -> filling.put(letterFor(key, value), value));
      filling.forEach(this::fill);
      events.addAll(raised);
    }
    wake();
  }

  /**
   * A key that has passed once always does, so that no reload loses a signal or ends its sender.
   */
  public synchronized void requireSignal(String key) {
    Letter known = letters.get(letters.containsKey(key) ? key : owner.machine.rootKey(key).name());
    if (known == null || !known.isSignal) {
      owner.machine.requireSignal(key);
      letterFor(key).isSignal = true;
    }
  }

  public void signal(String key, boolean up) {
    synchronized (this) {
      requireSignal(key);
      Letter letter = letterFor(key, up);
      fill(letter, up);
      letter.latched |= up;
      letter.isUp = up;
    }
    wake();
  }

  public void raise(String event) {
    post(Map.of(), List.of(event));
  }

  public void invalidate(String condition) {
    owner.machine.requireCondition(condition);
    synchronized (this) {
      invalidated.add(condition);
    }
    wake();
  }

  /** Has the tick thread take in the result of background work. */
  void land(Consumer<Context> landing) {
    synchronized (this) {
      errands.add(landing);
    }
    wake();
  }

  public void wake() {
    owner.hasMail = true;
    owner.rouse();
  }

  private void fill(Letter letter, Object value) {
    if (letter.value == null) {
      posted.add(letter);
    }
    letter.value = value;
    letter.isUp &= value.equals(true);
  }

  /**
   * A write that no tick has seen yet.
   *
   * @param isLatched whether a signal has been up before it
   */
  public record Pending(String key, Object value, boolean isLatched) {}

  public synchronized List<Pending> pending() {
    return posted.stream().map(it -> new Pending(it.key.name(), valueOf(it), it.latched)).toList();
  }

  private static Object valueOf(Letter letter) {
    return UNBOXED.equals(letter.value) ? letter.number : Objects.requireNonNull(letter.value);
  }

  /**
   * Posts saved mail. Newer mail for the same key stays, and so does a latched signal of either.
   */
  public synchronized void postAgain(Pending mail) {
    Letter letter = letterFor(mail.key(), mail.value());
    if (letter.value == null) {
      fill(letter, mail.value());
    }
    letter.latched |= mail.isLatched();
    wake();
  }

  /** Posts each signal that is up once more, since a saved blackboard must not lower it. */
  public synchronized void repeatSignals() {
    for (Letter letter : letters.values()) {
      Slot slot = letter.isUp && letter.value == null ? owner.findSlot(letter.key) : null;
      if (slot != null && owner.number(slot) == 1) {
        fill(letter, true);
        letter.latched = true;
      }
    }
  }

  /** Serves the agent's next context, and takes in the mail that was restored with that. */
  synchronized void moveTo(Context next, @Nullable Inbox restored) {
    owner = next;
    letters.values().forEach(this::readdress);
    if (restored != null) {
      restored.pending().forEach(this::postAgain);
    }
    next.hasMail = true;
  }

  private void readdress(Letter letter) {
    Key key = owner.machine.rootKey(letter.key.name());
    if (letter.isSignal && key.index() < 0 && letter.key.index() >= 0) {
      Log.warn("After the reload the tree no longer names the signal '" + key + "'", null);
    }
    letter.key = key;
    letter.output = null;
    try {
      if (letter.value != null) {
        letterFor(key.name(), valueOf(letter));
      }
    } catch (IllegalArgumentException mismatch) {
      Log.warn("After the reload " + mismatch.getMessage() + ", so that mail is dropped", null);
      posted.remove(letter);
      letter.value = null;
      letter.latched = false;
    }
  }

  private Letter letterFor(String name) {
    Letter letter = letters.get(name);
    return letter != null ? letter : createLetter(name);
  }

  private Letter createLetter(String name) {
    Key named = owner.machine.keyToWrite(name);
    return letters.computeIfAbsent(named.name(), first -> new Letter(named));
  }

  /** A value of the wrong type is the sender's mistake, so the sender hears of it. */
  private Letter letterFor(String name, Object value) {
    Objects.requireNonNull(value, "an entry cannot hold null");
    Letter letter = letterFor(name);
    Key key = letter.key;
    if (!surelyFits(value, key.type())) {
      try {
        OutputPort.fit(
            ValueType.toStored(value), owner.machine.types().ofValue(value), key.type(), key);
      } catch (Fault mismatch) {
        throw new IllegalArgumentException(mismatch.getMessage(), mismatch);
      }
    }
    return letter;
  }

  private static boolean surelyFits(Object value, ValueType type) {
    if (type.javaType() != value.getClass()) {
      return type.equals(ValueType.ANY);
    }
    return type.form() != ValueType.Form.INTEGER || type.holds(((Number) value).longValue());
  }

  /** Applies everything, on the owner's thread. One bad write does not lose the others. */
  void deliver() {
    owner.hasMail = false;
    takenInTick = owner.ticks;
    take();
    Fault first = null;
    for (int i = 0; i < takenErrands.size(); i++) {
      takenErrands.get(i).accept(owner);
    }
    for (int i = 0; i < taken.size(); i++) {
      Letter letter = taken.get(i);
      try {
        if (UNBOXED.equals(letter.delivering)) {
          outputOf(letter).set(owner, letter.deliveringNumber);
        } else {
          outputOf(letter).set(owner, Objects.requireNonNull(letter.delivering));
        }
      } catch (Fault mismatch) {
        first = first == null ? mismatch : first;
        letter.deliveredPulse = false;
      }
      letter.delivering = null;
    }
    if (first != null) {
      throw new Fault("from the mailbox: " + first.getMessage());
    }
  }

  /** A tick that fails may not have asked for its signals, so the next one gets them too. */
  synchronized void latchAgain() {
    for (Letter letter : takenInTick == owner.ticks ? taken : List.<Letter>of()) {
      if (letter.deliveredPulse) {
        fill(letter, Objects.requireNonNullElse(letter.value, true));
        letter.latched = true;
        owner.hasMail = true;
      }
    }
  }

  private OutputPort outputOf(Letter letter) {
    if (letter.output == null) {
      letter.output = owner.machine.output(owner, letter.key.name());
    }
    return letter.output;
  }

  private synchronized void take() {
    List<Letter> spareLetters = taken;
    taken = posted;
    posted = spareLetters;
    posted.clear();
    List<Consumer<Context>> spareErrands = takenErrands;
    takenErrands = errands;
    errands = spareErrands;
    errands.clear();
    if (!events.isEmpty() || !invalidated.isEmpty()) {
      takeInvalidations();
    }
    for (int i = 0; i < taken.size(); i++) {
      open(taken.get(i));
    }
  }

  /** They follow the landings, so that a result from before them does not stand. */
  private void takeInvalidations() {
    events.forEach(event -> takenErrands.add(context -> context.machine.raise(context, event)));
    invalidated.forEach(
        name -> takenErrands.add(context -> context.machine.forgetResultsOf(context, name)));
    events.clear();
    invalidated.clear();
  }

  /** A latched signal is delivered as up, and whatever followed it waits for the next tick. */
  private void open(Letter letter) {
    Object value = Objects.requireNonNull(letter.value);
    letter.delivering = letter.latched ? true : value;
    letter.deliveringNumber = letter.number;
    letter.deliveredPulse = letter.latched;
    letter.value = null;
    if (letter.latched && !value.equals(true)) {
      fill(letter, value);
      owner.hasMail = true;
    }
    letter.latched = false;
  }
}
