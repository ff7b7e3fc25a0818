/** The JSON of settings and baselines. */
@NullMarked
package org.tickwood.workspace.json;

import org.jspecify.annotations.NullMarked;
