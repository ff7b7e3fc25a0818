package org.tickwood.check;

import java.util.function.Consumer;
import org.tickwood.plan.Plan;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;

/** One rule, or a few that share their analysis. */
interface Check {
  void run(Plan plan, Mode mode, Consumer<Finding> report);
}
