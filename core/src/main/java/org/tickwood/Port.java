package org.tickwood;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives a parameter's port a default, or a name other than the parameter's. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Port {
  /** The port's name. By default it is the parameter's. */
  String value() default "";

  /** The default, as XML would give it: a literal, {@code {key}} or {@code {=}}. At most one. */
  String[] byDefault() default {};
}
