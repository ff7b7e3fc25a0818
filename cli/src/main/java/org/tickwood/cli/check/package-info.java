/** {@code tickwood check} and {@code tickwood migrate}: whole workspaces in, reports out. */
@NullMarked
package org.tickwood.cli.check;

import org.jspecify.annotations.NullMarked;
