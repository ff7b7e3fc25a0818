package example;

import org.tickwood.NodePlugin;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.Output;

/** One action, which greets. */
public final class Greeter implements NodePlugin {
  @Override
  public void register(Nodes nodes) {
    nodes.action(
        "Greet",
        ports -> {
          Input<String> who = ports.input("who", String.class);
          Output<String> words = ports.output("words", String.class);
          return tick -> {
            words.set(tick, "Hello, " + who.get(tick));
            return Status.SUCCESS;
          };
        });
  }
}
