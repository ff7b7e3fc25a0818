/** Which of a crowd's agents are awake, and when the others are due. An agent is a seat number. */
@NullMarked
package org.tickwood.engine.crowd;

import org.jspecify.annotations.NullMarked;
