package org.tickwood.xml.format;

import java.util.List;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.version.BtcppVersion;

/** Puts a file in the terms of format 4, and reports where its format matters. */
record FormatReading(BtcppVersion version, List<Finding> findings) {
  /** BehaviorTree.CPP reads every file in its own format, whatever the file says. */
  Format formatOf(Element top, Format ofIncluder) {
    return version.isNamed()
        ? new Format(version.isVersion3(), Format.Basis.STATED)
        : Format.of(top, ofIncluder);
  }

  Element read(Element top, Format format) {
    if (format.equals(Format.FOUR)) {
      return top;
    }
    Upgrade upgrade = Upgrade.forReading(version);
    Element upgraded = upgrade.top(top);
    if (version.isNamed()) {
      top.nodes().forEach(new Version3Check(findings)::check);
    } else {
      upgrade.firstChange().ifPresent(node -> findings.add(choice(top, format, node)));
    }
    if (!format.isOld()) {
      return top;
    }
    top.nodes().stream()
        .flatMap(Element::remaps)
        .forEach(remap -> Version3Check.oddRemap(remap).ifPresent(findings::add));
    return upgraded;
  }

  private static Finding choice(Element top, Format format, Span firstChange) {
    if (format.isOld() && !format.isInDoubt()) {
      return XmlRules.OLD_FORMAT
          .at(
              top.span(),
              Grade.NOTE,
              "this file is read as format 3, the format of BehaviorTree.CPP 3")
          .suggesting("for BehaviorTree.CPP 4, rewrite it with tickwood migrate");
    }
    String problem =
        "this file has no BTCPP_format and is read as format %d, but means something else in format %d"
            .formatted(format.isOld() ? 3 : 4, format.isOld() ? 4 : 3);
    return XmlRules.OLD_FORMAT
        .at(top.span(), format.isInDoubt() ? Grade.WARNING : Grade.NOTE, problem)
        .with(List.of(new Finding.Remark(firstChange, "the first node that differs")))
        .suggesting("add BTCPP_format=\"4\" or \"3\", or name the robot's version with --btcpp");
  }
}
