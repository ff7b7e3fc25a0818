package org.tickwood;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.tickwood.builtin.BuiltIns;
import org.tickwood.model.NodeModel;
import org.tickwood.nav2.Nav2Nodes;
import org.tickwood.node.Implementation;
import org.tickwood.plan.ValueTypes;
import org.tickwood.runtime.Setup;

/** Node types with their code, by ID. */
final class Library {
  static final Library BUILT_IN = of(BuiltIns.all());
  static final Library BUNDLED = of(Nav2Nodes.all());

  final Map<String, NodeModel> models = new LinkedHashMap<>();
  final Map<String, Implementation> code = new HashMap<>();

  private static Library of(Map<String, Implementation> all) {
    Library library = new Library();
    ValueTypes types = new ValueTypes();
    all.forEach(
        (id, implementation) ->
            library.add(
                Setup.declare(id, implementation, types, Map.of()).model(), implementation));
    return library;
  }

  void add(NodeModel model, Implementation implementation) {
    models.put(model.id(), model);
    code.put(model.id(), implementation);
  }
}
