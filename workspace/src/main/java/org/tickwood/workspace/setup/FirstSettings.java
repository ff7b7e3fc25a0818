package org.tickwood.workspace.setup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tickwood.Nodes;
import org.tickwood.check.UncheckedGuard;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.workspace.SettingsFinder;
import org.tickwood.workspace.Workspace;
import org.tickwood.workspace.check.InstalledLibraries;
import org.tickwood.workspace.check.Proposals;
import org.tickwood.workspace.json.JsonText;

/**
 * A project's first settings. What has been found out is set. What is only a guess stands in a
 * comment, since a wrong one would hide a fault or invent one.
 *
 * @param text the content of the file
 * @param files how many files with trees or models there are
 * @param proposals how many host keys and kinds it proposes
 */
public record FirstSettings(String text, int files, int proposals) {
  public static FirstSettings of(Path folder, SettingsFinder finder, Nodes nodes)
      throws IOException {
    Workspace workspace = new Workspace(List.of(folder), finder);
    InstalledLibraries libraries = new InstalledLibraries(workspace);
    Proposals proposals = Proposals.of(workspace, nodes);
    List<String> sections = new ArrayList<>();
    if (libraries.runsInCpp(folder)) {
      sections.add(
          "// The robot runs BehaviorTree.CPP, so each finding's severity reflects its"
              + " harm there.\n\"compat\": true,");
      sections.add(version("btcpp", "BehaviorTree.CPP", "4.6", libraries.btcpp()));
    } else {
      sections.add(
          "// This is a Java build, so trees are checked as Tickwood's own engine runs them.\n\"compat\": false,");
    }
    sections.add(version("nav2", "Nav2", "jazzy", libraries.nav2(folder)));
    sections.add(
        proposed(
            "Blackboard keys that your application sets from outside the tree.",
            "The trees read these keys but never write them. Uncomment each one that your"
                + " application sets; the others are bugs.",
            "\"host_keys\": [%s],",
            proposals.hostKeys().stream().map(JsonText::quote).toList()));
    sections.add(
        proposed(
            "What Tickwood should know about your node types, by ID.",
            "These conditions look like safety checks. Uncomment one, and Tickwood proves"
                + " that it can always stop the actions after it.",
            "\"nodes\": {%s},",
            proposals.safetyChecks().stream().map(FirstSettings::kind).toList()));
    sections.add(
        "// To accept today's findings and fail on new ones only, uncomment this and run 'tickwood check --update-baseline .'.\n// \"baseline\": \"tickwood-baseline.json\"");
    return new FirstSettings(
        "{\n" + String.join("\n\n", sections).replaceAll("(?m)^(?=.)", "  ") + "\n}\n",
        workspace.files().size(),
        proposals.hostKeys().size() + proposals.safetyChecks().size());
  }

  private static String version(
      String field, String library, String example, Optional<InstalledLibraries.Evidence> found) {
    return found
        .map(
            it ->
                "// The robot's %s: %s.\n\"%s\": \"%s\","
                    .formatted(library, it.source(), field, it.value()))
        .orElse(
            "// No version of %s was found. If the robot runs it, name it here.\n// \"%s\": \"%s\","
                .formatted(library, field, example));
  }

  private static String proposed(String topic, String advice, String form, List<String> items) {
    return items.isEmpty()
        ? "// " + topic + "\n" + form.formatted("")
        : "// "
            + topic
            + "\n// "
            + advice
            + "\n"
            + form.formatted(
                items.stream().map(item -> "\n  // " + item + ",").collect(Collectors.joining())
                    + "\n");
  }

  private static String kind(UncheckedGuard.Reading check) {
    Habit polarity = check.safe() == Status.SUCCESS ? Habit.SAFE_ON_SUCCESS : Habit.SAFE_ON_FAILURE;
    return "%s: {\"_kind\": \"%s\", \"_habits\": \"%s\"}"
        .formatted(JsonText.quote(check.id()), Kind.SAFETY, polarity);
  }
}
