/** What {@code tickwood init} finds out about a project, and writes into its first settings. */
@NullMarked
package org.tickwood.workspace.setup;

import org.jspecify.annotations.NullMarked;
