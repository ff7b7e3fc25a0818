package robot.hidden;

/** A message in a package that its module neither exports nor opens. */
public record Secret(int value) {}
