package org.tickwood.purity.bytecode;

import org.tickwood.purity.Verdict;

/**
 * A verdict, and which {@link Arrival}s could change it.
 *
 * @param awaitsAgent whether the condition must be verified again for the real agent
 * @param awaitsInputs the same for each new class of an input
 */
public record Examination(Verdict verdict, boolean awaitsAgent, boolean awaitsInputs) {}
