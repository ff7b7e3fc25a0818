/** The command that writes the node types of C++ sources as a palette. */
@NullMarked
package org.tickwood.cli.models;

import org.jspecify.annotations.NullMarked;
