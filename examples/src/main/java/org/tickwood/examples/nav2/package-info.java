/** A tree in Nav2's style, {@code examples/nav2/navigate.xml}, with leaves in Java. */
@NullMarked
package org.tickwood.examples.nav2;

import org.jspecify.annotations.NullMarked;
