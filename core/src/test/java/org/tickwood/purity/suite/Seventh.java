package org.tickwood.purity.suite;

import com.google.common.collect.*;
import com.google.common.math.*;
import java.util.*;
import java.util.concurrent.*;
import org.apache.commons.math3.fitting.*;
import org.apache.commons.math3.geometry.euclidean.threed.*;
import org.apache.commons.math3.linear.*;
import org.apache.commons.math3.stat.correlation.*;
import org.apache.commons.math3.stat.descriptive.*;
import org.apache.commons.math3.stat.descriptive.moment.*;
import org.apache.commons.math3.util.*;
import org.joml.AxisAngle4f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.slf4j.*;
import org.tickwood.*;

/** A survey drone's conditions. */
@SuppressWarnings("all")
public final class Seventh {
  private static final Logger LOG = LoggerFactory.getLogger("drone");

  interface Gps {
    int satellites();

    Optional<Vector3D> fix();

    void restart();
  }

  static class Receiver implements Gps {
    private volatile int satellites;
    private volatile Vector3D fix;

    public int satellites() {
      return satellites;
    }

    public Optional<Vector3D> fix() {
      return Optional.ofNullable(fix);
    }

    public void restart() {
      satellites = 0;
    }
  }

  static class Pid {
    private double integral, gain = 2;

    double preview(double error) {
      return gain * error + integral;
    }

    double update(double error) {
      integral += error;
      return preview(error);
    }
  }

  static class Fence {
    private final double[] xs = {0, 9, 9};
    private double[] bounds;
    private transient Plane floor;

    double[] bounds() {
      if (bounds == null) {
        bounds =
            new double[] {
              Arrays.stream(xs).min().getAsDouble(), Arrays.stream(xs).max().getAsDouble()
            };
      }
      return bounds;
    }

    Plane floor() {
      if (floor == null) {
        floor = new Plane(Vector3D.PLUS_K, 1e-9);
      }
      return floor;
    }
  }

  static class Drone {
    private Gps gps;
    final Pid height = new Pid();
    final Fence fence = new Fence();
    final Quaternionf attitude = new Quaternionf();
    final Matrix4f camera = new Matrix4f();
    final Vector3f velocity = new Vector3f();
    final BlockingQueue<String> inbox = new ArrayBlockingQueue<>(4);
    final ListMultimap<String, Double> cells = LinkedListMultimap.create();
    final SortedMultiset<Integer> signal = TreeMultiset.create();
    final ClassToInstanceMap<Object> payloads = MutableClassToInstanceMap.create();
    final PairedStatsAccumulator drain = new PairedStatsAccumulator();
    final ResizableDoubleArray winds = new ResizableDoubleArray();
    final WeightedObservedPoints samples = new WeightedObservedPoints();
    final MultivariateSummaryStatistics drift = new MultivariateSummaryStatistics(2, false);
    final Mean mean = new Mean();
    RealMatrix covariance = new DiagonalMatrix(3);

    Gps gps() {
      return gps;
    }

    void fit(Gps next) {
      gps = next;
    }
  }

  public static Batch batch() {
    return new Batch(new Nodes().refuseAtLoad().scan(new Seventh()), new Drone());
  }

  @AsCondition
  boolean okFix(@Agent Drone d) {
    return d.gps().satellites() > 5 && d.gps().fix().filter(f -> f.getZ() > 2).isPresent();
  }

  @AsCondition
  boolean okThrust(@Agent Drone d, double e) {
    return Math.abs(d.height.preview(e)) < 1;
  }

  @AsCondition
  boolean okInBounds(@Agent Drone d, double x) {
    return x > d.fence.bounds()[0];
  }

  @AsCondition
  boolean okAboveFloor(@Agent Drone d, Vector3D at) {
    return d.fence.floor().getOffset(at) > 1;
  }

  @AsCondition
  boolean okTilt(@Agent Drone d) {
    return d.attitude.get(new AxisAngle4f()).angle < 0.5;
  }

  @AsCondition
  boolean okTurned(@Agent Drone d, Quaternionf goal) {
    return d.attitude.difference(goal, new Quaternionf()).angle() < 0.1;
  }

  @AsCondition
  boolean okInPicture(@Agent Drone d, Vector3f at) {
    return d.camera.project(at, new int[] {0, 0, 9, 9}, new Vector3f()).x < 9;
  }

  @AsCondition
  boolean okSlow(@Agent Drone d) throws Exception {
    return ((Vector3f) d.velocity.clone()).absolute().maxComponent() == 0;
  }

  @AsCondition
  boolean okMail(@Agent Drone d) {
    return "land".equals(d.inbox.peek());
  }

  @AsCondition
  boolean okCells(@Agent Drone d) {
    return d.cells.entries().stream().allMatch(e -> e.getValue() > 3.3);
  }

  @AsCondition
  boolean okSignal(@Agent Drone d) {
    return d.signal.firstEntry().getElement() > -80;
  }

  @AsCondition
  boolean okPayload(@Agent Drone d) {
    return d.payloads.getInstance(Pid.class) != null;
  }

  @AsCondition
  boolean okDrain(@Agent Drone d) {
    return d.drain.leastSquaresFit().transform(60) > 0.2;
  }

  @AsCondition
  boolean okWinds(@Agent Drone d) {
    return d.mean.evaluate(d.winds.getElements()) < 9;
  }

  @AsCondition
  boolean okTrend(@Agent Drone d) {
    return PolynomialCurveFitter.create(1).fit(d.samples.toList())[1] < 0;
  }

  @AsCondition
  boolean okDrift(@Agent Drone d) {
    return d.drift.getMean()[0] < 1;
  }

  @AsCondition
  boolean okCovariance(@Agent Drone d) {
    return d.covariance.getSubMatrix(0, 1, 0, 1).scalarMultiply(2).getNorm() < 1;
  }

  @AsCondition
  boolean okSpread(double[][] xs) {
    return new Covariance(xs).getCovarianceMatrix().getTrace() < 1;
  }

  @AsCondition
  boolean okCopy(@Agent Drone d) {
    RealMatrix c = d.covariance.copy();
    c.addToEntry(0, 0, 1);
    return c.getTrace() < 2;
  }

  @AsCondition
  boolean okTraces(@Agent Drone d) {
    LOG.trace("{} {}", d.attitude, d.cells);
    return true;
  }

  @AsCondition
  boolean badRestarts(@Agent Drone d) {
    if (d.gps().satellites() == 0) {
      d.gps().restart();
    }
    return true;
  }

  @AsCondition
  boolean badThrust(@Agent Drone d, double e) {
    return d.height.update(e) < 1;
  }

  @AsCondition
  boolean badSortsBounds(@Agent Drone d) {
    Arrays.sort(d.fence.bounds());
    return true;
  }

  @AsCondition
  boolean badFlipsFloor(@Agent Drone d) {
    d.fence.floor().revertSelf();
    return true;
  }

  @AsCondition
  boolean badTurned(@Agent Drone d, Quaternionf goal) {
    return d.attitude.difference(goal).angle() < 0.1;
  }

  @AsCondition
  boolean badGetsScale(@Agent Drone d) {
    return d.camera.getScale(d.velocity).x > 1;
  }

  @AsCondition
  boolean badMail(@Agent Drone d) {
    return "land".equals(d.inbox.poll());
  }

  @AsCondition
  boolean badCells(@Agent Drone d) {
    return d.cells.values().removeIf(v -> v < 3);
  }

  @AsCondition
  boolean badSignal(@Agent Drone d) {
    return d.signal.pollFirstEntry() != null;
  }

  @AsCondition
  boolean badPayload(@Agent Drone d) {
    return d.payloads.putInstance(Pid.class, d.height) == null;
  }

  @AsCondition
  boolean badDrain(@Agent Drone d) {
    d.drain.add(1, 1);
    return true;
  }

  @AsCondition
  boolean badWinds(@Agent Drone d) {
    return d.winds.addElementRolling(1) < 9;
  }

  @AsCondition
  boolean badSamples(@Agent Drone d) {
    d.samples.add(1, 1);
    return true;
  }

  @AsCondition
  boolean badDrift(@Agent Drone d) {
    d.drift.clear();
    return true;
  }

  @AsCondition
  boolean badInflates(@Agent Drone d) {
    d.covariance.addToEntry(0, 0, 1);
    return true;
  }

  @AsCondition
  boolean badLogsError() {
    LOG.error("lost", new IllegalStateException());
    return true;
  }
}
