package org.tickwood.tree;

import org.tickwood.source.Span;

/**
 * One {@code <BehaviorTree>}.
 *
 * @param span its start tag
 */
public record Tree(String id, TreeNode root, Span span) {}
