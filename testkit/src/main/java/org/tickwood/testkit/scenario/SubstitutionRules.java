package org.tickwood.testkit.scenario;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tickwood.Loader;
import org.tickwood.model.Status;
import org.tickwood.plan.Substitution;
import org.tickwood.source.Finding;

/**
 * Reads substitution rules in BehaviorTree.CPP's JSON form, for {@link Loader#substitute}.
 *
 * <pre>{@code
 * {"TestNodeConfigs": {"Slow": {"return_status": "FAILURE", "async_delay": 500}},
 *  "SubstitutionRules": {"dock/*": "Slow", "OpenDoor": "AlwaysSuccess"}}
 * }</pre>
 */
public final class SubstitutionRules {
  private SubstitutionRules() {}

  /**
   * The rules of a file, in its order.
   *
   * @throws ScenarioException if the file is at fault
   */
  public static List<Substitution> read(Path file) throws IOException {
    List<Finding> problems = new ArrayList<>();
    List<Substitution> rules = of(JsonFile.parse(JsonFile.read(file), problems));
    ScenarioException.throwIfAny(problems);
    return rules;
  }

  static List<Substitution> of(Json json) {
    json.allow("TestNodeConfigs", "SubstitutionRules");
    Map<String, Map<String, String>> configs = new HashMap<>();
    for (Json config : json.get("TestNodeConfigs").map(Json::members).orElse(List.of())) {
      configs.put(config.name(), ports(config));
    }
    List<Substitution> rules = new ArrayList<>();
    for (Json rule : json.require("SubstitutionRules").map(Json::members).orElse(List.of())) {
      String target = rule.text();
      Map<String, String> ports = configs.get(target);
      rules.add(
          ports == null
              ? new Substitution(rule.name(), target)
              : new Substitution(rule.name(), Substitution.TEST_NODE, ports));
    }
    return List.copyOf(rules);
  }

  private static Map<String, String> ports(Json config) {
    config.allow(
        "return_status",
        "return_status_script",
        "async_delay",
        "success_script",
        "failure_script",
        "post_script");
    Map<String, String> ports = new HashMap<>();
    config
        .get("return_status")
        .ifPresent(it -> ports.put(it.name(), it.oneOf(List.of(Status.values())).name()));
    config
        .get("async_delay")
        .ifPresent(it -> ports.put(it.name(), Integer.toString(it.whole(0, Integer.MAX_VALUE))));
    // An empty script is how BehaviorTree.CPP's own files leave one out.
    Stream.of("return_status_script", "success_script", "failure_script", "post_script")
        .flatMap(name -> config.get(name).stream())
        .filter(script -> !script.text().isEmpty())
        .forEach(script -> ports.put(script.name(), script.text()));
    if (!ports.containsKey("return_status") && !ports.containsKey("return_status_script")) {
      config.report("'" + config.name() + "' needs return_status or return_status_script");
    }
    return ports;
  }
}
