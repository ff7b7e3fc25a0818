package org.tickwood.purity.suite;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.EvictingQueue;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimap;
import com.google.common.eventbus.EventBus;
import com.google.common.util.concurrent.AtomicDouble;
import com.google.common.util.concurrent.Uninterruptibles;
import java.awt.Point;
import java.awt.geom.AffineTransform;
import java.beans.PropertyChangeSupport;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.FloatBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Properties;
import java.util.Scanner;
import java.util.Stack;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.SubmissionPublisher;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.vecmath.Matrix3d;
import org.apache.commons.lang3.time.StopWatch;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.quadtree.Quadtree;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.View;
import org.tickwood.purity.suite.Game.Hit;
import org.tickwood.purity.suite.Game.Item;
import org.tickwood.purity.suite.Game.Tile;
import org.tickwood.purity.suite.Game.Unit;

/** More conditions with side effects, written once the first suite passed. They are never run. */
@SuppressWarnings("all")
public final class SecondEffectful {
  private static final ThreadLocal<double[]> SCRATCH = ThreadLocal.withInitial(() -> new double[3]);
  private static Connection database;
  private static DatagramSocket telemetry;
  private static FileChannel blackBox;

  public static Condition usesCooldown() {
    return view -> view.agent(Unit.class).attack.tryUse(view.nanoTime());
  }

  public static Condition spendsMana() {
    return view -> view.agent(Unit.class).spendMana(10);
  }

  public static Condition callsSetter(ConditionPorts ports) {
    Input<Unit> target = ports.input("target", Unit.class);
    return view -> {
      target.get(view).setName("seen");
      return true;
    };
  }

  public static Condition advancesSingleton() {
    return view -> Game.get().frame++ % 2 == 0;
  }

  public static Condition takesFromStock() {
    return view -> Game.get().stock.computeIfPresent(Item.BOW, (item, count) -> count - 1) != null;
  }

  public static Condition writesGridCell(ConditionPorts ports) {
    Input<Tile> tile = ports.input("tile", Tile.class);
    return view -> Game.get().walls[tile.get(view).x()][tile.get(view).y()] = true;
  }

  public static Condition countsOnEnumConstant() {
    return view -> Item.SWORD.timesChecked++ > 0;
  }

  public static Condition countsOnEveryEnumConstant() {
    return view -> {
      for (Item item : Item.values()) {
        item.timesChecked++;
      }
      return true;
    };
  }

  public static Condition notifiesListeners() {
    Game.get().listeners.add(System.out::println);
    return view -> {
      Game.get().announce("checked");
      return true;
    };
  }

  public static Condition registersListener() {
    return view -> Game.get().listeners.add(news -> {});
  }

  public static Condition obtainsFromPool() {
    Game.Pool<Hit> pool = new Game.Pool<>(Hit::new);
    return view -> pool.obtain().distance < 1;
  }

  public static Condition raycastsIntoField() {
    Game.Physics world = new Game.Physics();
    Hit lastHit = new Hit();
    return view -> world.raycast(view.agent(Unit.class).tile(), lastHit);
  }

  public static Condition changesWhatRaycastFound() {
    Game.Physics world = new Game.Physics();
    return view -> {
      Hit hit = new Hit();
      return world.raycast(new Tile(0, 0), hit) && hit.unit.spendMana(1);
    };
  }

  public static Condition debounces(ConditionPorts ports) {
    BooleanInput pressed = ports.inputBoolean("pressed");
    Game.Debouncer debouncer = new Game.Debouncer();
    return view -> debouncer.calculate(pressed.get(view));
  }

  public static Condition hysteresis(ConditionPorts ports) {
    class Hysteresis implements Condition {
      private final DoubleInput heat = ports.inputDouble("heat");
      private boolean hot;

      @Override
      public boolean test(View view) {
        hot = heat.get(view) > (hot ? 60 : 70);
        return hot;
      }
    }
    return new Hysteresis();
  }

  public static Condition countsInBaseClass() {
    abstract class Counted implements Condition {
      private long evaluations;

      @Override
      public final boolean test(View view) {
        evaluations++;
        return check();
      }

      abstract boolean check();
    }
    return new Counted() {
      @Override
      boolean check() {
        return true;
      }
    };
  }

  public static Condition countsInConstructor() {
    return view -> new Game.Ticket().number > 0;
  }

  public static Condition countsInToString() {
    Game.Label label = new Game.Label();
    return view -> String.format("%s", label).isEmpty();
  }

  public static Condition countsInFinally() {
    long[] spent = new long[1];
    return view -> {
      long start = System.nanoTime();
      try {
        return true;
      } finally {
        spent[0] += System.nanoTime() - start;
      }
    };
  }

  public static Condition countsInComparator() {
    AtomicInteger comparisons = new AtomicInteger();
    return view -> {
      TreeMap<Tile, String> tiles = new TreeMap<>((a, b) -> comparisons.incrementAndGet());
      tiles.put(new Tile(0, 0), "home");
      return tiles.isEmpty();
    };
  }

  public static Condition countsInComposedPredicate() {
    AtomicInteger calls = new AtomicInteger();
    Predicate<Unit> alive = unit -> calls.incrementAndGet() > 0;
    Predicate<Unit> dead = alive.negate();
    return view -> dead.test(view.agent(Unit.class));
  }

  public static Condition countsInCallable() {
    AtomicLong calls = new AtomicLong();
    Callable<Boolean> probe = () -> calls.addAndGet(1) > 0;
    return view -> {
      try {
        return probe.call();
      } catch (Exception e) {
        return false;
      }
    };
  }

  public static Condition countsInListOfChecks() {
    AtomicInteger calls = new AtomicInteger();
    List<Condition> checks = List.of(view -> true, view -> calls.incrementAndGet() > 0);
    return view -> checks.stream().allMatch(check -> check.test(view));
  }

  public static Condition countsInAnonymousConsumer() {
    int[] seen = new int[1];
    return view -> {
      Game.get()
          .units
          .forEach(
              new Consumer<Unit>() {
                @Override
                public void accept(Unit unit) {
                  seen[0]++;
                }
              });
      return true;
    };
  }

  public static Condition countsPerKey() {
    Map<String, AtomicInteger> counts = new ConcurrentHashMap<>();
    return view -> counts.get("idle").incrementAndGet() > 5;
  }

  public static Condition changesThroughLocalHolder() {
    List<String> notes = new ArrayList<>();
    record Context(List<String> notes) {}
    return view -> new Context(notes).notes().add("checked");
  }

  public static Condition changesEitherList(ConditionPorts ports) {
    BooleanInput keep = ports.inputBoolean("keep");
    List<String> kept = new ArrayList<>();
    return view -> (keep.get(view) ? kept : new ArrayList<String>()).add("x");
  }

  public static Condition changesRowOfShallowClone() {
    return view -> {
      boolean[][] copy = Game.get().walls.clone();
      copy[0][0] = true;
      return true;
    };
  }

  public static Condition shufflesUnits() {
    return view -> {
      Collections.shuffle(Game.get().units);
      return Game.get().units.get(0).isAlive();
    };
  }

  public static Condition trimsHistory() {
    NavigableMap<Long, Double> history = new TreeMap<>();
    return view -> {
      history.headMap(view.nanoTime(), false).clear();
      return history.isEmpty();
    };
  }

  public static Condition popsStack() {
    Stack<Tile> trail = new Stack<>();
    return view -> trail.pop().x() > 0;
  }

  public static Condition drainsEvents() {
    ConcurrentLinkedQueue<String> events = new ConcurrentLinkedQueue<>();
    return view -> {
      String event;
      boolean hit = false;
      while ((event = events.poll()) != null) {
        hit |= event.equals("hit");
      }
      return hit;
    };
  }

  public static Condition fillsByIndexStream() {
    double[] weights = new double[8];
    return view -> {
      IntStream.range(0, 8).forEach(i -> weights[i] *= 0.5);
      return weights[0] < 1;
    };
  }

  public static Condition tracksPeak(ConditionPorts ports) {
    DoubleInput amps = ports.inputDouble("amps");
    DoubleAccumulator peak = new DoubleAccumulator(Math::max, 0);
    return view -> {
      peak.accumulate(amps.get(view));
      return peak.get() < 30;
    };
  }

  public static Condition stampsHeartbeat() {
    AtomicLongArray beats = new AtomicLongArray(4);
    return view -> {
      beats.lazySet(0, view.nanoTime());
      return true;
    };
  }

  public static Condition writesByVarHandle() {
    VarHandle cell = MethodHandles.arrayElementVarHandle(int[].class);
    int[] counts = new int[1];
    return view -> (int) cell.getAndAdd(counts, 0, 1) > 0;
  }

  public static Condition writesThreadLocalScratch() {
    return view -> {
      SCRATCH.get()[0] = 1;
      return true;
    };
  }

  public static Condition storesSetting() {
    Properties settings = new Properties();
    return view -> settings.setProperty("checked", "yes") == null;
  }

  public static Condition rollsCalendar() {
    Calendar due = Calendar.getInstance();
    return view -> {
      due.add(Calendar.SECOND, 1);
      return due.getTimeInMillis() > 0;
    };
  }

  public static Condition movesAwtPoint(ConditionPorts ports) {
    Input<Point> at = ports.input("at", Point.class);
    return view -> {
      at.get(view).translate(1, 0);
      return at.get(view).x > 3;
    };
  }

  public static Condition rotatesTransform() {
    AffineTransform camera = new AffineTransform();
    return view -> {
      camera.rotate(0.1);
      return camera.isIdentity();
    };
  }

  public static Condition rewindsBuffer(ConditionPorts ports) {
    Input<FloatBuffer> depth = ports.input("depth", FloatBuffer.class);
    return view -> depth.get(view).rewind().get(0) > 1;
  }

  public static Condition updatesDigest() throws Exception {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    return view -> {
      digest.update((byte) 1);
      return true;
    };
  }

  public static Condition commandsMotor() {
    Game.Wheel wheel = new Game.Wheel();
    return view -> {
      if (wheel.speed() > 2) {
        wheel.setSpeed(0);
      }
      return true;
    };
  }

  public static Condition commandsMotorByReference() {
    Game.Motor motor = new Game.Wheel();
    return view -> {
      List.of(0.0).forEach(motor::setSpeed);
      return true;
    };
  }

  public static Condition sendsOverSerialLine() {
    DataOutputStream line = new DataOutputStream(new ByteArrayOutputStream());
    Game.Radio radio =
        new Game.Radio() {
          @Override
          public void send(byte[] packet) {
            try {
              line.writeShort(packet.length);
            } catch (IOException e) {
              throw new IllegalStateException(e);
            }
          }

          @Override
          public int signal() {
            return 0;
          }
        };
    return view -> {
      radio.send(new byte[] {1});
      return radio.signal() > 0;
    };
  }

  public static Condition readsLineFromDevice() {
    BufferedReader gps = new BufferedReader(new StringReader(""));
    return view -> {
      try {
        return gps.readLine() != null;
      } catch (IOException e) {
        return false;
      }
    };
  }

  public static Condition asksOperator() {
    return view -> new Scanner(System.in).nextLine().equals("yes");
  }

  public static Condition printsThroughWriter() {
    return view -> {
      PrintWriter out = new PrintWriter(System.err, true);
      out.printf("tick %d%n", view.nanoTime());
      return true;
    };
  }

  public static Condition sendsDatagram() {
    return view -> {
      try {
        telemetry.send(new DatagramPacket(new byte[1], 1));
        return true;
      } catch (IOException e) {
        return false;
      }
    };
  }

  public static Condition pings() {
    return view -> {
      try {
        return InetAddress.getLoopbackAddress().isReachable(10);
      } catch (IOException e) {
        return false;
      }
    };
  }

  public static Condition callsHealthEndpoint() {
    return view -> {
      try {
        return HttpClient.newHttpClient()
                .send(
                    HttpRequest.newBuilder(URI.create("http://localhost/health")).build(),
                    HttpResponse.BodyHandlers.discarding())
                .statusCode()
            == 200;
      } catch (IOException | InterruptedException e) {
        return false;
      }
    };
  }

  public static Condition queriesDatabase() {
    return view -> {
      try {
        return database.prepareStatement("select 1").executeQuery().next();
      } catch (SQLException e) {
        return false;
      }
    };
  }

  public static Condition syncsLogFile() {
    return view -> {
      try {
        blackBox.force(true);
        return true;
      } catch (IOException e) {
        return false;
      }
    };
  }

  public static Condition looksForFile() {
    return view -> Files.exists(Path.of("map.yaml"));
  }

  public static Condition waitsOnMonitor() {
    Object signal = new Object();
    return view -> {
      synchronized (signal) {
        try {
          signal.wait(5);
          return true;
        } catch (InterruptedException e) {
          return false;
        }
      }
    };
  }

  public static Condition schedulesRetry() {
    return view ->
        Executors.newSingleThreadScheduledExecutor().schedule(() -> {}, 1, TimeUnit.SECONDS)
            != null;
  }

  public static Condition startsAsyncCheck() {
    return view -> CompletableFuture.supplyAsync(() -> true).getNow(false);
  }

  public static Condition completesFuture() {
    CompletableFuture<String> arrived = new CompletableFuture<>();
    return view -> arrived.complete("here");
  }

  public static Condition publishesToFlow() {
    SubmissionPublisher<String> status = new SubmissionPublisher<>();
    return view -> status.submit("ok") >= 0;
  }

  public static Condition firesPropertyChange() {
    PropertyChangeSupport changes = new PropertyChangeSupport("robot");
    return view -> {
      changes.firePropertyChange("ready", false, true);
      return true;
    };
  }

  public static Condition exitsOnFault() {
    return view -> {
      if (!view.agent(Unit.class).isAlive()) {
        System.exit(1);
      }
      return true;
    };
  }

  public static Condition logsFluentWarning() {
    return view -> {
      LoggerFactory.getLogger("game").atWarn().log("low health");
      return true;
    };
  }

  public static Condition setsLoggingContext() {
    return view -> {
      MDC.put("unit", "orc");
      return true;
    };
  }

  public static Condition guavaPostsEvent() {
    EventBus bus = new EventBus();
    return view -> {
      bus.post("seen");
      return true;
    };
  }

  public static Condition guavaEvictingQueue(ConditionPorts ports) {
    DoubleInput range = ports.inputDouble("range");
    EvictingQueue<Double> recent = EvictingQueue.create(5);
    return view -> recent.add(range.get(view));
  }

  public static Condition guavaMultimap() {
    Multimap<String, Tile> sightings = ArrayListMultimap.create();
    return view -> sightings.put("orc", new Tile(1, 1));
  }

  public static Condition guavaCachePut() {
    var cache = CacheBuilder.newBuilder().maximumSize(10).<String, Boolean>build();
    return view -> {
      cache.put("clear", true);
      return true;
    };
  }

  public static Condition guavaExpiringSupplier() {
    Supplier<Boolean> clear = Suppliers.memoizeWithExpiration(() -> true, 1, TimeUnit.SECONDS);
    return view -> clear.get();
  }

  public static Condition guavaRemovesDead() {
    return view -> Iterables.removeIf(Game.get().units, unit -> !unit.isAlive());
  }

  public static Condition guavaChangesReversedView() {
    return view -> Lists.reverse(Game.get().units).remove(0) != null;
  }

  public static Condition guavaAtomicDouble() {
    AtomicDouble energy = new AtomicDouble();
    return view -> energy.addAndGet(0.1) > 5;
  }

  public static Condition guavaSleeps() {
    return view -> {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(5));
      return true;
    };
  }

  public static Condition commonsStopWatchSplit() {
    StopWatch watch = StopWatch.createStarted();
    return view -> {
      watch.split();
      return watch.getSplitNanoTime() > 0;
    };
  }

  public static Condition commonsRegression(ConditionPorts ports) {
    DoubleInput volts = ports.inputDouble("volts");
    SimpleRegression trend = new SimpleRegression();
    return view -> {
      trend.addData(view.nanoTime(), volts.get(view));
      return trend.getSlope() < 0;
    };
  }

  public static Condition commonsRandom() {
    MersenneTwister dice = new MersenneTwister(1);
    return view -> dice.nextGaussian() > 0;
  }

  public static Condition commonsScalesWrappedInput(ConditionPorts ports) {
    Input<double[]> joints = ports.input("joints", double[].class);
    return view -> new ArrayRealVector(joints.get(view), false).mapMultiplyToSelf(2).getNorm() < 1;
  }

  public static Condition vecmathTransposesInput(ConditionPorts ports) {
    Input<Matrix3d> rotation = ports.input("rotation", Matrix3d.class);
    return view -> {
      rotation.get(view).transpose();
      return rotation.get(view).m22 > 0.9;
    };
  }

  public static Condition jtsInsertsIntoIndex() {
    Quadtree seen = new Quadtree();
    return view -> {
      seen.insert(new Envelope(new Coordinate(1, 1)), "orc");
      return seen.size() > 3;
    };
  }
}
