/** Long actions that are written as methods. */
@NullMarked
package org.tickwood.examples.actions;

import org.jspecify.annotations.NullMarked;
