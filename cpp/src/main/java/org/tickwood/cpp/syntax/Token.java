package org.tickwood.cpp.syntax;

/**
 * A word, a literal or one character of punctuation.
 *
 * @param offset where it stands in its file or, if a macro made it, where that macro was used
 * @param isSpaced whether white space or a comment comes before it
 * @param startsLine whether it is the first on its line, continued lines being one
 */
record Token(String text, int offset, boolean isSpaced, boolean startsLine) {
  boolean is(String other) {
    return text.equals(other);
  }

  boolean isWord() {
    return Character.isJavaIdentifierStart(text.charAt(0)) && !text.endsWith("\"");
  }

  Token saying(String other) {
    return new Token(other, offset, true, false);
  }
}
