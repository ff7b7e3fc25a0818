/** What a node type declares about itself, as data that can be read without running it. */
@NullMarked
package org.tickwood.model;

import org.jspecify.annotations.NullMarked;
