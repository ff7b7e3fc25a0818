package org.tickwood;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;

/**
 * Makes a method that returns {@code boolean} a condition, for {@link Nodes#scan}. Its parameters
 * are its input ports, except for a {@code View} and those marked {@link Agent} or {@link Service}.
 * A port is optional if its parameter is nullable or has a default.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface AsCondition {
  /** The node's ID. By default it is the method's name with a capital first letter. */
  String value() default "";

  Kind kind() default Kind.UNSPECIFIED;

  /**
   * Promises about the condition's behavior. For example, {@link Habit#SAFE_ON_SUCCESS} tells the
   * checker that SUCCESS means safe and FAILURE means danger.
   */
  Habit[] habits() default {};

  /** Adds the port {@code cache_ms}, and keeps the result for that long. */
  boolean cached() default false;

  /** A reason why this condition may have side effects. */
  String allowEffects() default "";
}
