package org.tickwood.node;

import java.util.List;
import java.util.function.Consumer;

/** What a control or decorator declares: ports, and the state that each agent needs for it. */
public interface RuleSetup extends Ports {
  /** Narrows the number of children that the node takes. */
  void arity(int least, int most);

  Children children();

  /** A number that returns to 0 when the node finishes or is halted. */
  Cell progress();

  /** A count that returns to 0 when the node finishes or is halted. */
  Counter counter();

  /** One flag for each child, cleared when the node finishes or is halted. */
  Flags childFlags();

  /** A number that starts at 0 and outlasts finishes and halts. */
  Cell memory();

  /** As {@link #memory}, but it returns to 0 when the whole tree is halted, running or not. */
  Cell memoryUntilTreeHalts();

  /** A timer that stops when the node finishes or is halted. */
  Timer timer();

  /**
   * A timer that the rule only asks: it causes no tick ahead of a period, and {@link Rule#expired}
   * is not called. It is cleared when the node finishes or is halted.
   */
  Timer deadline();

  /** As {@link #deadline}, but it outlasts finishes and halts. */
  Timer lastingDeadline();

  /** Remembers the value of one of this node's inputs, to compare later ones with. */
  <T> Baseline<T> baseline(Input<T> input);

  /** Picks among the children at random, by weight or by score. */
  ChildPicker childPicker();

  /**
   * A permit of a semaphore, which the instances of all programs of one {@code Nodes} share.
   *
   * @param port declares the port that names the semaphore, which takes no key
   * @param limit a permit is given only while fewer than this many are taken
   */
  Permit permit(String port, IntInput limit);

  /** A port for each child, which a tree must give: {@code score_1}, {@code score_2} and so on. */
  List<DoubleInput> inputDoublePerChild(String name);

  List<DoubleInput> inputDoublePerChild(String name, double byDefault);

  /** Refuses a tree that leaves out this port, which has been declared before. */
  void require(String port);

  /** Has loading and {@code tickwood check} call this for each use of the node. */
  void checkLiterals(Consumer<Literals> check);
}
