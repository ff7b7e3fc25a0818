package org.tickwood.saving;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;

/** The names in a saved file, in their order. */
final class Format {
  static final int VERSION = 1;

  static final String SIGNATURE = "tickwood_saved_state";
  static final String COUNT = "count";
  static final String INSTANCES = "instances";
  static final String TREE = "tree";
  static final String FINGERPRINT = "fingerprint";
  static final String TICK = "tick";
  static final String RANDOM = "random";
  static final String BLACKBOARD = "blackboard";
  static final String SUBTREES = "subtrees";
  static final String NODES = "nodes";
  static final String MAIL = "mail";
  static final String CHECKSUM = "checksum";

  /** How deep values may lie within each other. */
  static final int MOST_LEVELS = 200;

  /** Whatever can be written can be read, and a file that a failure cut short stays unfinished. */
  static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .build())
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .build();

  private Format() {}

  static String treeIdOf(SavedAgent agent) {
    return agent.tree().plan().scopes().get(0).tree().id();
  }
}
