/** Tests of the rules that advise, each on tiny trees with the findings marked in place. */
@NullMarked
package org.tickwood.advice;

import org.jspecify.annotations.NullMarked;
