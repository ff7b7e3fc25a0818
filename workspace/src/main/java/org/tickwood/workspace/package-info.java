/**
 * Finds a project's trees, models and settings. {@link org.tickwood.workspace.TreeFile} opens one
 * tree, and {@link org.tickwood.workspace.Workspace} whole folders.
 */
@NullMarked
package org.tickwood.workspace;

import org.jspecify.annotations.NullMarked;
