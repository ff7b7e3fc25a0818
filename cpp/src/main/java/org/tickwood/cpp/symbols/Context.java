package org.tickwood.cpp.symbols;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a name is written, which decides what it means.
 *
 * @param owner the class that the code belongs to
 * @param typeArguments what the parameters of the templates round it stand for
 */
public record Context(
    SourceFile file, String scope, @Nullable Type owner, Map<String, Type> typeArguments) {
  private static final Pattern FIRST_WORD = Pattern.compile("(?<![\\w:])[A-Za-z_]\\w*");

  /** Where a symbol outside any class is written. */
  public static Context of(Symbol symbol) {
    return new Context(symbol.file(), symbol.scope(), null, Map.of());
  }

  /** A type as it is written, but with the templates' arguments filled in. */
  public String spell(String type) {
    return replaceWords(
        Name.tidy(type),
        word -> typeArguments.containsKey(word) ? typeArguments.get(word).spelling() : word);
  }

  private static String replaceWords(String type, UnaryOperator<String> replacement) {
    return FIRST_WORD
        .matcher(type)
        .replaceAll(word -> Matcher.quoteReplacement(replacement.apply(word.group())));
  }

  public Context with(Map<String, Type> more) {
    Map<String, Type> all = new HashMap<>(typeArguments);
    all.putAll(more);
    return new Context(file, scope, owner, all);
  }
}
