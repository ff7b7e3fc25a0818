package org.tickwood.registry;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.tickwood.builtin.BuiltIns;
import org.tickwood.engine.binding.NodeSetup;
import org.tickwood.model.NodeModel;
import org.tickwood.nav2.Nav2Nodes;
import org.tickwood.node.Implementation;
import org.tickwood.plan.ValueTypes;

/** Node types with their code, by ID. */
public final class NodeLibrary {
  public static final NodeLibrary BUILT_IN = of(BuiltIns.all());
  public static final NodeLibrary BUNDLED = of(Nav2Nodes.all());

  public final Map<String, NodeModel> models = new LinkedHashMap<>();
  public final Map<String, Implementation> code = new HashMap<>();

  private static NodeLibrary of(Map<String, Implementation> all) {
    NodeLibrary library = new NodeLibrary();
    ValueTypes types = new ValueTypes();
    all.forEach(
        (id, implementation) ->
            library.add(
                NodeSetup.declare(id, implementation, types, Map.of()).model(), implementation));
    return library;
  }

  public void add(NodeModel model, Implementation implementation) {
    models.put(model.id(), model);
    code.put(model.id(), implementation);
  }
}
