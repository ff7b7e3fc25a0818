package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.engine.ticking.RandomNumbers;
import org.tickwood.model.Status;
import org.tickwood.node.Dice;
import org.tickwood.node.Tick;

class RandomDrawsTest {
  /** The seeds are fixed, so a test that passes once always does. */
  private static final double SIGNIFICANCE = 0.001;

  private static final int SAMPLES = 30_000;
  private static final String SHUFFLE = "<RandomSequence>%s</RandomSequence>";

  private final List<Object> seen = new ArrayList<>();
  private final VirtualClock clock = new VirtualClock();
  private final Nodes nodes = new Nodes().gameNodes().scan(this);

  @AsAction
  boolean note(int number, @Port(byDefault = "true") boolean result) {
    seen.add(number);
    return result;
  }

  @AsAction
  void roll(Dice dice, Tick tick) {
    seen.add(dice.below(tick, 6));
  }

  @AsAction(blocking = true)
  void rollSlowly(Dice dice, Tick tick) {
    seen.add(dice.fraction(tick));
  }

  private static String notes(int count, boolean result) {
    return IntStream.range(0, count)
        .mapToObj(i -> "<Note number='%d' result='%b'/>".formatted(i, result))
        .collect(Collectors.joining());
  }

  private Program load(Engine engine, String xml) {
    return new Loader(nodes).quiet().engine(engine).executor(Runnable::run).load(Rig.xml(xml));
  }

  private String tick(Instance instance) {
    seen.clear();
    instance.tick();
    return seen.toString();
  }

  /** Compares the counts of outcomes, in the order of their text, with their probabilities. */
  private static void assertDistributed(Supplier<?> outcome, double... shares) {
    Map<String, Long> counts = new TreeMap<>();
    Stream.generate(outcome).limit(SAMPLES).forEach(it -> counts.merge(it + "", 1L, Long::sum));
    assertThat(counts).hasSize(shares.length);
    long[] observed = counts.values().stream().mapToLong(Long::longValue).toArray();
    assertThat(new ChiSquareTest().chiSquareTest(shares, observed))
        .as(counts.toString())
        .isGreaterThan(SIGNIFICANCE);
  }

  private static double[] evenly(int outcomes) {
    double[] shares = new double[outcomes];
    Arrays.fill(shares, 1);
    return shares;
  }

  @Test
  void eachNumberIsWhatTheJdksSplitMixMakesOfTheLast() {
    Instance instance = load(Engine.INTERPRETED, "<Roll/>").newInstance();
    instance.context().memory[0] = 42;
    long expected = 42;

    for (int i = 0; i < 100; i++) {
      assertThat(RandomNumbers.next(instance.context(), 0)).isEqualTo(expected);
      expected = new SplittableRandom(expected).nextLong();
    }
  }

  @OnBothEngines
  void eachOrderOfAShuffleIsEquallyLikely(Engine engine) {
    Instance instance = load(engine, SHUFFLE.formatted(notes(4, true))).newInstance();

    assertDistributed(() -> tick(instance), evenly(24));
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 9, 64, 65, 130})
  void aWideShuffleTakesEachChildOnceAndAnyOfThemFirstOrLast(int count) {
    Instance instance = load(Engine.GENERATED, SHUFFLE.formatted(notes(count, true))).newInstance();
    long[] first = new long[count];
    long[] last = new long[count];
    for (int i = 0; i < 100 * count; i++) {
      tick(instance);
      assertThat(seen.size()).isEqualTo(count);
      assertThat(new HashSet<>(seen).size()).isEqualTo(count);
      first[(Integer) seen.get(0)]++;
      last[(Integer) seen.get(count - 1)]++;
    }

    assertThat(new ChiSquareTest().chiSquareTest(evenly(count), first)).isGreaterThan(SIGNIFICANCE);
    assertThat(new ChiSquareTest().chiSquareTest(evenly(count), last)).isGreaterThan(SIGNIFICANCE);
  }

  @OnBothEngines
  void weightsDecideEachPickAmongTheChildrenThatAreLeft(Engine engine) {
    Instance instance =
        load(
                engine,
                "<WeightedFallback weight_1='{w}' weight_2='3' weight_4='0'>%s</WeightedFallback>"
                    .formatted(notes(4, false)))
            .newInstance();
    instance.set("w", 6.0);

    // The orders 012, 021, 102, 120, 201 and 210, for the weights 6, 3 and 1.
    assertDistributed(
        () -> tick(instance), .6 * 3 / 4, .6 / 4, .3 * 6 / 7, .3 / 7, .1 * 6 / 9, .1 * 3 / 9);
  }

  @OnBothEngines
  void chanceComesTrueAsOftenAsItSays(Engine engine) {
    Instance instance =
        load(engine, "<Chance probability='0.2'><AlwaysSuccess/></Chance>").newInstance();

    assertDistributed(instance::tick, 0.8, 0.2);
  }

  @OnBothEngines
  void eachWaitBetweenItsLimitsIsEquallyLikely(Engine engine) {
    Instance instance =
        load(engine, "<RandomWait min_msec='2' max_msec='6'/>").newInstance(null, clock);
    Set<Integer> waits = new HashSet<>();

    assertDistributed(
        () -> {
          int millis = 0;
          for (; instance.tick() == Status.RUNNING; millis++) {
            clock.advance(Duration.ofMillis(1));
          }
          waits.add(millis);
          return millis;
        },
        evenly(5));
    assertThat(waits).containsExactlyInAnyOrder(2, 3, 4, 5, 6);
  }

  @Test
  void newAgentsAndNeighbouringSeedsDrawIndependently() {
    Program program = load(Engine.INTERPRETED, "<Roll/>");
    Instance reseeded = program.newInstance();
    long[] seed = {0};

    assertDistributed(() -> tick(program.newInstance()) + tick(program.newInstance()), evenly(36));
    assertDistributed(
        () -> {
          reseeded.seed(seed[0]++);
          String first = tick(reseeded);
          reseeded.seed(seed[0]++);
          return first + tick(reseeded);
        },
        evenly(36));
  }

  @Test
  void agentsDifferEvenIfEachLoadsItsOwnProgramAndARunRepeats() {
    List<String> run = firstTicksOfAgents();

    assertThat(run).doesNotHaveDuplicates();
    assertThat(new RandomDrawsTest().firstTicksOfAgents()).isEqualTo(run);
  }

  private List<String> firstTicksOfAgents() {
    return Stream.generate(() -> load(Engine.INTERPRETED, SHUFFLE.formatted(notes(12, true))))
        .limit(10)
        .map(program -> tick(program.newInstance()))
        .toList();
  }

  @Test
  void aSeedGivesTheSameRunOnBothEnginesAndInEveryRelease() {
    String xml = SHUFFLE.formatted(notes(3, true) + "<Roll/><RollSlowly/>");
    List<List<String>> runs = new ArrayList<>();
    for (Engine engine : List.of(Engine.INTERPRETED, Engine.GENERATED)) {
      Instance instance = load(engine, xml).newInstance();
      instance.seed(7);
      runs.add(Stream.generate(() -> tick(instance)).limit(50).toList());
    }
    Instance first =
        new Loader(nodes).seed(7).load(Rig.xml(SHUFFLE.formatted(notes(8, true)))).newInstance();

    assertThat(runs.get(1)).isEqualTo(runs.get(0));
    assertThat(Set.copyOf(runs.get(0))).hasSizeGreaterThan(20);
    // Stored scenarios depend on this.
    assertThat(tick(first)).isEqualTo("[3, 6, 4, 0, 1, 7, 2, 5]");
  }

  @Test
  void aTreeThatDrawsNothingHasNoRandomState() {
    assertThat(load(Engine.INTERPRETED, notes(1, true)).newInstance().context().memory).isEmpty();
  }

  static final class Gambler {
    @AsCondition
    static boolean isLucky(Dice dice) {
      return true;
    }
  }

  @Test
  void aConditionCannotHaveDice() {
    assertThatThrownBy(() -> new Nodes().scan(Gambler.class))
        .hasMessageContaining("cannot take a Dice");
  }

  @OnBothEngines
  void aTickOfGameNodesAllocatesNothing(Engine engine) {
    Instance instance =
        load(
                engine,
                """
                <UtilityFallback score_1='{x}' score_2='1' hysteresis='0.5'>
                  <RandomSequence>
                    <Chance probability='0.9'><RandomWait max_msec='3'/></Chance>
                    <Cooldown msec='5'><AlwaysSuccess/></Cooldown>
                  </RandomSequence>
                  <WeightedFallback weight_1='{x}'>
                    <Semaphore resource='door'><RandomWait max_msec='2'/></Semaphore>
                    <RandomFallback><AlwaysFailure/><AlwaysSuccess/></RandomFallback>
                  </WeightedFallback>
                </UtilityFallback>""")
            .newInstance(null, clock);
    Entry score = instance.program().entry("x");
    Duration frame = Duration.ofMillis(1);
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 500; i++) {
        instance.set(score, i % 14 / 5.0);
        instance.tick();
        clock.advance(frame);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
  }
}
