package org.tickwood.ros2.cdr;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** An array or sequence of a received message. */
final class ReceivedList extends AbstractList<Object> implements RandomAccess {
  private static final int MOST_PRINTED = 64;

  private final int size;
  private final IntFunction<Object> elements;

  ReceivedList(int size, IntFunction<Object> elements) {
    this.size = size;
    this.elements = elements;
  }

  @Override
  public Object get(int index) {
    return elements.apply(Objects.checkIndex(index, size));
  }

  @Override
  public int size() {
    return size;
  }

  /** Monitors print each entry on the tick thread, and a map has millions of cells. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "[", "]");
    stream().limit(MOST_PRINTED).forEach(each -> text.add(each.toString()));
    if (size > MOST_PRINTED) {
      text.add("and " + (size - MOST_PRINTED) + " more");
    }
    return text.toString();
  }
}
