package org.tickwood;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method an action, for {@link Nodes#scan}. Its parameters are as for {@link AsCondition},
 * and may also be a {@code Tick} and output ports such as {@code DoubleOutput}. It returns a {@code
 * Status}, a {@code boolean}, nothing, or the value of its {@link #output}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface AsAction {
  /** The node's ID. By default it is the method's name with a capital first letter. */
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
}
