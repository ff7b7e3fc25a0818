package org.tickwood.purity.suite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.tickwood.Agent;
import org.tickwood.AsCondition;
import org.tickwood.Nodes;
import org.tickwood.Service;
import org.tickwood.node.View;
import org.tickwood.purity.suite.Everyday.Battery;
import org.tickwood.purity.suite.Everyday.Entity;
import org.tickwood.purity.suite.Everyday.Filter;
import org.tickwood.purity.suite.Everyday.Goal;
import org.tickwood.purity.suite.Everyday.Item;
import org.tickwood.purity.suite.Everyday.Lazy;
import org.tickwood.purity.suite.Everyday.Lidar;
import org.tickwood.purity.suite.Everyday.Motor;
import org.tickwood.purity.suite.Everyday.Npc;
import org.tickwood.purity.suite.Everyday.Rover;
import org.tickwood.purity.suite.Everyday.SimBattery;
import org.tickwood.purity.suite.Everyday.SimLidar;
import org.tickwood.purity.suite.Everyday.SimMotor;
import org.tickwood.purity.suite.Everyday.Vec;
import org.tickwood.purity.suite.Everyday.World;

/** Conditions over ordinary classes. Those named Ok only read, and those named Bad do not. */
@SuppressWarnings("all")
public final class Third {
  private Third() {}

  static class Methods {
    private Battery battery;
    private Motor motor;
    private Filter filter = new Filter();
    private Iterator<Vec> patrol = new ArrayList<Vec>().iterator();
    private boolean was;

    Methods(Battery b, Motor m) {
      battery = b;
      motor = m;
    }

    @AsCondition
    public boolean okHealthy(@Agent Npc npc, int minimum) {
      return npc.getHealth() >= minimum;
    }

    @AsCondition
    public boolean okInRange(@Agent Npc npc, double range) {
      return npc.getTarget() != null
          && npc.getTarget().getPosition().dst(npc.getPosition()) < range;
    }

    @AsCondition
    public boolean okHasKey(@Agent Npc npc, String item) {
      return npc.getInventory().getItems().stream()
          .anyMatch(i -> i.getName().equals(item) && i.getCount() > 0);
    }

    @AsCondition
    public boolean okFacing(@Agent Npc npc) {
      return npc.getTarget().getPosition().cpy().sub(npc.getPosition()).nor().dot(new Vec(1, 0))
          > 0.7;
    }

    @AsCondition
    public boolean okAlert(@Agent Npc npc) {
      return switch (npc.getStance()) {
        case ALERT -> true;
        case CALM -> false;
      };
    }

    @AsCondition
    public boolean okEnemyNear(@Agent Npc npc) {
      for (Npc o : npc.getNear()) if (o.isAlive() && o.getTeam() != npc.getTeam()) return true;
      return false;
    }

    @AsCondition
    public boolean okFieldBattery() {
      return !battery.isLow();
    }

    @AsCondition
    public boolean okServiceBattery(@Service Battery b) {
      return b.percent() > 20;
    }

    @AsCondition
    public boolean okRoverBattery(@Agent Rover r) {
      return r.getBattery().percent() > 20;
    }

    @AsCondition
    public boolean okAtGoal(Goal goal, double x) {
      return Math.abs(goal.getX() - x) < 0.1;
    }

    @AsCondition
    public boolean okClear(@Service Lidar l) {
      float[] r = l.ranges().clone();
      Arrays.sort(r);
      return r[3] > 0.5;
    }

    @AsCondition
    public boolean okCooled(@Agent Npc npc, View view) {
      return npc.getCooldowns().getOrDefault("fire", 0L) < view.nanoTime();
    }

    @AsCondition
    public boolean okWeakest(@Agent Npc npc) {
      List<Npc> c = new ArrayList<>(npc.getNear());
      c.sort(Comparator.comparingInt(Npc::getHealth));
      return !c.isEmpty() && c.get(0).getHealth() < 10;
    }

    @AsCondition
    public boolean okLazyLimit(double speed) {
      return speed < Lazy.getInstance().getLimit();
    }

    @AsCondition
    public boolean badFacing(@Agent Npc npc) {
      return npc.getTarget().getPosition().sub(npc.getPosition()).len() < 3;
    }

    @AsCondition
    public boolean badAcquire(@Agent Npc npc) {
      for (Npc o : npc.getNear())
        if (o.isAlive()) {
          npc.setTarget(o);
          return true;
        }
      return false;
    }

    @AsCondition
    public boolean badShoot(@Agent Npc npc, View v) {
      return npc.tryShoot(v.nanoTime());
    }

    @AsCondition
    public boolean badUseKey(@Agent Npc npc) {
      Item k = npc.getInventory().find("key");
      if (k == null) return false;
      k.use();
      return true;
    }

    @AsCondition
    public boolean badNextPoint(@Agent Npc npc) {
      return npc.getRoute().poll() != null;
    }

    @AsCondition
    public boolean badSortNear(@Agent Npc npc) {
      npc.getNear().sort(Comparator.comparingInt(Npc::getHealth));
      return npc.getNear().isEmpty();
    }

    @AsCondition
    public boolean badFieldMotor() {
      if (battery.isLow()) {
        motor.stop();
        return false;
      }
      return true;
    }

    @AsCondition
    public boolean badRoverMotor(@Agent Rover r) {
      if (r.getBattery().isLow()) r.getMotor().stop();
      return true;
    }

    @AsCondition
    public boolean badSpare(@Agent Rover r) {
      return r.getSpare().percent() > 20;
    }

    @AsCondition
    public boolean badFilter(double v) {
      return filter.update(v) > 1;
    }

    @AsCondition
    public boolean badSeen(Goal goal) {
      goal.setSeen(true);
      return goal.getX() > 0;
    }

    @AsCondition
    public boolean badSortScan(@Service Lidar l) {
      float[] r = l.ranges();
      Arrays.sort(r);
      return r[3] > 0.5;
    }

    @AsCondition
    public boolean badPatrol() {
      return patrol.hasNext() && patrol.next().x > 0;
    }

    @AsCondition
    public boolean badEdge(boolean pressed) {
      boolean rose = pressed && !was;
      was = pressed;
      return rose;
    }
  }

  public static Batch batch() {
    Nodes nodes = new Nodes().refuseAtLoad();
    Rover rover = new Rover();
    AtomicReference<Goal> latest = new AtomicReference<>(new Goal());
    Map<String, Battery> packs = new ConcurrentHashMap<>(Map.of("a", new SimBattery()));
    nodes
        .service(Battery.class, new SimBattery())
        .service(Lidar.class, new SimLidar())
        .scan(new Methods(new SimBattery(), new SimMotor()));
    nodes.condition("OkNight", ports -> view -> World.get().isNight());
    nodes.condition(
        "OkCrowd",
        ports -> view -> World.get().getEntities().stream().filter(Entity::isAlive).count() > 3);
    nodes.condition("OkStill", ports -> view -> rover.getMotor().speed() == 0);
    nodes.condition("OkLatest", ports -> view -> latest.get().getX() > 1);
    nodes.condition(
        "OkRoute",
        ports ->
            view -> {
              Vec w = view.agent(Npc.class).getRoute().peek();
              return w != null && w.len() < 2;
            });
    nodes.condition(
        "OkPacks",
        ports ->
            view -> packs.values().stream().mapToDouble(Battery::percent).average().orElse(0) > 20);
    nodes.condition(
        "OkFirstItem",
        ports ->
            view ->
                view.agent(Npc.class)
                    .getInventory()
                    .first()
                    .map(Item::getName)
                    .filter("key"::equals)
                    .isPresent());
    nodes.condition("BadCommand", ports -> view -> "go".equals(rover.getCommands().poll()));
    nodes.condition(
        "BadFire",
        ports ->
            view -> {
              World.get().fire("asked");
              return true;
            });
    nodes.condition(
        "BadCull", ports -> view -> World.get().getEntities().removeIf(e -> !e.isAlive()));
    nodes.condition(
        "BadCooldown",
        ports ->
            view ->
                view.agent(Npc.class).getCooldowns().putIfAbsent("fire", view.nanoTime()) == null);
    nodes.condition("BadLatest", ports -> view -> latest.getAndSet(null) != null);
    nodes.condition(
        "BadUseAll",
        ports ->
            view -> {
              view.agent(Npc.class).getInventory().first().ifPresent(Item::use);
              return true;
            });
    nodes.condition(
        "BadCopyShallow",
        ports ->
            view -> {
              List<Npc> c = new ArrayList<>(view.agent(Npc.class).getNear());
              c.forEach(o -> o.getPosition().nor());
              return c.isEmpty();
            });
    return new Batch(nodes, new Npc());
  }
}
