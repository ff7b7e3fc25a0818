/** Checks all the trees of a workspace, says each cause once, and applies the fixes. */
@NullMarked
package org.tickwood.workspace.check;

import org.jspecify.annotations.NullMarked;
