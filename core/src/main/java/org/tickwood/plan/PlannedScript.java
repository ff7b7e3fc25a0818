package org.tickwood.plan;

import java.util.Map;
import org.tickwood.script.Script;
import org.tickwood.source.Span;

/**
 * A script at its place in a tree.
 *
 * @param constants the enum names in force, which win over entries
 */
@SuppressWarnings("exports") // The syntax tree is for the checker and the engine alone.
public record PlannedScript(Script script, Map<String, Long> constants, Span span) {}
