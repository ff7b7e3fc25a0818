package org.tickwood.version;

import java.util.List;
import java.util.stream.Stream;

/**
 * The ways in which older versions of BehaviorTree.CPP differ from the newest. Each lists the
 * version that first has it and the version that first does not, in turn.
 */
public enum Quirk {
  /** An output port writes to the key that it names, even without braces. */
  BARE_OUTPUTS("3.8.0", "4.4.2"),
  /** A dollar sign may stand before a key's braces. */
  DOLLAR_KEYS("3.8.0", "4.3.4"),
  /** The braces in SetBlackboard's {@code output_key="{k}"} change nothing. */
  BRACED_OUTPUT_KEY("3.8.0", "3.8.7", "4.0.0", "4.4.2"),
  /** On a port, {@code {=}} is a key whose name is an equals sign. */
  NO_SAME_NAME_KEY("3.8.0", "4.5.2"),
  /** The same on a SubTree. */
  NO_SAME_NAME_REMAP("3.8.0", "4.6.0"),
  /** {@code @key} does not reach the root blackboard. */
  NO_ROOT_KEYS("3.8.0", "4.6.0"),
  /** Automatic remapping includes the keys that start with an underscore. */
  NO_PRIVATE_KEYS("3.8.0", "4.4.3"),
  /** A literal on a SubTree is stored as text, even if it is a number. */
  TEXT_SUBTREE_LITERALS("3.8.0", "4.9.1"),
  /** A subtree's model entry gives no defaults, and requires no port. */
  NO_SUBTREE_MODELS("3.8.0", "4.4.0"),
  /** A literal that does not fit its port loads, and the port has no value. */
  UNCHECKED_LITERALS("3.8.0", "4.5.2"),
  /** A tree may lack its ID, or have that of a node. */
  UNCHECKED_TREE_IDS("3.8.0", "4.6.2"),
  /** The children of a ReactiveSequence are not checked by their tags. */
  UNCHECKED_REACTIVE_CHILDREN("3.8.0", "4.7.0"),
  /** Names may hold any character, and two subtrees may have the same one. */
  UNCHECKED_NAMES("3.8.0", "4.8.4"),

  /** Sequence and Fallback yield as AsyncSequence and AsyncFallback do now. */
  SEQUENCES_YIELD("4.0.0", "4.2.0"),
  /** A halt returns SequenceWithMemory to its first child. */
  HALT_REWINDS_MEMORY("4.0.2", "4.4.1"),
  /** A ReactiveSequence throws when a second child gives RUNNING. */
  ONE_RUNNING_CHILD_IN_SEQUENCE("4.2.0", "4.6.0"),
  /** The same for a ReactiveFallback. */
  ONE_RUNNING_CHILD_IN_FALLBACK("4.3.8", "4.6.0"),
  /** The child that ran first is remembered for as long as the tree lasts. */
  RUNNING_CHILD_IS_NEVER_FORGOTTEN("4.2.0", "4.3.8"),
  /** WhileDoElse cannot do without its third child. */
  WHILE_NEEDS_ELSE("3.8.0", "4.3.5"),
  /** Switch compares text, and no numbers or constants. */
  SWITCH_COMPARES_TEXT("3.8.0", "4.5.1"),
  /** Switch compares the numbers that two texts start with, first as integers. */
  SWITCH_COMPARES_PREFIXES("4.5.1", "4.10.0"),
  /** Repeat and RetryUntilSuccessful start their next round in the same tick. */
  ROUNDS_NEVER_YIELD("3.8.0", "4.0.0"),
  /** With a count of 0 they give SKIPPED. */
  NO_ROUNDS_IS_SKIPPED("4.1.0", "4.7.0"),
  /** RetryUntilSuccessful does not read its count again after a failure. */
  ATTEMPTS_READ_ONCE_A_TICK("3.8.0", "4.7.0"),
  /** Precondition tests its script in every tick, also while its child runs. */
  PRECONDITION_RETESTS("4.0.0", "4.7.0"),
  /** A loop uses up a literal list for good. */
  LOOP_CONSUMES_LITERAL("4.2.0", "4.7.0"),
  /** A loop's key must hold a queue. */
  LOOP_NEEDS_QUEUE("4.2.0", "4.9.0"),

  /** Scripts have the first grammar, with its own strings, separators and precedence. */
  FIRST_GRAMMAR("4.0.0", "4.9.0"),
  /** A script ends at its first line break outside parentheses. */
  ONE_LINE_SCRIPTS("4.0.0", "4.3.8"),
  /** Scripts have no {@code ..}. */
  NO_JOIN("4.0.0", "4.6.0"),
  /** A comparison needs parentheses round any other operator beside it. */
  COMPARISONS_STAND_ALONE("4.6.0", "4.7.0"),
  /** {@code a - b + c} is {@code a - (b + c)}, and likewise for products. */
  ARITHMETIC_GROUPS_RIGHT("4.7.0", "4.9.0"),

  /** A bug: {@code _post} also runs after RUNNING and SKIPPED. */
  POST_RUNS_ALWAYS("4.0.0", "4.5.2"),
  /** A bug: a script cannot be relied on to compare text with a number. */
  MIXED_COMPARISONS_FAIL("4.0.0", "4.5.2"),
  /** A bug: halting SkipUnlessUpdated or WaitValueUpdate leaves the child running. */
  UPDATE_GATES_DO_NOT_HALT("4.6.0", "4.9.0"),
  /** SetBlackboard keeps text in an entry without a type, which later versions lose. */
  UNTYPED_TEXT_IS_KEPT("3.8.0", "4.7.0");

  @SuppressWarnings("ImmutableEnumChecker") // The list and its versions never change.
  private final List<BtcppVersion> turns;

  Quirk(String... turns) {
    this.turns = Stream.of(turns).map(BtcppVersion::of).toList();
  }

  boolean isIn(BtcppVersion version) {
    int passed = 0;
    while (passed < turns.size() && !version.isBefore(turns.get(passed))) {
      passed++;
    }
    return passed % 2 == 1;
  }

  /** The version from which on no release has it. */
  public BtcppVersion endedIn() {
    return turns.get(turns.size() - 1);
  }
}
