/**
 * Decides statements about all runs of a plan, by running its rules over every answer that leaves,
 * timers and the host can give. It knows plans and rules, and no node.
 *
 * <p>A search starts coarse. Only the nodes that a question names, and those above them, follow
 * their rules. Every other subtree is a stub that gives whatever its {@link
 * org.tickwood.prove.Answers} allow, timers fall due at will, and keys hold anything. All of that
 * only adds runs, so finding none is a proof. A run that is found counts once each stub's subtree
 * has been shown able to play its part. Otherwise the search is repeated with more detail where it
 * guessed. {@link org.tickwood.prove.Refinement} is that loop.
 */
@NullMarked
package org.tickwood.prove;

import org.jspecify.annotations.NullMarked;
