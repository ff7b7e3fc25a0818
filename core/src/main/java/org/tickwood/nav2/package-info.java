/** Nav2's controls and decorators that need no robot. They use only what users' own nodes can. */
@NullMarked
package org.tickwood.nav2;

import org.jspecify.annotations.NullMarked;
