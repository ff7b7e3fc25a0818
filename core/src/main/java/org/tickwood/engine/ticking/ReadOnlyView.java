package org.tickwood.engine.ticking;

import org.tickwood.node.View;

/** What conditions are handed. Unlike the context, it cannot be cast to anything that writes. */
public final class ReadOnlyView implements View {
  final Context context;

  ReadOnlyView(Context context) {
    this.context = context;
  }

  @Override
  public long nanoTime() {
    return context.nanoTime();
  }

  @Override
  public <T> T agent(Class<T> type) {
    return context.agent(type);
  }
}
