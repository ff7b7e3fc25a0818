/** Tests of when conditions are asked, from the checker to the engine. */
@NullMarked
package org.tickwood.evaluation;

import org.jspecify.annotations.NullMarked;
