/** Makes node types of annotated methods. */
@NullMarked
package org.tickwood.scan;

import org.jspecify.annotations.NullMarked;
