package org.tickwood.tree;

import java.util.Objects;
import java.util.Set;
import org.tickwood.source.Source;
import org.tickwood.source.Span;

/**
 * Gives what is built in Java a place for findings: the file and line of the user's call, with the
 * XML that the call stands for as that line's text.
 */
final class CallSite {
  private static final Set<String> BUILDERS =
      Set.of(CallSite.class.getName(), NodeBuilder.class.getName(), Trees.class.getName());

  private CallSite() {}

  static Span showing(String xml) {
    StackWalker.StackFrame caller =
        StackWalker.getInstance()
            .walk(frames -> frames.filter(f -> !BUILDERS.contains(f.getClassName())).findFirst())
            .orElseThrow();
    String file = Objects.requireNonNullElse(caller.getFileName(), caller.getClassName());
    String text = "\n".repeat(Math.max(0, caller.getLineNumber() - 1)) + xml;
    return new Span(new Source(file, text), text.length() - xml.length(), text.length());
  }
}
