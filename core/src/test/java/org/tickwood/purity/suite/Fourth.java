package org.tickwood.purity.suite;

import com.google.common.base.*;
import com.google.common.collect.*;
import com.google.common.math.*;
import com.google.common.primitives.*;
import java.io.*;
import java.nio.file.Path;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.zip.*;
import org.apache.commons.math3.analysis.interpolation.*;
import org.apache.commons.math3.analysis.polynomials.*;
import org.apache.commons.math3.distribution.*;
import org.apache.commons.math3.geometry.euclidean.threed.*;
import org.apache.commons.math3.linear.*;
import org.apache.commons.math3.stat.descriptive.*;
import org.apache.commons.math3.stat.descriptive.rank.*;
import org.apache.commons.math3.stat.regression.*;
import org.apache.commons.math3.util.*;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.slf4j.*;
import org.tickwood.*;
import org.tickwood.node.View;
import org.tickwood.purity.suite.Arena.*;

/** A shooter's conditions, over JOML, Commons Math, Guava and SLF4J. */
@SuppressWarnings("all")
public final class Fourth {
  private static final Logger LOG = LoggerFactory.getLogger(Fourth.class);
  private static final ImmutableSet<String> HOSTILE = ImmutableSet.of("orc", "troll");
  private static final Splitter COMMAS = Splitter.on(',').trimResults();
  private static final Range<Double> SAFE = Range.closed(0.0, 1.0);

  private final NormalDistribution noise = new NormalDistribution();
  private final PolynomialSplineFunction curve =
      new LinearInterpolator().interpolate(new double[] {0, 1}, new double[] {0, 1});
  private final SimpleRegression trend = new SimpleRegression();
  private final PrintWriter report = new PrintWriter(new StringWriter());
  private final OutputStream link = new ByteArrayOutputStream();
  private final Map<String, Integer> ranks = new LinkedHashMap<>();
  private Vector3f start;
  private float peak;

  public static Batch batch() {
    Nodes nodes = new Nodes().refuseAtLoad().service(Terrain.class, new Terrain());
    return new Batch(nodes.scan(new Fourth()), new Veteran());
  }

  @AsCondition
  boolean okHealthy(@Agent Soldier s) {
    return s.health() > 20;
  }

  @AsCondition
  boolean okLoaded(@Agent Soldier s) {
    return s.weapon() != null && s.weapon().isLoaded();
  }

  @AsCondition
  boolean okInRange(@Agent Soldier s) {
    return s.position().distance(s.target().position()) < s.weapon().range();
  }

  @AsCondition
  boolean okSees(@Agent Soldier s) {
    return s.eyes().sees(s.target());
  }

  @AsCondition
  boolean okThreatened(@Agent Soldier s) {
    return s.enemies().stream().mapToDouble(Actor::threat).sum() > 5;
  }

  @AsCondition
  boolean okAbstractAgent(@Agent Actor a) {
    return a.threat() > 1 && a.isVisible();
  }

  @AsCondition
  boolean okFacing(@Agent Soldier s) {
    return s.rotation
            .transform(new Vector3f(0, 0, 1))
            .dot(s.target().where().sub(s.where(), new Vector3f()).normalize())
        > 0.8f;
  }

  @AsCondition
  boolean okInFrustum(@Agent Soldier s) {
    return s.frustum.testSphere(s.target().where(), 1);
  }

  @AsCondition
  boolean okRayHits(@Agent Soldier s, Vector3f direction) {
    return Intersectionf.intersectRaySphere(
        s.where(), direction, s.target().where(), 1, new Vector2f());
  }

  @AsCondition
  boolean okBehind(@Agent Soldier s, Vector3fc point) {
    return new Matrix4f(s.view).invert().transformPosition(point, new Vector3f()).z > 0;
  }

  @AsCondition
  boolean okLevel(Quaternionf q) {
    return Math.abs(q.getEulerAnglesXYZ(new Vector3f()).x) < 0.1;
  }

  @AsCondition
  boolean okAngle(Vector3f a, Vector3f b) {
    return a.angle(b) < 0.3 && !a.equals(b);
  }

  @AsCondition
  boolean okInZone(@Agent Soldier s, Zone zone) {
    return zone.holds(s.where());
  }

  @AsCondition
  boolean okHasAmmo(@Agent Soldier s) {
    return s.bag().count("ammo") > 0;
  }

  @AsCondition
  boolean okSquadAlive(@Agent Soldier s) {
    return s.squads().get("a").stream().allMatch(a -> a.health() > 0);
  }

  @AsCondition
  boolean okDangerous(@Agent Soldier s) {
    Float d = s.danger().get(1, 2);
    return d != null && d > 1;
  }

  @AsCondition
  boolean okRecentHits(@Agent Soldier s) {
    return s.hits().size() > 3 && s.hits().stream().anyMatch(h -> h > 5);
  }

  @AsCondition
  boolean okMeanDamage(@Agent Soldier s) {
    return s.damage().getMean() + s.damage().getStandardDeviation() > s.damage().getPercentile(90);
  }

  @AsCondition
  boolean okSteadySpeed(@Agent Soldier s) {
    return s.speeds().getN() > 2 && s.speeds().getStandardDeviation() < s.speeds().getMean();
  }

  @AsCondition
  boolean okIdle(@Agent Soldier s) {
    return s.idle().elapsed(TimeUnit.SECONDS) > 5;
  }

  @AsCondition
  boolean okWorstIsNear(@Agent Soldier s) {
    return s.enemies().stream().min(s.byThreat()).filter(s.isWeak()).isPresent();
  }

  @AsCondition
  boolean okAnyWeak(@Agent Soldier s) {
    return Iterables.any(s.enemies(), e -> e.health() < 5);
  }

  @AsCondition
  boolean okFilteredCount(@Agent Soldier s) {
    return Iterables.size(Iterables.filter(s.enemies(), Actor::isVisible)) > 1;
  }

  @AsCondition
  boolean okTransformed(@Agent Soldier s) {
    return Lists.transform(s.enemies(), Actor::health).contains(0);
  }

  @AsCondition
  boolean okOrdering(@Agent Soldier s) {
    return Ordering.natural().onResultOf(Actor::health).min(s.enemies()).health() < 9;
  }

  @AsCondition
  boolean okOverlap(String tags) {
    return !Sets.intersection(HOSTILE, ImmutableSet.copyOf(COMMAS.split(tags))).isEmpty();
  }

  @AsCondition
  boolean okSafe(double x) {
    Preconditions.checkArgument(x >= 0, "bad %s", x);
    return SAFE.contains(x) || DoubleMath.fuzzyEquals(x, 2, 1e-6);
  }

  @AsCondition
  boolean okScanClear(double[] scan) {
    return Doubles.min(scan) > 0.3 && Stats.meanOf(scan) > 1;
  }

  @AsCondition
  boolean okNamed(String text) {
    return !Strings.isNullOrEmpty(text) && CharMatcher.whitespace().matchesNoneOf(text);
  }

  @AsCondition
  boolean okMedian(double[] scan) {
    return new Median().evaluate(scan) > 1;
  }

  @AsCondition
  boolean okLocalStatistics(double[] scan) {
    return new DescriptiveStatistics(scan).getVariance() < 1;
  }

  @AsCondition
  boolean okLikely(double x) {
    return noise.cumulativeProbability(x) > 0.95;
  }

  @AsCondition
  boolean okUnderCurve(double x) {
    return curve.value(x) < 0.5;
  }

  @AsCondition
  boolean okRising() {
    return trend.getSlope() > 0;
  }

  @AsCondition
  boolean okCertain(RealMatrix covariance) {
    return covariance.getTrace() < 0.1;
  }

  @AsCondition
  boolean okInvertible(RealMatrix m) {
    return new LUDecomposition(m).getDeterminant() > 1e-9;
  }

  @AsCondition
  boolean okResidual(RealVector a, RealVector b) {
    return a.subtract(b).getNorm() < 1;
  }

  @AsCondition
  boolean okTilt(Rotation r) {
    return Vector3D.angle(r.applyTo(Vector3D.PLUS_K), Vector3D.PLUS_K) < FastMath.toRadians(10);
  }

  @AsCondition
  boolean okHeading(double a) {
    return Precision.equals(MathUtils.normalizeAngle(a, 0), 0, 0.1);
  }

  @AsCondition
  boolean okLogsDebug(@Agent Soldier s) {
    if (LOG.isDebugEnabled()) {
      LOG.debug("at {} with {} {}", s.position(), s.health(), s);
    }
    return true;
  }

  @AsCondition
  boolean okLogsFluently(double x) {
    LOG.atTrace().addArgument(() -> x).log("x {}");
    return x > 0;
  }

  @AsCondition
  boolean okRanked(String text) {
    return ranks.getOrDefault(text, 0) > 1;
  }

  @AsCondition
  boolean okLazyNumber(@Agent Soldier s) {
    return s.route.segments() > 2;
  }

  @AsCondition
  boolean okLazyTable(@Agent Soldier s) {
    return s.route.table()[3] > 0;
  }

  @AsCondition
  boolean okLazyText(@Agent Soldier s) {
    return s.route.label().isEmpty();
  }

  @AsCondition
  boolean okLazyHash(@Agent Soldier s) {
    return s.route.hashCode() > 0;
  }

  @AsCondition
  boolean okLazySingleton(double x) {
    return x < Tuning.get().limit;
  }

  @AsCondition
  boolean okMemoisedSupplier(@Agent Soldier s) {
    return s.weights()[0] > 0;
  }

  @AsCondition
  boolean okDirtyFlag(@Agent Soldier s) {
    return s.hull.radius() < 2;
  }

  @AsCondition
  boolean okDirtyMatrix(@Agent Soldier s) {
    return s.hull.transform().m30() > 2;
  }

  @AsCondition
  boolean okLastArgument(@Agent Soldier s) {
    return s.hull.drag(3) > 2;
  }

  @AsCondition
  boolean okMapCache(@Service Terrain t, int cell) {
    return t.height(cell) > 0;
  }

  @AsCondition
  boolean okMapCacheByHand(@Service Terrain t, int cell) {
    return t.slope(cell) > 0;
  }

  @AsCondition
  boolean okOwnIterable(@Agent Soldier s) {
    int[] far = {0};
    s.route.forEach(p -> far[0] += p.length() > 9 ? 1 : 0);
    return far[0] > 0;
  }

  @AsCondition
  boolean badFires(@Agent Soldier s) {
    return s.weapon().fire();
  }

  @AsCondition
  boolean badOverride(@Agent Soldier s) {
    return s.isCalm();
  }

  @AsCondition
  boolean badInjectedPart(@Agent Soldier s) {
    return s.scope().sees(s.target());
  }

  @AsCondition
  boolean badTells(@Agent Soldier s) {
    s.tell("asked");
    return true;
  }

  @AsCondition
  boolean badCallsBack(@Agent Soldier s) {
    s.onSpotted.run();
    return true;
  }

  @AsCondition
  boolean badSubtracts(@Agent Soldier s) {
    return s.target().position().sub(s.position()).length() < 3;
  }

  @AsCondition
  boolean badScratch(@Agent Soldier s) {
    return s.target().where().sub(s.where(), s.scratch).length() < 3;
  }

  @AsCondition
  boolean badNormalises(Vector3f v) {
    return v.normalize().y > 0.5;
  }

  @AsCondition
  boolean badInverts(@Agent Soldier s) {
    return s.view.invert().m00() > 0;
  }

  @AsCondition
  boolean badGetsInto(@Agent Soldier s) {
    return s.rotation.get(s.view).m00() > 0;
  }

  @AsCondition
  boolean badRotatesInput(Quaternionf q, Vector3f v) {
    return q.transform(v).x > 0;
  }

  @AsCondition
  boolean badSetsFrustum(@Agent Soldier s) {
    return s.frustum.set(s.view).testPoint(0, 0, 0);
  }

  @AsCondition
  boolean badTakesAmmo(@Agent Soldier s) {
    return s.bag().remove("ammo");
  }

  @AsCondition
  boolean badJoinsSquad(@Agent Soldier s) {
    return s.squads().get("a").add(s);
  }

  @AsCondition
  boolean badMarksDanger(@Agent Soldier s) {
    return s.danger().row(1).put(2, 3f) == null;
  }

  @AsCondition
  boolean badRecordsHit(@Agent Soldier s) {
    return s.hits().add(1f);
  }

  @AsCondition
  boolean badAddsSample(@Agent Soldier s, double x) {
    s.damage().addValue(x);
    return s.damage().getMean() > 1;
  }

  @AsCondition
  boolean badAddsSpeed(@Agent Soldier s, double x) {
    s.speeds().addValue(x);
    return true;
  }

  @AsCondition
  boolean badResetsWatch(@Agent Soldier s) {
    return s.idle().reset().isRunning();
  }

  @AsCondition
  boolean badCulls(@Agent Soldier s) {
    return Iterables.removeIf(s.enemies(), e -> e.health() <= 0);
  }

  @AsCondition
  boolean badClearsView(@Agent Soldier s) {
    Lists.transform(s.enemies(), Actor::health).clear();
    return true;
  }

  @AsCondition
  boolean badHurtsInView(@Agent Soldier s) {
    return Lists.transform(s.enemies(), e -> e.health--).stream().count() > 0;
  }

  @AsCondition
  boolean badSamples() {
    return noise.sample() > 0;
  }

  @AsCondition
  boolean badFits(double x) {
    trend.addData(x, x);
    return trend.getSlope() > 0;
  }

  @AsCondition
  boolean badSetsEntry(RealMatrix m) {
    m.setEntry(0, 0, 1);
    return true;
  }

  @AsCondition
  boolean badScalesVector(RealVector v) {
    return v.mapMultiplyToSelf(2).getNorm() > 1;
  }

  @AsCondition
  boolean badUnitizes(RealVector v) {
    v.unitize();
    return true;
  }

  @AsCondition
  boolean badSortsScan(double[] scan) {
    MathArrays.sortInPlace(scan);
    return scan[0] > 1;
  }

  @AsCondition
  boolean badReversesScan(double[] scan) {
    Doubles.reverse(scan);
    return scan[0] > 1;
  }

  @AsCondition
  boolean badLogsInfo(double x) {
    LOG.info("x {}", x);
    return true;
  }

  @AsCondition
  boolean badTagsLog(String id) {
    MDC.put("id", id);
    return true;
  }

  @AsCondition
  boolean badRolls(@Agent Soldier s) {
    return s.dice().nextFloat() < 0.3;
  }

  @AsCondition
  boolean badAcquires(@Agent Soldier s) {
    return s.targetOrNearest() != null;
  }

  @AsCondition
  boolean badKeepsHome(@Agent Soldier s) {
    return s.home().distance(s.position()) > 9;
  }

  @AsCondition
  boolean badKeepsTime(@Agent Soldier s) {
    return System.nanoTime() - s.firstAsked() > 9;
  }

  @AsCondition
  boolean badKeepsStart(Vector3f at) {
    if (start == null) {
      start = at;
    }
    return start.distance(at) > 9;
  }

  @AsCondition
  boolean badTakesAlert(@Agent Soldier s) {
    return s.takeAlert();
  }

  @AsCondition
  boolean badTracksPeak(@Agent Soldier s) {
    if (s.threat() > peak) {
      peak = s.threat();
    }
    return peak > 3;
  }

  @AsCondition
  boolean badCountsBuilds(@Agent Soldier s) {
    return s.route.counted().length > 0;
  }

  @AsCondition
  boolean badWritesLazyTable(@Agent Soldier s) {
    return s.route.table()[3]++ > 0;
  }

  @AsCondition
  boolean badWritesMemoised(@Agent Soldier s) {
    return s.weights()[0]++ > 0;
  }

  @AsCondition
  boolean badFirstSeen(@Agent Soldier s, View v) {
    return v.nanoTime() - s.firstSeen().computeIfAbsent("a", k -> v.nanoTime()) > 9;
  }

  @AsCondition
  boolean badMakesGroup(@Agent Soldier s) {
    return s.groups().computeIfAbsent("a", k -> new ArrayList<>()).isEmpty();
  }

  @AsCondition
  boolean badChecksError() {
    return !report.checkError();
  }

  @AsCondition
  boolean badWritesHeader() throws IOException {
    return new ObjectOutputStream(link) != null;
  }

  @AsCondition
  boolean badWritesGzipHeader() throws IOException {
    return new GZIPOutputStream(link) != null;
  }

  @AsCondition
  boolean badReadsHeader(InputStream in) throws IOException {
    return new GZIPInputStream(in) != null;
  }

  @AsCondition
  boolean badAsksForFolder(String map) {
    return Path.of(map).toUri().toString().endsWith("/");
  }
}
