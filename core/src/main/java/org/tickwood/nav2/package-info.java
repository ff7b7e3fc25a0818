/**
 * Nav2's controls and decorators, and models of its leaves. The rules use only what users' own
 * nodes can. What Nav2 takes from the robot, they read from ports that start with an underscore.
 */
@NullMarked
package org.tickwood.nav2;

import org.jspecify.annotations.NullMarked;
