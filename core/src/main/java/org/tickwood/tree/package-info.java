/** Trees as they were written, with their places in the file. Nothing here is resolved or run. */
@NullMarked
package org.tickwood.tree;

import org.jspecify.annotations.NullMarked;
