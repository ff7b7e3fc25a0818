/** The tutorial's robot, which runs {@code examples/patrol.xml}. */
@NullMarked
package org.tickwood.examples.patrol;

import org.jspecify.annotations.NullMarked;
