/**
 * Work on text that all parts share: near names, numbers, edits, findings as text, and files that
 * are replaced whole.
 */
@NullMarked
package org.tickwood.text;

import org.jspecify.annotations.NullMarked;
