package org.tickwood.workspace.cpp;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.source.Span;

/**
 * One registration of a node type in C++.
 *
 * @param model what trees are checked against. Its span is the registration. Its types have their
 *     aliases resolved, and its hidden keys leave out the handles that the host stores
 * @param className null if a function was registered
 * @param isLong whether it can give RUNNING
 * @param ports with their types as written
 * @param hasAllPorts false if part of the list could not be read
 * @param reads every key that it reads without a port
 * @param writes every key that it writes without a port
 * @param effects empty unless it is a condition
 * @param declared what the comment on its class says
 */
public record CppNode(
    NodeModel model,
    @Nullable String className,
    boolean isLong,
    List<PortModel> ports,
    boolean hasAllPorts,
    List<String> reads,
    List<String> writes,
    List<Effect> effects,
    List<Declared> declared) {

  public String id() {
    return model.id();
  }

  public Span span() {
    return model.span();
  }
}
