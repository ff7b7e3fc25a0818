/** What verifying conditions costs. */
@NullMarked
package org.tickwood.bench.purity;

import org.jspecify.annotations.NullMarked;
