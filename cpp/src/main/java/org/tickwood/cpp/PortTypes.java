package org.tickwood.cpp;

import java.util.regex.Pattern;
import org.tickwood.cpp.eval.Value;
import org.tickwood.cpp.symbols.Type;
import org.tickwood.model.PortModel;

/** Gives ports the types by which they can be compared with those of other nodes. */
final class PortTypes {
  private static final Pattern WHOLE_NUMBER =
      Pattern.compile("(std::)?(u?int\\d*(_t)?|size_t)|unsigned.*|long.*|short");

  private PortTypes() {}

  /** A library's alias or a using directive would make one type look like two. */
  private static boolean isSpeltInFull(Type type) {
    String name = type.name().qualified();
    boolean isKnown =
        type.definition() != null
            || name.matches("(std::|BT::).*|[a-z0-9_ ]*|\\w+::msg::[A-Z]\\w*");
    return isKnown && type.arguments().stream().allMatch(PortTypes::isSpeltInFull);
  }

  static PortModel resolved(Value.Port port) {
    PortModel written = port.model();
    String type = port.type().fullName();
    String preset = written.defaultValue();
    if (preset != null && WHOLE_NUMBER.matcher(type).matches()) {
      preset = preset.replaceFirst("\\.0*$", "");
    }
    boolean isKnown = isSpeltInFull(port.type());
    return new PortModel(
        written.name(),
        written.direction(),
        isKnown ? type : "",
        preset,
        written.description(),
        written.role());
  }
}
