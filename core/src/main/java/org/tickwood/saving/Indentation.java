package org.tickwood.saving;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/**
 * Gives each member a line of its own down to some depth, and keeps what is deeper on that line.
 */
final class Indentation extends MinimalPrettyPrinter {
  private static final long serialVersionUID = 1;
  private static final String NEW_LINE = "\n        ";

  /** The members of the file and its instances. */
  static final int LINE_FOR_EACH_INSTANCE = 2;

  static final int LINE_FOR_EACH_ENTRY = 4;

  private final int deepest;

  Indentation(int deepest) {
    this.deepest = deepest;
  }

  @Override
  public void beforeObjectEntries(JsonGenerator out) throws IOException {
    breakLine(out, 0);
  }

  @Override
  public void beforeArrayValues(JsonGenerator out) throws IOException {
    breakLine(out, 0);
  }

  @Override
  public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
    out.writeRaw(':');
    space(out);
  }

  @Override
  public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
    out.writeRaw(',');
    if (!breakLine(out, 0)) {
      space(out);
    }
  }

  @Override
  public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
    writeObjectEntrySeparator(out);
  }

  @Override
  public void writeEndObject(JsonGenerator out, int entries) throws IOException {
    end(out, entries, '}');
  }

  @Override
  public void writeEndArray(JsonGenerator out, int values) throws IOException {
    end(out, values, ']');
  }

  private void end(JsonGenerator out, int members, char bracket) throws IOException {
    if (members > 0) {
      breakLine(out, 1);
    }
    out.writeRaw(bracket);
  }

  private void space(JsonGenerator out) throws IOException {
    if (deepest == LINE_FOR_EACH_ENTRY) {
      out.writeRaw(' ');
    }
  }

  private boolean breakLine(JsonGenerator out, int levelsBack) throws IOException {
    int depth = out.getOutputContext().getNestingDepth();
    if (depth <= deepest) {
      out.writeRaw(NEW_LINE, 0, 1 + 2 * (depth - levelsBack));
    }
    return depth <= deepest;
  }
}
