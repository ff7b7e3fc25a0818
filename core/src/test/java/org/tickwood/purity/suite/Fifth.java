package org.tickwood.purity.suite;

import com.google.common.base.*;
import com.google.common.collect.*;
import com.google.common.graph.Graphs;
import com.google.common.hash.Hashing;
import com.google.common.math.*;
import com.google.common.primitives.Ints;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.*;
import java.util.stream.*;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.complex.Quaternion;
import org.apache.commons.math3.distribution.*;
import org.apache.commons.math3.geometry.euclidean.twod.*;
import org.apache.commons.math3.geometry.partitioning.Region;
import org.apache.commons.math3.linear.*;
import org.apache.commons.math3.ml.distance.*;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.descriptive.moment.*;
import org.joml.Intersectiond;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.slf4j.*;
import org.tickwood.*;
import org.tickwood.node.View;
import org.tickwood.purity.suite.Warehouse.*;

/** A warehouse robot's conditions. */
@SuppressWarnings("all")
public final class Fifth {
  private static final Logger LOG = LoggerFactory.getLogger("picker");
  private static final ImmutableMap<String, Double> SPEEDS = ImmutableMap.of("aisle", 1.0);
  private static final ImmutableRangeMap<Integer, String> BANDS =
      ImmutableRangeMap.of(com.google.common.collect.Range.closed(0, 9), "low");
  private static final Vector3d UP = new Vector3d(0, 0, 1);
  private final StandardDeviation spread = new StandardDeviation();
  private final ChiSquaredDistribution gate = new ChiSquaredDistribution(3);
  private final DistanceMeasure measure = new EuclideanDistance();
  private final StringBuilder line = new StringBuilder();

  public static Batch batch() {
    Nodes nodes =
        new Nodes()
            .refuseAtLoad()
            .service(Grid.class, new Grid())
            .service(Clock.class, Clock.systemUTC());
    return new Batch(
        nodes.scan(new Fifth()), new Picker(new Laser(), List.of(new Sonar()), new Smoothed()));
  }

  @AsCondition
  boolean okFrontClear(@Agent Picker p) {
    return !p.front().isBelow(0.5);
  }

  @AsCondition
  boolean okDevicesFresh(@Agent Picker p, @Service Clock clock) {
    return p.devices().stream().noneMatch(d -> d.isStale(clock));
  }

  @AsCondition
  boolean okDevicesHealthy(@Agent Picker p) {
    for (Device d : p.devices()) {
      if (!d.isHealthy()) {
        return false;
      }
    }
    return true;
  }

  @AsCondition
  boolean okVoltage(@Agent Picker p) {
    return p.voltage() > 22;
  }

  @AsCondition
  boolean okBasketLight(@Agent Picker p) {
    return p.basket.stream().filter(Load.HEAVY).count() < p.limits.getOrDefault(Load.HEAVY, 1);
  }

  @AsCondition
  boolean okOverdue(Parcel parcel, @Service Clock clock) {
    return parcel.due().map(d -> d.isBefore(clock.instant())).orElse(false);
  }

  @AsCondition
  boolean okTagCounts(@Agent Picker p) {
    return p.basket.stream()
        .flatMap(x -> x.tags().stream())
        .collect(Collectors.groupingBy(t -> t, Collectors.counting()))
        .values()
        .stream()
        .anyMatch(n -> n > 2);
  }

  @AsCondition
  boolean okStuck(@Agent Picker p, View v) {
    var old = p.trail.floorEntry(v.nanoTime() - 1000);
    return old != null && old.getValue().distance(p.trail.lastEntry().getValue()) < 0.1;
  }

  @AsCondition
  boolean okReachable(@Service Grid g, Cell from, Cell to) {
    return g.canReach(from, to);
  }

  @AsCondition
  boolean okClearance(@Service Grid g) {
    return g.clearance(1, 1) > 2;
  }

  @AsCondition
  boolean okAtDock(@Service Grid g, Cell at) {
    return g.docks().contains(at);
  }

  @AsCondition
  boolean okSetting(double x) {
    return x < Settings.get().number("max");
  }

  @AsCondition
  boolean okCode(Parcel parcel) {
    return Settings.get().codes().matcher(parcel.code()).matches();
  }

  @AsCondition
  boolean okSpeed(double x) {
    return x < Settings.get().speed();
  }

  @AsCondition
  boolean okMargin(double x) {
    return x < Settings.get().margin();
  }

  @AsCondition
  boolean okBinKnown(@Agent Picker p) {
    return p.bins.inverse().containsKey(3);
  }

  @AsCondition
  boolean okAisleOpen(@Agent Picker p, int aisle) {
    return !p.closed.contains(aisle);
  }

  @AsCondition
  boolean okAdjacent(@Agent Picker p) {
    return p.aisles.adjacentNodes("a").contains("b");
  }

  @AsCondition
  boolean okConnected(@Agent Picker p) {
    return Graphs.reachableNodes(p.aisles, "a").contains("b");
  }

  @AsCondition
  boolean okUrgent(@Agent Picker p) {
    return !p.jobs.isEmpty() && p.jobs.peekLast() > 5;
  }

  @AsCondition
  boolean okFewFaults(@Agent Picker p) {
    return p.faults.get("motor") < 3 && p.faults.sum() < 9;
  }

  @AsCondition
  boolean okSeen(@Agent Picker p) {
    return p.seen.getIfPresent("a") != null;
  }

  @AsCondition
  boolean okRate(@Agent Picker p) {
    return p.limiter.getRate() > 1;
  }

  @AsCondition
  boolean okBand(int x) {
    return "low".equals(BANDS.get(x)) && SPEEDS.get("aisle") > 0;
  }

  @AsCondition
  boolean okFluent(@Agent Picker p) {
    return FluentIterable.from(p.basket).filter(x -> x.kilos() > 1).first().isPresent();
  }

  @AsCondition
  boolean okCollected(@Agent Picker p) {
    return p.basket.stream().map(Parcel::code).collect(ImmutableSet.toImmutableSet()).size() > 2;
  }

  @AsCondition
  boolean okIndexed(@Agent Picker p) {
    return Multimaps.index(p.basket, Parcel::code).keySet().size() > 2;
  }

  @AsCondition
  boolean okBuilt(Parcel parcel) {
    return ImmutableList.<String>builder()
        .addAll(parcel.tags())
        .add("x")
        .build()
        .reverse()
        .get(0)
        .isEmpty();
  }

  @AsCondition
  boolean okJoined(Parcel parcel) {
    return Joiner.on(",").skipNulls().join(parcel.tags()).length() < 40;
  }

  @AsCondition
  boolean okLastTag(Parcel parcel) {
    return Iterables.getLast(parcel.tags(), "").isEmpty() || Ints.tryParse(parcel.code()) != null;
  }

  @AsCondition
  boolean okOrdered(Parcel a, Parcel b) {
    return ComparisonChain.start()
            .compare(a.kilos(), b.kilos())
            .compare(a.code(), b.code())
            .result()
        < 0;
  }

  @AsCondition
  boolean okShard(Parcel parcel) {
    return Hashing.murmur3_32_fixed().hashString(parcel.code(), StandardCharsets.UTF_8).asInt() % 2
        == 0;
  }

  @AsCondition
  boolean okQuantile(double[] xs) {
    return Quantiles.median().compute(xs) > 1;
  }

  @AsCondition
  boolean okCommon(@Agent Picker p) {
    return p.codes.getPct("a") > 0.5;
  }

  @AsCondition
  boolean okMeanLoad(@Agent Picker p) {
    return p.meanLoad.getResult() < 9;
  }

  @AsCondition
  boolean okLocalSpread(double[] xs) {
    return new StandardDeviation().evaluate(xs) < 1;
  }

  @AsCondition
  boolean okInBay(@Agent Picker p) {
    return p.bay.checkPoint(new Vector2D(p.pose.x, p.pose.y)) != Region.Location.OUTSIDE;
  }

  @AsCondition
  boolean okLocalised(@Agent Picker p) {
    return p.filter.getErrorCovarianceMatrix().getEntry(0, 0) < 0.1
        && p.filter.getStateEstimation()[0] > 0;
  }

  @AsCondition
  boolean okGated(RealVector r, RealMatrix s) {
    return r.dotProduct(MatrixUtils.inverse(s).operate(r))
        < gate.inverseCumulativeProbability(0.95);
  }

  @AsCondition
  boolean okEigen(double[][] m) {
    return new EigenDecomposition(new Array2DRowRealMatrix(m)).getRealEigenvalue(0) < 1;
  }

  @AsCondition
  boolean okProduct(RealMatrix a) {
    return a.multiply(a.transpose()).getFrobeniusNorm() < 1;
  }

  @AsCondition
  boolean okRoot(double v) {
    return new BrentSolver().solve(99, t -> v * t - 1, 0, 9) < 2;
  }

  @AsCondition
  boolean okCorrelated(double[] a, double[] b) {
    return new PearsonsCorrelation().correlation(a, b) > 0.9 && measure.compute(a, b) < 1;
  }

  @AsCondition
  boolean okUnit(Quaternion q) {
    return q.normalize().isUnitQuaternion(1e-6);
  }

  @AsCondition
  boolean okOnLine(Vector2D a, Vector2D b) {
    return new Line(a, b, 1e-9).distance(Vector2D.ZERO) < 1;
  }

  @AsCondition
  boolean okUpright(Quaterniond q) {
    return q.transform(UP, new Vector3d()).angle(UP) < 0.2;
  }

  @AsCondition
  boolean okInertia(@Agent Picker p) {
    return p.inertia.transpose(new Matrix3d()).determinant() > 0;
  }

  @AsCondition
  boolean okInTriangle(Vector2d a, Vector2d b) {
    return Intersectiond.testPointTriangle(new Vector2d(a).lerp(b, 0.5), a, b, new Vector2d());
  }

  @AsCondition
  boolean okPlanned(@Agent Picker p) {
    return p.plan != null && p.plan.isDone() && !p.plan.getNow(List.of()).isEmpty();
  }

  @AsCondition
  boolean okHolding(@Agent Picker p) {
    LOG.debug("holding {} at {}", p.held.get(), p.pose);
    return p.held.get() != null;
  }

  @AsCondition
  boolean badComplains(@Agent Picker p) {
    return p.devices().stream().allMatch(Device::isHealthyOrComplains);
  }

  @AsCondition
  boolean badCurrent(@Agent Picker p) {
    return p.current() > 2;
  }

  @AsCondition
  boolean badFloods(@Service Grid g) {
    return g.floods(0, 0);
  }

  @AsCondition
  boolean badTakesDock(@Service Grid g, Cell at) {
    return g.docks().remove(at);
  }

  @AsCondition
  boolean badTares(@Agent Picker p) {
    return p.scale.weight() > 1;
  }

  @AsCondition
  boolean badHeldFor(@Agent Picker p, boolean on, View v) {
    return p.watchdog.heldFor(on, v.nanoTime());
  }

  @AsCondition
  boolean badFirst(@Agent Picker p) {
    return p.watchdog.isFirst();
  }

  @AsCondition
  boolean badChanged(@Agent Picker p, String state) {
    return p.watchdog.changed(state);
  }

  @AsCondition
  boolean badTrimsTrail(@Agent Picker p) {
    p.trail.headMap(5L).clear();
    return true;
  }

  @AsCondition
  boolean badZeroesTrail(@Agent Picker p) {
    return p.trail.firstEntry().getValue().sub(1, 1).length() > 0;
  }

  @AsCondition
  boolean badTags(@Agent Picker p) {
    return p.basket.peek().tags().add("seen");
  }

  @AsCondition
  boolean badLimits(@Agent Picker p) {
    return p.limits.merge(Load.LIGHT, 1, Integer::sum) > 2;
  }

  @AsCondition
  boolean badFreesBin(@Agent Picker p) {
    return p.bins.inverse().remove(3) != null;
  }

  @AsCondition
  boolean badCloses(@Agent Picker p) {
    p.closed.add(com.google.common.collect.Range.singleton(1));
    return true;
  }

  @AsCondition
  boolean badLinks(@Agent Picker p) {
    return p.aisles.putEdge("a", "b");
  }

  @AsCondition
  boolean badTakesJob(@Agent Picker p) {
    return p.jobs.pollLast() != null;
  }

  @AsCondition
  boolean badCountsFault(@Agent Picker p) {
    return p.faults.incrementAndGet("motor") < 3;
  }

  @AsCondition
  boolean badDrains(@Agent Picker p) {
    return p.charge.addAndGet(-0.1) > 0;
  }

  @AsCondition
  boolean badMarksSeen(@Agent Picker p) {
    return p.seen.asMap().putIfAbsent("a", true) == null;
  }

  @AsCondition
  boolean badAcquires(@Agent Picker p) {
    return p.limiter.tryAcquire();
  }

  @AsCondition
  boolean badPosts(@Agent Picker p) {
    p.bus.post("asked");
    return true;
  }

  @AsCondition
  boolean badConsumes(@Agent Picker p) {
    return Iterables.size(Iterables.consumingIterable(p.basket)) > 0;
  }

  @AsCondition
  boolean badQuantileInPlace(double[] xs) {
    return Quantiles.median().computeInPlace(xs) > 1;
  }

  @AsCondition
  boolean badCountsCode(@Agent Picker p) {
    p.codes.addValue("a");
    return true;
  }

  @AsCondition
  boolean badAddsLoad(@Agent Picker p) {
    p.meanLoad.increment(1);
    return p.meanLoad.getResult() > 1;
  }

  @AsCondition
  boolean badSpread(double x) {
    spread.increment(x);
    return spread.getResult() > 1;
  }

  @AsCondition
  boolean badDraws(@Agent Picker p) {
    return p.chance.nextUniform(0, 1) < 0.5;
  }

  @AsCondition
  boolean badPredicts(@Agent Picker p) {
    p.filter.predict();
    return true;
  }

  @AsCondition
  boolean badRawMatrix(Array2DRowRealMatrix m) {
    return m.getDataRef()[0][0]++ > 0;
  }

  @AsCondition
  boolean badWraps(double[] xs) {
    return new ArrayRealVector(xs, false).mapAddToSelf(1).getNorm() > 1;
  }

  @AsCondition
  boolean badTurnsUp(Quaterniond q) {
    return q.transform(UP).z > 0.9;
  }

  @AsCondition
  boolean badTransposes(@Agent Picker p) {
    return p.inertia.transpose().determinant() > 0;
  }

  @AsCondition
  boolean badLerps(Vector2d a, Vector2d b) {
    return a.lerp(b, 0.5).length() > 1;
  }

  @AsCondition
  boolean badWaits(@Agent Picker p) {
    return p.plan.join().isEmpty();
  }

  @AsCondition
  boolean badCancels(@Agent Picker p) {
    return p.plan.cancel(true);
  }

  @AsCondition
  boolean badDrops(@Agent Picker p) {
    return p.held.getAndSet(null) != null;
  }

  @AsCondition
  boolean badReports(@Agent Picker p) {
    p.status.accept("asked");
    return true;
  }

  @AsCondition
  boolean badBuildsLine(double x) {
    line.setLength(0);
    return line.append(x).length() > 3;
  }

  @AsCondition
  boolean badWarnsFluently(double x) {
    LOG.atWarn().addKeyValue("x", x).log("odd");
    return true;
  }
}
