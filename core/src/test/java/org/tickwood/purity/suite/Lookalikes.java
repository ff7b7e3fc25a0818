package org.tickwood.purity.suite;

import java.util.*;
import java.util.function.*;
import org.tickwood.*;
import org.tickwood.node.View;

/** Caches, and state that is written in the same shape as a cache. */
@SuppressWarnings("all")
public final class Lookalikes {
  static class Unit {
    int health = 9;
    Unit next;
    final List<Unit> near = new ArrayList<>();
    final double[] scan = new double[3];
  }

  private static Map<String, Integer> prices;
  private final int width = Integer.parseInt("3");
  private final Unit own = new Unit();
  private final Map<String, Integer> counts = new HashMap<>();
  private final Map<String, Double> firsts = new HashMap<>();
  private final int[] timers = new int[2];
  private final Queue<String> orders = new ArrayDeque<>();
  private final Random dice = new Random(1);
  private int cooldown = 5,
      steps = 3,
      baseline = -1,
      count = -1,
      phase,
      roll = -1,
      version,
      cachedVersion = -1,
      total,
      id;
  private static int lastId;
  private long deadline, next;
  private double area = Double.NaN, first = Double.NaN, level, filtered = -1, sum;
  private boolean tripped, armed, started, on, toggle, known, flag;
  private Boolean coin;
  private String order, reason, name;
  private Unit picked;
  private List<String> log, names;
  private int[] squares;
  private Object token;
  private double[] origin;
  private boolean hot;

  public static Batch batch() {
    return new Batch(new Nodes().refuseAtLoad().scan(new Lookalikes()), new Unit());
  }

  void restart() {
    origin = null;
    hot = false;
    orders.clear();
  }

  private boolean isHot() {
    return level > 1;
  }

  private double[] origin() {
    if (origin == null) {
      origin = own.scan.clone();
    }
    return origin;
  }

  void change() {
    version++;
    level++;
  }

  private static Map<String, Integer> prices() {
    if (prices == null) {
      prices = new HashMap<>();
      prices.put("a", 1);
    }
    return prices;
  }

  private List<String> log() {
    if (log == null) {
      log = new ArrayList<>();
    }
    return log;
  }

  private String name() {
    if (name != null) {
      return name;
    }
    name = "unit " + width;
    return name;
  }

  private int total() {
    if (cachedVersion != version) {
      total = own.near.size();
      cachedVersion = version;
    }
    return total;
  }

  private void step() {
    steps--;
  }

  private int[] squares() {
    int[] s = squares;
    if (s == null) {
      s = squares = new int[width];
    }
    return s;
  }

  @AsCondition
  boolean okStaticMap() {
    return prices().get("a") > 0;
  }

  @AsCondition
  boolean okNotANumber() {
    if (Double.isNaN(area)) {
      area = width * Math.PI;
    }
    return area > 1;
  }

  @AsCondition
  boolean okEarlyReturn() {
    return name().isEmpty();
  }

  @AsCondition
  boolean okEmptyList() {
    return log().isEmpty();
  }

  @AsCondition
  boolean okInline() {
    if (names == null) {
      names = List.of("a", "b");
    }
    return names.contains("a");
  }

  @AsCondition
  boolean okFlagAndAnswer() {
    if (!known) {
      flag = Math.sqrt(width) > 1;
      known = true;
    }
    return flag;
  }

  @AsCondition
  boolean okChainedAssignment() {
    return squares().length > 0;
  }

  @AsCondition
  boolean okVersionStamp() {
    return total() > 0;
  }

  @AsCondition
  boolean badCountsDown() {
    if (cooldown > 0) {
      cooldown--;
    }
    return cooldown == 0;
  }

  @AsCondition
  boolean badCountsDownInHelper() {
    if (steps != 0) {
      step();
    }
    return steps == 0;
  }

  @AsCondition
  boolean badCountsDownInArray() {
    if (timers[0] > 0) {
      timers[0]--;
    }
    return timers[0] == 0;
  }

  @AsCondition
  boolean badLatches(double x) {
    if (!tripped) {
      tripped = x > 1;
    }
    return tripped;
  }

  @AsCondition
  boolean badLatchesOnState() {
    if (!armed) {
      armed = level > 1;
    }
    return armed;
  }

  @AsCondition
  boolean badHysteresis(double x) {
    if (on) {
      on = x > 1;
    } else {
      on = x > 2;
    }
    return on;
  }

  @AsCondition
  boolean badToggles() {
    if (toggle) {
      toggle = false;
    } else {
      toggle = true;
    }
    return toggle;
  }

  @AsCondition
  boolean badSetsDeadline(View v) {
    if (deadline == 0) {
      deadline = v.nanoTime() + 100;
    }
    return v.nanoTime() > deadline;
  }

  @AsCondition
  boolean badThrottles(View v) {
    long now = v.nanoTime();
    if (now >= next) {
      next = now + 100;
      return true;
    }
    return false;
  }

  @AsCondition
  boolean badKeepsBaseline(@Agent Unit u) {
    if (baseline < 0) {
      baseline = u.health;
    }
    return u.health < baseline;
  }

  @AsCondition
  boolean badKeepsCount() {
    if (count < 0) {
      count = own.near.size();
    }
    return own.near.size() < count;
  }

  @AsCondition
  boolean badKeepsReading() {
    if (Double.isNaN(first)) {
      first = own.scan[0];
    }
    return own.scan[0] < first;
  }

  @AsCondition
  boolean badFilters(double x) {
    if (filtered < 0) {
      filtered = x * 1.0;
    } else {
      filtered = (filtered + x) / 2;
    }
    return filtered > 1;
  }

  @AsCondition
  boolean badTakesOrder() {
    if (order == null) {
      order = orders.poll();
    }
    return order != null;
  }

  @AsCondition
  boolean badKeepsReason() {
    if (reason == null && level > 1) {
      reason = "level " + level;
    }
    return reason != null;
  }

  @AsCondition
  boolean badPicks(@Agent Unit u) {
    if (picked == null) {
      picked = u.near.get(0);
    }
    return picked.health > 0;
  }

  @AsCondition
  boolean badRollsOnce() {
    if (roll < 0) {
      roll = dice.nextInt(6);
    }
    return roll > 3;
  }

  @AsCondition
  boolean badTossesOnce() {
    if (coin == null) {
      coin = Math.random() < 0.5;
    }
    return coin;
  }

  @AsCondition
  boolean badTakesId() {
    if (id == 0) {
      id = ++lastId;
    }
    return id > 1;
  }

  @AsCondition
  boolean badStarts() {
    if (!started) {
      started = true;
      own.near.clear();
    }
    return own.near.isEmpty();
  }

  @AsCondition
  boolean badAdvances() {
    if (phase == 0) {
      phase = 1;
    }
    return phase == 1;
  }

  @AsCondition
  boolean badIsFirst() {
    boolean isFirst = token == null;
    if (token == null) {
      token = new Object();
    }
    return isFirst;
  }

  @AsCondition
  boolean badAppends() {
    return log().add("asked");
  }

  @AsCondition
  boolean badCountsKeys(String key) {
    Integer n = counts.get(key);
    if (n != null) {
      counts.put(key, n + 1);
    }
    return n != null;
  }

  @AsCondition
  boolean badKeepsFirstPerKey(String key, double x) {
    if (!firsts.containsKey(key)) {
      firsts.put(key, x);
    }
    return x > firsts.get(key);
  }

  @AsCondition
  boolean badLatchesUntilRestart() {
    if (!hot) {
      hot = isHot();
    }
    return hot;
  }

  @AsCondition
  boolean badKeepsOriginUntilRestart() {
    return own.scan[0] - origin()[0] > 1;
  }

  @AsCondition
  boolean badSums(double x) {
    if (sum < 100) {
      sum += x;
    }
    return sum > 5;
  }
}
