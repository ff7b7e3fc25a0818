/** {@code tickwood explain}: what the analysis knows about a tree, one section for each topic. */
@NullMarked
package org.tickwood.cli.explain;

import org.jspecify.annotations.NullMarked;
