/**
 * Scripts compiled into formulas over a blackboard. The meaning of each operator is written here.
 */
@NullMarked
package org.tickwood.engine.formula;

import org.jspecify.annotations.NullMarked;
