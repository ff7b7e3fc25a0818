package org.tickwood.check;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tickwood.attribute.Attributes;
import org.tickwood.plan.Access;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.tree.Attribute;

/** Finds literals that start and end with a brace, and so are read as keys. */
public final class TextTakenForKey implements Check {
  public static final RuleInfo RULE =
      new RuleInfo(
          "text-taken-for-key",
          "A port's value is meant as text, such as JSON or a list, but starts with `{`"
              + " and ends with `}`. It is therefore read as the name of a blackboard key,"
              + " which nothing writes.");

  private static final Pattern NOT_IN_A_NAME =
      Pattern.compile("[\"'{},;]|(?<!:):(?!:)|\\w\\s*=\\s*\\S");

  TextTakenForKey() {}

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    Set<String> written = new HashSet<>();
    for (Access access : plan.root().subtreeAccesses()) {
      if (access.writes() && access.key() != null) {
        written.add(access.key().name());
      }
    }
    for (PlanNode node : plan.nodes()) {
      for (Attribute attribute : node.written().attributes()) {
        String key = Attributes.keyIn(attribute.value(), attribute.name());
        if (key != null
            && Attributes.isPortName(attribute.name())
            // The reader has warned of a format 3 SubTree whose key has braces in its name.
            && !(node.written().isSubTree()
                && node.scope().tree().isFormat3()
                && key.startsWith("{"))
            && NOT_IN_A_NAME.matcher(key).find()
            && !written.contains(node.scope().resolve(key).name())) {
          report.accept(finding(node, attribute, key));
        }
      }
    }
  }

  private static Finding finding(PlanNode node, Attribute attribute, String key) {
    String problem =
        "the value of the port '%s' of %s is in braces, so it is read as the name of"
            + " a key, and the node never gets this text";
    return RULE.at(attribute.span(), Grade.WARNING, problem.formatted(attribute.name(), node))
        .about(key)
        .suggesting("store the text in a key with a Script, as in text := '...', and pass {text}");
  }
}
