/**
 * Tickwood's entry points. Register node types in {@link org.tickwood.Nodes}, load a file with a
 * {@link org.tickwood.Loader}, and tick an {@link org.tickwood.Instance} of the resulting {@link
 * org.tickwood.Program} for each agent, by hand or with a {@link org.tickwood.Runner}.
 */
@NullMarked
package org.tickwood;

import org.jspecify.annotations.NullMarked;
