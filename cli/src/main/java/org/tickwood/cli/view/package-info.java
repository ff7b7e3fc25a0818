/** The {@code view} command, and the options by which {@code run} shows and records a tree. */
@NullMarked
package org.tickwood.cli.view;

import org.jspecify.annotations.NullMarked;
