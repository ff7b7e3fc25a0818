package org.tickwood.registry;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.Implementation;
import org.tickwood.node.Literals;
import org.tickwood.node.Rule;
import org.tickwood.plan.JavaCode;
import org.tickwood.plan.PlanNode;
import org.tickwood.purity.Verdict;
import org.tickwood.purity.bytecode.Verifier;

/** The code of the built-in, bundled and registered nodes. */
public record RegisteredCode(
    Function<PlanNode, @Nullable Implementation> code,
    Function<PlanNode, NodeLibrary> libraryOf,
    Map<Class<?>, Object> services,
    Supplier<Verifier> verifier)
    implements JavaCode {
  @Override
  public @Nullable Implementation of(PlanNode node) {
    return code.apply(node);
  }

  @Override
  public <T> T service(Class<T> type) {
    return type.cast(Objects.requireNonNull(services.get(type), type.getName()));
  }

  @Override
  public @Nullable String reachOutside(Rule rule) {
    Verdict verdict = verifier.get().verify(rule);
    return verdict.level() == Verdict.Level.PURE ? null : verdict.summary();
  }

  @Override
  public void checkLiterals(PlanNode node, Literals literals) {
    libraryOf
        .apply(node)
        .literalChecks
        .getOrDefault(node.model().id(), List.of())
        .forEach(check -> check.accept(literals));
  }
}
