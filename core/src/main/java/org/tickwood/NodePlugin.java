package org.tickwood;

/** Registers node types. The command line's {@code --nodes} runs each one that it finds. */
@FunctionalInterface
public interface NodePlugin {
  void register(Nodes nodes);
}
