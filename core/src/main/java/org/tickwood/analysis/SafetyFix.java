package org.tickwood.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Guard;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Standing;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.text.Edits;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.xml.XmlReader;

/**
 * Tries the two usual mends for work that is not watched: a reaction whose result is forced, and a
 * reactive parent. One is offered only if the text that it gives has been read again and proved.
 */
public final class SafetyFix {
  private final Prover prover;
  private final Guard guard;
  private final Source source;

  /** What goes in at each offset, and how many characters it replaces. */
  private final Map<Integer, String> insertions = new TreeMap<>();

  private final Map<Integer, Integer> replaced = new HashMap<>();
  private final List<String> advice = new ArrayList<>();
  private boolean staysInFile = true;

  private SafetyFix(Prover prover, Guard guard, boolean forces, boolean reacts) {
    this.prover = prover;
    this.guard = guard;
    this.source = guard.use().span().source();
    PlanNode top = guard.top();
    for (PlanNode child = guard.asker();
        !child.equals(top);
        child = Objects.requireNonNull(child.parent())) {
      PlanNode parent = Objects.requireNonNull(child.parent());
      boolean isPlain = parent.origin() == PlanNode.Origin.BUILT_IN && parent.wires().isEmpty();
      if (!isPlain || child.position() + 1 == parent.children().size()) {
        continue;
      }
      List<PlanNode> later =
          parent.children().subList(child.position() + 1, parent.children().size());
      boolean onSuccess = !prover.facts().enteredOn(child, Status.SUCCESS).isEmpty();
      boolean onFailure = !prover.facts().enteredOn(child, Status.FAILURE).isEmpty();
      if (reacts
          && !prover.facts().startsOver(parent)
          && later.stream().anyMatch(guard.work()::contains)) {
        makeReactive(parent, child, later, onSuccess, onFailure);
      } else if (forces
          && onSuccess != onFailure
          && later.stream().anyMatch(guard.reactions()::contains)) {
        String force = onSuccess ? "ForceSuccess" : "ForceFailure";
        group(parent, later);
        wrap(later, force);
        advice.add(
            "put " + force + " round " + (later.size() == 1 ? later.get(0) : "the reaction"));
      }
    }
  }

  /** The finding with the first mend that is proved, or as it is. */
  public static Finding addTo(Finding finding, Prover prover, Guard guard) {
    for (int mends = 1; mends <= 3; mends++) {
      SafetyFix fix = new SafetyFix(prover, guard, mends != 2, mends != 1);
      if (fix.advice.size() > (mends == 3 ? 1 : 0) && fix.staysInFile && fix.isProved()) {
        return finding
            .suggesting(
                String.join(", and ", fix.advice)
                    + "; that is proved to mend it, and 'tickwood check --fix' can make the change")
            .mendedBy(fix.edits().toArray(Edit[]::new));
      }
    }
    return finding;
  }

  /** The steps of the work keep a parent of the old type, so that they do not start over. */
  private void makeReactive(
      PlanNode parent, PlanNode child, List<PlanNode> later, boolean onSuccess, boolean onFailure) {
    String reactive =
        onSuccess && onFailure
            ? "WhileDoElse"
            : onSuccess ? "ReactiveSequence" : "ReactiveFallback";
    if (onSuccess != onFailure) {
      group(parent, later);
    }
    if (child.position() == 0 && parent.written().category() == null) {
      rename(parent, reactive);
      advice.add("turn " + parent + " into a " + reactive);
    } else {
      wrap(parent.children().subList(child.position(), parent.children().size()), reactive);
      advice.add("put " + child + " and what follows it in a " + reactive);
    }
  }

  private void group(PlanNode parent, List<PlanNode> children) {
    if (children.size() > 1) {
      wrap(children, parent.written().id());
    }
  }

  /** Inner tags are added first. Nodes on lines of their own get their tags on such lines too. */
  private void wrap(List<PlanNode> nodes, String tag) {
    Span first = nodes.get(0).written().extent();
    Span last = nodes.get(nodes.size() - 1).written().extent();
    if (isInFile(first)) {
      String indent = source.lineText(first.line()).substring(0, first.column() - 1);
      boolean spansLines = indent.isBlank() && source.line(last.end()) > first.line();
      String gap = spansLines ? "\n" + indent : "";
      insertions.merge(first.start(), "<" + tag + ">" + gap, (inner, outer) -> outer + inner);
      insertions.merge(last.end(), gap + "</" + tag + ">", String::concat);
    }
  }

  private void rename(PlanNode node, String tag) {
    Span extent = node.written().extent();
    String old = node.written().id();
    if (isInFile(extent)) {
      for (int at :
          List.of(
              source.text().indexOf(old, extent.start()),
              source.text().lastIndexOf(old, extent.end() - old.length()))) {
        insertions.put(at, tag);
        replaced.put(at, old.length());
      }
    }
  }

  private boolean isInFile(Span extent) {
    staysInFile &= extent.source().equals(source) && extent.text().startsWith("<");
    return staysInFile;
  }

  private List<Edit> edits() {
    List<Edit> edits = new ArrayList<>();
    insertions.forEach(
        (at, text) ->
            edits.add(new Edit(new Span(source, at, at + replaced.getOrDefault(at, 0)), text)));
    return edits;
  }

  private boolean isProved() {
    Plan old = prover.plan();
    Document edited =
        XmlReader.read(
            source.name(), Edits.apply(source, edits()), old.vocabulary().versions().btcpp());
    Map<String, Tree> trees = new LinkedHashMap<>(old.document().trees());
    trees.replaceAll(
        (id, tree) ->
            tree.span().source().equals(source) ? edited.trees().getOrDefault(id, tree) : tree);
    Map<String, Object> entries = new HashMap<>();
    for (Key key : old.scopes().get(0).keys()) {
      if (key.initialValue() != null) {
        entries.put(key.name(), key.type().toJava(key.initialValue()));
      }
    }
    Document file = old.document();
    Document mended =
        new Document(
            file.source(),
            trees,
            file.models(),
            file.subtreeModels(),
            file.main(),
            file.findings());
    Plan plan =
        Plan.of(mended, old.scopes().get(0).tree().id(), old.vocabulary(), entries, List.of());
    if (plan.nodes().isEmpty() || plan.findings().size() > old.findings().size()) {
      return false;
    }
    List<Standing> before = prover.guards().standings();
    List<Standing> after = new Prover(plan, prover.mode()).guards().standings();
    return before.size() == after.size()
        && IntStream.range(0, before.size())
            .allMatch(i -> isNoWorse(before.get(i), after.get(i), plan));
  }

  /** The tags that a mend adds are no uses, so the uses of both plans come in one order. */
  private boolean isNoWorse(Standing before, Standing after, Plan plan) {
    boolean mustHold =
        before.verdict() == Standing.Verdict.WATCHED
            || before.guard().use().span().equals(guard.use().span());
    return !mustHold
        || (after.verdict() == Standing.Verdict.WATCHED
            && Guard.actionsIn(plan, after.guard().work()).size()
                >= Guard.actionsIn(prover.plan(), before.guard().work()).size());
  }
}
