/**
 * What wraps a node when the plan asks for it: pre- and post-conditions, kept results, marks and
 * snapshots.
 */
@NullMarked
package org.tickwood.engine.aspect;

import org.jspecify.annotations.NullMarked;
