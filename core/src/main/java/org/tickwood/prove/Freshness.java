package org.tickwood.prove;

/** What a node finds in an entry when it reads it. */
public enum Freshness {
  /** No node has written it yet. */
  UNWRITTEN,
  FRESH,
  /** The leaf that was to write it has failed, so it holds an older value or none. */
  LEFT_BY_FAILURE,
  /** It is a subtree's own, and was last written in an earlier run of that subtree. */
  LEFT_BY_EARLIER_RUN
}
