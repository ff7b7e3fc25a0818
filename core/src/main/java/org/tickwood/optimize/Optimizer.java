package org.tickwood.optimize;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.tickwood.plan.Vocabulary;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.text.Edits;
import org.tickwood.tree.Document;
import org.tickwood.tree.TreeNode;
import org.tickwood.version.Quirk;
import org.tickwood.xml.XmlReader;

/**
 * Moves invariant conditions out of reactive sequences, and joins neighbouring script conditions.
 * Comments and layout stay, and optimizing the result changes nothing more.
 */
public final class Optimizer {
  private final Vocabulary vocabulary;
  private final UnaryOperator<Document> withModels;

  /**
   * Makes an optimizer for files that use the same nodes.
   *
   * @param withModels adds the models and subtrees of other files to a document
   */
  public Optimizer(Vocabulary vocabulary, UnaryOperator<Document> withModels) {
    this.vocabulary = vocabulary;
    this.withModels = withModels;
  }

  /** Takes what {@link XmlReader} has read. Included files are looked into, but not changed. */
  public Optimization optimize(Document file) {
    Version original = version(file);
    if (!original.obstacles().isEmpty()) {
      return new Optimization(file.source().text(), List.of(), List.of(), original.obstacles());
    }
    Version current = hoistAll(original);
    List<Finding.Remark> savings = new ArrayList<>();
    List<Finding.Remark> left = new ArrayList<>();
    Set<Integer> stillAsked = current.needlesslyAsked();
    for (int leaf : original.needlesslyAsked()) {
      TreeNode node = original.leaf(leaf);
      if (stillAsked.contains(leaf)) {
        left.add(
            new Finding.Remark(
                node.span(),
                node.name() + " was not moved, because that could change what the tree does"));
      } else {
        savings.add(
            new Finding.Remark(
                node.span(), node.name() + " is now evaluated once instead of in every tick"));
      }
    }
    for (TreeNode guard : original.undescribedGuards()) {
      left.add(
          new Finding.Remark(
              guard.span(),
              guard.name()
                  + " was not moved. If it stays SUCCESS once it has succeeded, declare it"
                  + " _kind=\"invariant\" to allow that"));
    }
    List<Edit> joins = new ArrayList<>();
    // The first script grammar refuses many operators in one statement.
    boolean mayJoin = !vocabulary.versions().btcpp().has(Quirk.FIRST_GRAMMAR);
    for (Joining.Row row : mayJoin ? Joining.rows(current) : List.<Joining.Row>of()) {
      Span first = original.leaf(current.numberOf(row.conditions().get(0).written())).span();
      savings.add(
          new Finding.Remark(
              first, row.conditions().size() + " script conditions were joined into one"));
      joins.addAll(row.edits());
    }
    savings.sort(Comparator.comparingInt(saving -> saving.span().start()));
    return new Optimization(
        Edits.apply(current.source(), joins), List.copyOf(savings), List.copyOf(left), List.of());
  }

  /** Each round moves conditions up by one level. */
  private Version hoistAll(Version original) {
    Version current = original;
    for (List<Edit> edits = Hoisting.edits(current);
        !edits.isEmpty();
        edits = Hoisting.edits(current)) {
      Source source = current.source();
      Version next =
          version(
              XmlReader.read(
                  source.name(), Edits.apply(source, edits), vocabulary.versions().btcpp()));
      if (!next.obstacles().isEmpty()) {
        // One more level would be past the limit.
        break;
      }
      current = next;
    }
    return current;
  }

  private Version version(Document file) {
    return new Version(withModels.apply(file), vocabulary);
  }
}
