/** Conditions that only read, among them three that are usually written with state. */
@NullMarked
package org.tickwood.examples.conditions;

import org.jspecify.annotations.NullMarked;
