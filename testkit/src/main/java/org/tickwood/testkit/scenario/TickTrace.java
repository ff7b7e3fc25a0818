package org.tickwood.testkit.scenario;

import java.util.List;
import java.util.Map;
import org.tickwood.model.Status;

/**
 * What happened in one tick.
 *
 * @param calls each call of a leaf, as {@code name STATUS port=value} or {@code name HALTED}
 * @param blackboard the root entries afterwards: numbers, booleans, and anything else as its text
 */
public record TickTrace(Status status, List<String> calls, Map<String, Object> blackboard) {}
