package org.tickwood.profile;

import java.time.Duration;
import org.tickwood.plan.PlanNode;

/**
 * What one use of a condition has done so far.
 *
 * @param evaluations also those off the tick thread
 * @param skips how often it was answered for without being evaluated
 * @param time of all its evaluations; an aggregate's includes its members'
 * @param changes how often an evaluation gave another answer than the one before
 * @param advice what was seen, and what must be true for the technique to be safe
 */
public record ConditionProfile(
    PlanNode condition,
    long evaluations,
    long skips,
    Duration time,
    long changes,
    Technique technique,
    String advice) {}
