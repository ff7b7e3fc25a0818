package org.tickwood.plan.internal;

import java.util.List;
import org.tickwood.plan.PlanNode;

/**
 * What must happen before one action starts. Both lists name subtrees by their top nodes.
 *
 * <p>The engine neither copies nor changes the lists, and reads them by index. So actions may share
 * one, or have a {@code subList} of one, and a wide tree need not take quadratic space.
 *
 * @param haltsFirst the subtrees to halt, in this order, if they are running. None contains the
 *     action. For the reaction to a safety condition, long or not, they hold the doomed work
 * @param waitsFor the subtrees whose stopping actions this action waits for. They may contain the
 *     action itself, which then waits for its own stop. The engine passes over the actions that
 *     {@link PlanNode#hasClaimsApartFrom have claims apart from} this one's. An action whose code
 *     cannot give RUNNING never waits
 */
public record HandOver(List<PlanNode> haltsFirst, List<PlanNode> waitsFor) {
  /** The action just starts. */
  public static final HandOver NONE = new HandOver(List.of(), List.of());
}
