package org.tickwood.cpp.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.treesitter.TSInputEncoding;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;
import org.treesitter.TreeSitterCpp;

/** Parses files with tree-sitter. Their syntax can be read until this is closed. */
public final class Parser implements AutoCloseable {
  private static final long MOST_SECONDS = 10;
  private static final int CHUNK = 16_384;

  private final TSLanguage language = new TreeSitterCpp();
  private final TSParser parser = new TSParser();
  private final List<TSTree> trees = new ArrayList<>();
  private final Map<Integer, String> kinds = new HashMap<>();
  private final Map<Integer, String> fields = new HashMap<>(Map.of(0, ""));

  public Parser() {
    parser.setLanguage(language);
  }

  /**
   * Expands a file's macros and parses the result.
   *
   * @param included the macros of the files that it includes
   * @param faults takes the place and the cause of what had to be left out
   * @throws Unreadable if the parser takes too long
   */
  public Syntax parse(
      Source source,
      Directives file,
      Map<String, Macro> included,
      BiConsumer<Span, String> faults) {
    Expansion expansion = new Expansion(file, included);
    Damage damage = new Damage(expansion.code());
    ExpandedText text = new ExpandedText(source, damage.code);
    if (expansion.runaway != null) {
      faults.accept(
          text.spanAt(expansion.runaway.offset()),
          "the macro " + expansion.runaway.text() + " expands too far, so its use is not read");
    }
    if (damage.first != null) {
      faults.accept(
          text.spanAt(damage.first.offset()), "this block does not parse, so it is not read");
    }
    byte[] bytes = text.ascii();
    long deadline = System.nanoTime() + MOST_SECONDS * 1_000_000_000;
    TSTree tree =
        parser.parseWithOptions(
            new byte[CHUNK],
            null,
            (buffer, offset, point) -> {
              int length = Math.max(0, Math.min(CHUNK, bytes.length - offset));
              System.arraycopy(bytes, Math.min(offset, bytes.length), buffer, 0, length);
              return length;
            },
            TSInputEncoding.TSInputEncodingUTF8,
            state -> System.nanoTime() - deadline > 0);
    if (tree == null) {
      parser.reset();
      throw new Unreadable("parsing it takes more than " + MOST_SECONDS + " seconds");
    }
    trees.add(tree);
    return new Syntax(this, text, tree.getRootNode(), "");
  }

  /** Empty for punctuation and keywords. Each call into the library is slow, so names are kept. */
  String kindOf(TSNode node) {
    return kinds.computeIfAbsent(node.getSymbol(), symbol -> node.isNamed() ? node.getType() : "");
  }

  String fieldAt(TSTreeCursor cursor) {
    return fields.computeIfAbsent(cursor.currentFieldId(), id -> cursor.currentFieldName());
  }

  @Override
  public void close() {
    trees.forEach(TSTree::close);
    parser.close();
  }
}
