/**
 * The Java code of node types: which code a node has, and what the verifier found in a condition's.
 */
@NullMarked
package org.tickwood.registry;

import org.jspecify.annotations.NullMarked;
