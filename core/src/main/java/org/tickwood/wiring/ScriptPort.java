package org.tickwood.wiring;

import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** A port that holds a script. */
public interface ScriptPort {
  boolean isGiven();

  /** Does nothing if the port was left out. */
  void run(Tick tick);

  boolean truth(View view);

  Object value(Tick tick);
}
