/** The {@code tickwood} command. Files, terminals and output formats end here. */
@NullMarked
package org.tickwood.cli;

import org.jspecify.annotations.NullMarked;
