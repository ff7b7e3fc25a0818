/**
 * Runs a tree against scripted leaves on a virtual clock, and compares what it does with what a
 * scenario file expects. In a test, that is one line:
 *
 * <pre>{@code
 * new ScenarioRunner(nodes).verify(Path.of("src/test/scenarios"));
 * }</pre>
 */
@NullMarked
package org.tickwood.testkit.scenario;

import org.jspecify.annotations.NullMarked;
