package org.tickwood.purity.bytecode;

import org.jspecify.annotations.Nullable;

/** An object that reaches a condition only after it was registered. */
public record Arrival(Role role, @Nullable Object object) {
  /** At registration, when the agent is taken to be of the class that the condition names. */
  public static final Arrival NONE = new Arrival(Role.NONE, null);

  /** What the object is to the condition. */
  public enum Role {
    NONE,
    /** It stands for every agent of its class. */
    AGENT_CLASS,
    /** It is one agent, whose fields tell the classes of its parts. */
    AGENT,
    /** It stands for every input of its class. */
    INPUT
  }
}
