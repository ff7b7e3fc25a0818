/** The file format: its syntax, its versions, and migration between them. */
@NullMarked
package org.tickwood.xml.format;

import org.jspecify.annotations.NullMarked;
