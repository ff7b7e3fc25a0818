/** The page that shows a tree and its trace, its server, and diagrams for documents. */
@NullMarked
package org.tickwood.monitor.view;

import org.jspecify.annotations.NullMarked;
