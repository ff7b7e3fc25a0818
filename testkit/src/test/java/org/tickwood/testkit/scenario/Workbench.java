package org.tickwood.testkit.scenario;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes small trees and scenarios. Scenarios may use single quotes for double ones. */
record Workbench(Path folder) {
  private static final String MODELS =
      """
      <TreeNodesModel>
        <Condition ID="IsClear"/>
        <Action ID="Drive">
          <input_port name="speed" type="double"/><output_port name="left" type="int"/>
        </Action>
        <Decorator ID="Guard"><output_port name="seen" type="bool"/></Decorator>
        <Control ID="Shuffle"/>
      </TreeNodesModel>
      """;

  Path write(String name, String text) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException unwritable) {
      throw new UncheckedIOException(unwritable);
    }
  }

  Path tree(String body) {
    return write(
        "tree.xml",
        "<root BTCPP_format=\"4\"><BehaviorTree ID=\"Main\">\n%s\n</BehaviorTree>%s</root>"
            .formatted(body, MODELS));
  }

  Scenario scenario(String body, String fields) {
    tree(body);
    String text = "{'tree': 'tree.xml', " + fields + "}";
    try {
      return Scenario.read(write("scenario.json", text.replace('\'', '"')));
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  Outcome run(String body, String fields) {
    return new ScenarioRunner().run(scenario(body, fields));
  }

  static List<List<String>> calls(Outcome outcome) {
    if (outcome.error() != null) {
      throw new AssertionError(outcome.message());
    }
    return outcome.ticks().stream().map(TickTrace::calls).toList();
  }
}
