/** Makes node types of annotated methods and classes. */
@NullMarked
package org.tickwood.scan;

import org.jspecify.annotations.NullMarked;
