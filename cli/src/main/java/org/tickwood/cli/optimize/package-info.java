/** The commands that find needless evaluations and remove them. */
@NullMarked
package org.tickwood.cli.optimize;

import org.jspecify.annotations.NullMarked;
