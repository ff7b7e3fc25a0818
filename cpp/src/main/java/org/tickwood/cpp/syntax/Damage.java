package org.tickwood.cpp.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Empties each block whose brackets do not match or that holds what is no C++. The parser would
 * otherwise take the declarations after such a block for part of it.
 */
final class Damage {
  /** The word that stands where code was left out. */
  static final String MARK = "__unread__";

  private static final class Block {
    final int start;
    int open;
    boolean isBroken;

    Block(int start) {
      this.start = start;
    }
  }

  final List<Token> code = new ArrayList<>();

  /** Where the first fault is. */
  @Nullable Token first;

  Damage(List<Token> tokens) {
    Deque<Block> blocks = new ArrayDeque<>();
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      Block block = blocks.peek();
      if (isExportMacro(tokens, at)) {
        continue;
      }
      if (token.is("{")) {
        blocks.push(new Block(code.size()));
      } else if (block != null && token.is("}")) {
        blocks.pop();
        if ((block.isBroken || block.open != 0) && isBody(block)) {
          first = first == null ? code.get(block.start) : first;
          code.subList(block.start + 1, code.size()).clear();
          code.addAll(List.of(token.saying(MARK), token.saying(";")));
        }
      } else if (block != null) {
        block.open += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        block.isBroken |= token.is(Lexer.BROKEN);
      }
      code.add(token);
    }
  }

  /** A namespace or a class is not given up for one bad line. */
  private boolean isBody(Block block) {
    String before = block.start == 0 ? "" : code.get(block.start - 1).text();
    return before.matches("\\)|const|override|noexcept|else|try|do");
  }

  /** As in {@code class MY_EXPORT Dock : Base}, where the build defines the macro. */
  private static boolean isExportMacro(List<Token> tokens, int at) {
    return at > 0
        && at + 2 < tokens.size()
        && (tokens.get(at - 1).is("class") || tokens.get(at - 1).is("struct"))
        && tokens.get(at + 1).isWord()
        && !tokens.get(at + 1).is("final")
        && tokens.get(at).text().matches("[A-Z][A-Z0-9_]+")
        && tokens.get(at + 2).text().matches("[:{]|final");
  }
}
