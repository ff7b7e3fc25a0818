package org.tickwood.cli.run;

/** Shows a run. It is called on the thread that ticks. */
interface Display {
  void ticked(Activity activity);

  /** Shows a message among the ticks. Any thread may call it. */
  void say(String line);

  /** The run is over, and what still ran has been halted. */
  void finish(Activity activity);
}
