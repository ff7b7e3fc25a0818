package org.tickwood.ros2.sensor_msgs.msg;

import java.util.List;
import org.tickwood.ros2.cdr.RosType;

/** Generated from sensor_msgs/msg/BatteryState.msg. */
@RosType("sensor_msgs/msg/BatteryState")
public record BatteryState(
    org.tickwood.ros2.std_msgs.msg.Header header,
    float voltage,
    float temperature,
    float current,
    float charge,
    float capacity,
    float designCapacity,
    float percentage,
    @RosType("uint8") int powerSupplyStatus,
    @RosType("uint8") int powerSupplyHealth,
    @RosType("uint8") int powerSupplyTechnology,
    boolean present,
    List<Float> cellVoltage,
    List<Float> cellTemperature,
    String location,
    String serialNumber) {
  public static final int POWER_SUPPLY_STATUS_UNKNOWN = 0;
  public static final int POWER_SUPPLY_STATUS_CHARGING = 1;
  public static final int POWER_SUPPLY_STATUS_DISCHARGING = 2;
  public static final int POWER_SUPPLY_STATUS_NOT_CHARGING = 3;
  public static final int POWER_SUPPLY_STATUS_FULL = 4;
  public static final int POWER_SUPPLY_HEALTH_UNKNOWN = 0;
  public static final int POWER_SUPPLY_HEALTH_GOOD = 1;
  public static final int POWER_SUPPLY_HEALTH_OVERHEAT = 2;
  public static final int POWER_SUPPLY_HEALTH_DEAD = 3;
  public static final int POWER_SUPPLY_HEALTH_OVERVOLTAGE = 4;
  public static final int POWER_SUPPLY_HEALTH_UNSPEC_FAILURE = 5;
  public static final int POWER_SUPPLY_HEALTH_COLD = 6;
  public static final int POWER_SUPPLY_HEALTH_WATCHDOG_TIMER_EXPIRE = 7;
  public static final int POWER_SUPPLY_HEALTH_SAFETY_TIMER_EXPIRE = 8;
  public static final int POWER_SUPPLY_TECHNOLOGY_UNKNOWN = 0;
  public static final int POWER_SUPPLY_TECHNOLOGY_NIMH = 1;
  public static final int POWER_SUPPLY_TECHNOLOGY_LION = 2;
  public static final int POWER_SUPPLY_TECHNOLOGY_LIPO = 3;
  public static final int POWER_SUPPLY_TECHNOLOGY_LIFE = 4;
  public static final int POWER_SUPPLY_TECHNOLOGY_NICD = 5;
  public static final int POWER_SUPPLY_TECHNOLOGY_LIMN = 6;
  public static final int POWER_SUPPLY_TECHNOLOGY_TERNARY = 7;
  public static final int POWER_SUPPLY_TECHNOLOGY_VRLA = 8;

  /** Every field at its default. */
  public BatteryState() {
    this(
        new org.tickwood.ros2.std_msgs.msg.Header(),
        0.0f,
        0.0f,
        0.0f,
        0.0f,
        0.0f,
        0.0f,
        0.0f,
        0,
        0,
        0,
        false,
        List.of(),
        List.of(),
        "",
        "");
  }
}
