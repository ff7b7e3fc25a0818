/** A mission whose collision check takes milliseconds, and is made only when it has to be. */
@NullMarked
package org.tickwood.examples.evaluation;

import org.jspecify.annotations.NullMarked;
