package org.tickwood.prove;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.prove.Assertion.Atom;
import org.tickwood.prove.Assertion.Clause;
import org.tickwood.prove.Assertion.Form;
import org.tickwood.script.Script;
import org.tickwood.script.ScriptSyntaxException;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.text.Nearest;

/** Reads one assertion. Its atoms become names of the same length, and the rest is a script. */
final class AssertionParser {
  private static final int MOST_ATOMS = 60;
  private static final String FORMS =
      "write 'never E', 'always E', 'possible E', 'E only after F' or 'E leads to F', as in: never running(Drive) && failed(IsClear)";
  private static final List<String> EVENTS =
      Stream.of(Assertion.Event.values())
          .map(event -> event.name().toLowerCase(Locale.ROOT))
          .toList();

  private static final Pattern QUOTE_OR_CALL =
      Pattern.compile("'[^']*+'|\"[^\"]*+\"|(?<!\\w)([A-Za-z_]\\w*+)\\s*+\\(");
  private static final Pattern PREFIX = Pattern.compile("\\s*+(never|always|possible)(?![\\w])");
  private static final Pattern INFIX =
      Pattern.compile("(?<!\\w)(?:(only\\s++after)|leads\\s++to)(?!\\w)");
  private static final Pattern BOUND =
      Pattern.compile("(?<!\\w)within(?!\\w)\\s*+(?:(\\d{1,9})\\s++ticks?\\s*+$)?");
  private static final Set<String> KEYWORDS = Set.of("never", "always", "possible", "after", "to");

  private final Span span;
  private final Consumer<Finding> report;
  private final List<Atom> atoms = new ArrayList<>();

  /** The text with placeholders, and the same with its strings blanked too. */
  private final StringBuilder script;

  private final StringBuilder outline;
  private boolean isFaulty;

  AssertionParser(Span span, Consumer<Finding> report) {
    this.span = span;
    this.report = report;
    this.script = new StringBuilder(span.text().replaceAll("\\s", " "));
    this.outline = new StringBuilder(script);
  }

  @Nullable Assertion parse() {
    replaceAtoms();
    Matcher prefix = PREFIX.matcher(outline);
    Matcher infix = INFIX.matcher(outline);
    int end = outline.length();
    if (isFaulty) {
      return null;
    } else if (prefix.lookingAt()) {
      return of(
          Form.valueOf(prefix.group(1).toUpperCase(Locale.ROOT)),
          clause(prefix.end(), end),
          null,
          0);
    } else if (!infix.find()) {
      String first = outline.toString().strip().split("\\W", 2)[0];
      fault(
          0,
          end,
          "this is not an assertion",
          Nearest.to(first, KEYWORDS).map(near -> "did you mean '" + near + "'?").orElse(FORMS));
      return null;
    }
    Clause first = clause(0, infix.start());
    Matcher bound = BOUND.matcher(outline);
    if (infix.group(1) != null || !bound.find(infix.end())) {
      return of(
          infix.group(1) != null ? Form.ONLY_AFTER : Form.EVENTUALLY,
          first,
          clause(infix.end(), end),
          0);
    } else if (bound.group(1) == null) {
      fault(
          bound.start(),
          end,
          "the limit after 'within' must be a whole number of ticks",
          "end it as in: within 3 ticks");
      return null;
    }
    return of(
        Form.WITHIN, first, clause(infix.end(), bound.start()), Integer.parseInt(bound.group(1)));
  }

  private @Nullable Assertion of(
      Form form, @Nullable Clause first, @Nullable Clause second, int ticks) {
    return isFaulty || first == null
        ? null
        : new Assertion(span, form, first, second, ticks, List.copyOf(atoms));
  }

  private void replaceAtoms() {
    String text = span.text();
    Matcher found = QUOTE_OR_CALL.matcher(text);
    for (int from = 0; !isFaulty && found.find(from); ) {
      String word = found.group(1);
      from = found.end();
      if (word == null) {
        outline.replace(found.start(), from, "'".repeat(from - found.start()));
      } else if (!KEYWORDS.contains(word)) {
        from = replaceAtom(text, word, found.start(), from);
      }
    }
  }

  /** Returns where the atom ends. */
  private int replaceAtom(String text, String word, int start, int nodeStart) {
    int close = text.indexOf(')', nodeStart);
    if (!EVENTS.contains(word)) {
      fault(
          start,
          start + word.length(),
          "'" + word + "' is not an event that an assertion can test",
          Nearest.to(word, EVENTS)
              .map(near -> "did you mean '" + near + "'?")
              .orElse("choose from " + String.join(", ", EVENTS)));
    } else if (close < 0) {
      fault(
          nodeStart - 1,
          nodeStart,
          "this bracket is never closed",
          "write it as in: " + word + "(Drive)");
    } else if (atoms.size() == MOST_ATOMS) {
      fault(
          start,
          close + 1,
          "an assertion can refer to nodes at most 60 times",
          "split it into several");
    } else {
      // No key can have a capital and such a tail, short of one that was made to.
      String placeholder =
          ("Q" + atoms.size() + "_".repeat(close - start)).substring(0, close + 1 - start);
      Assertion.Event event = Assertion.Event.valueOf(word.toUpperCase(Locale.ROOT));
      atoms.add(
          new Atom(
              event,
              text.substring(nodeStart, close).strip(),
              within(nodeStart, close),
              placeholder));
      script.replace(start, close + 1, placeholder);
      outline.replace(start, close + 1, placeholder);
    }
    return close + 1;
  }

  private @Nullable Clause clause(int from, int to) {
    String text = script.substring(from, to);
    if (text.isBlank()) {
      fault(from, to, "an expression is missing here", FORMS);
      return null;
    }
    try {
      Script parsed = Script.parse(text);
      if (parsed.statements().size() == 1 && parsed.uses().stream().noneMatch(Script.Use::writes)) {
        return new Clause(parsed.statements().get(0), span.start() + from);
      }
      fault(
          from,
          to,
          "an assertion only reads, so it cannot contain an assignment or ';'",
          "to compare, write ==");
    } catch (ScriptSyntaxException wrong) {
      String message = String.valueOf(wrong.getMessage());
      for (Atom atom : atoms) {
        message =
            message.replace(
                atom.placeholder(),
                atom.event().name().toLowerCase(Locale.ROOT) + "(" + atom.node() + ")");
      }
      fault(
          from + wrong.offset(),
          from + wrong.offset() + 1,
          message,
          "join parts with &&, || and !, as in: running(Drive) && battery < 20");
    }
    return null;
  }

  private void fault(int from, int to, String problem, String suggestion) {
    isFaulty = true;
    report.accept(
        Assertion.FAULTY
            .at(within(from, to), Grade.REFUSED_HARMFUL, problem)
            .suggesting(suggestion));
  }

  private Span within(int from, int to) {
    return new Span(
        span.source(),
        Math.min(span.start() + from, span.end()),
        Math.min(span.start() + to, span.end()));
  }
}
