/** A decorator of one's own. */
@NullMarked
package org.tickwood.examples.rules;

import org.jspecify.annotations.NullMarked;
