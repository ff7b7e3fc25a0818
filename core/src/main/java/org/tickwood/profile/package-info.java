/** Counts how often conditions are asked, and suggests what could spare them. */
@NullMarked
package org.tickwood.profile;

import org.jspecify.annotations.NullMarked;
