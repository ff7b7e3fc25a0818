package org.tickwood;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.tickwood.model.Habit;

/**
 * Makes a method or a class an action, for {@link Nodes#scan}.
 *
 * <p>A method's parameters are as for {@link AsCondition}, and may also be a {@code Tick} and
 * output ports such as {@code DoubleOutput}. It returns a {@code Status}, a {@code boolean},
 * nothing, or the value of its {@link #output}. It is a long action, one that spans ticks, if it
 * returns a {@code CompletionStage} of such a result, which a halt cancels, or a {@code
 * LongAction}, or if it has the habit {@link Habit#LONG}.
 *
 * <p>A class is a long action of which each agent has one object for each node. It has a method
 * {@code running}, and may have {@code start}, {@code halted}, {@code waitNanos} and {@code
 * isStopping}. They are called as those of a {@code LongAction} are, and take the parameters that a
 * marked method takes. Its constructor may take {@link Service}s.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface AsAction {
  /**
   * The node's ID. By default it is the class's name, or the method's with a capital first letter.
   */
  String value() default "";

  /** The output port that receives what the method returns. Returning null is FAILURE. */
  String output() default "";

  /** Runs the method on the executor, as a {@code BlockingAction}. */
  boolean blocking() default false;

  /**
   * The resources that the action controls, such as {@code "wheels"}. Two actions that name the
   * same one must not run at once. See {@code Ports.claims}.
   */
  String[] claims() default {};

  /** With {@link Habit#LONG} a method may return RUNNING, and is then called in the next tick. */
  Habit[] habits() default {};
}
