/** Decides assertions about tree files, and has the engine replay each run that is found. */
@NullMarked
package org.tickwood.workspace.proof;

import org.jspecify.annotations.NullMarked;
