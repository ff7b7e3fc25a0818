/** The file format of saved instances. */
@NullMarked
package org.tickwood.saving;

import org.jspecify.annotations.NullMarked;
