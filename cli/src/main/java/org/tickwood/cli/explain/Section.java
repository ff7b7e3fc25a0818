package org.tickwood.cli.explain;

import org.tickwood.plan.Plan;
import org.tickwood.source.Mode;

/** One topic of the explanation. */
interface Section {
  /** Starts with {@link Page#heading}. The plan has nodes. */
  void print(Plan plan, Mode mode, Page page);
}
