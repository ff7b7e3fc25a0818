/** The ports through which nodes read entries, literals and scripts. */
@NullMarked
package org.tickwood.engine.port;

import org.jspecify.annotations.NullMarked;
