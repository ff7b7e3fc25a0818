/** The promise about Parallels: its rules, its isolation, and both against a naive model. */
@NullMarked
package org.tickwood.parallel;

import org.jspecify.annotations.NullMarked;
