package org.tickwood.registry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.tickwood.builtin.BuiltIns;
import org.tickwood.engine.binding.NodeSetup;
import org.tickwood.game.GameNodes;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Role;
import org.tickwood.nav2.Nav2Nodes;
import org.tickwood.node.Implementation;
import org.tickwood.node.Literals;
import org.tickwood.plan.ValueTypes;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Nav2Release;

/** Node types with their code, by ID. */
public final class NodeLibrary {
  public static final NodeLibrary EMPTY = new NodeLibrary();

  private static final Map<BtcppVersion, NodeLibrary> BUILT_IN = new ConcurrentHashMap<>();
  private static final Map<Nav2Release, NodeLibrary> BUNDLED = new ConcurrentHashMap<>();

  public final Map<String, NodeModel> models = new LinkedHashMap<>();
  public final Map<String, Implementation> code = new HashMap<>();
  final Map<String, List<Consumer<Literals>>> literalChecks = new HashMap<>();

  /** Declared on first use. */
  private static final class Game {
    static final NodeLibrary LIBRARY = of(GameNodes.all());
  }

  public static NodeLibrary game() {
    return Game.LIBRARY;
  }

  public static NodeLibrary builtIn(BtcppVersion version) {
    return BUILT_IN.computeIfAbsent(version, first -> of(BuiltIns.all(version)));
  }

  public static NodeLibrary bundled(Nav2Release release) {
    return BUNDLED.computeIfAbsent(release, NodeLibrary::ofNav2);
  }

  private static NodeLibrary ofNav2(Nav2Release release) {
    NodeLibrary library = of(Nav2Nodes.all(release));
    library.models.replaceAll(
        (id, model) -> {
          Set<String> readAtLoad = Nav2Nodes.portsReadAtLoad(id, release);
          List<PortModel> ports = new ArrayList<>(model.ports());
          ports.replaceAll(
              port -> readAtLoad.contains(port.name()) ? port.withRole(Role.READ_AT_LOAD) : port);
          return model.withPorts(ports);
        });
    return library;
  }

  private static NodeLibrary of(Map<String, Implementation> all) {
    NodeLibrary library = new NodeLibrary();
    ValueTypes types = new ValueTypes();
    all.forEach(
        (id, implementation) ->
            library.add(NodeSetup.declare(id, implementation, types, Map.of()), implementation));
    return library;
  }

  public void add(NodeSetup.Declared declared, Implementation implementation) {
    NodeModel model = declared.model();
    literalChecks.put(model.id(), declared.literalChecks());
    models.put(model.id(), model);
    code.put(model.id(), implementation);
  }
}
