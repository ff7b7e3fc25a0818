package org.tickwood.cli.test;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;
import org.tickwood.text.FindingText;

/** The XML in which CI servers read test results. */
final class JunitReport {
  /** A verdict without its trace, which may be long. */
  private record Case(
      String name, Verdict.Result result, @Nullable String failure, Duration took) {}

  private final List<Case> cases = new ArrayList<>();

  void add(Verdict verdict) {
    cases.add(new Case(verdict.scenario(), verdict.result(), verdict.failure(), verdict.took()));
  }

  void write(OutputStream out) throws IOException {
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeCharacters("\n");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", "tickwood");
      xml.writeAttribute("tests", Integer.toString(cases.size()));
      xml.writeAttribute("failures", count(Verdict.Result.FAILED));
      xml.writeAttribute("errors", "0");
      xml.writeAttribute("skipped", count(Verdict.Result.UNCHECKED));
      xml.writeAttribute(
          "time", seconds(cases.stream().map(Case::took).reduce(Duration.ZERO, Duration::plus)));
      for (Case each : cases) {
        write(each, xml);
      }
      xml.writeCharacters("\n");
      xml.writeEndDocument();
      xml.writeCharacters("\n");
      xml.flush();
    } catch (XMLStreamException unwritable) {
      throw unwritable.getCause() instanceof IOException named
          ? named
          : new IOException(unwritable);
    }
  }

  private static void write(Case each, XMLStreamWriter xml) throws XMLStreamException {
    xml.writeCharacters("\n  ");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", "tickwood");
    xml.writeAttribute("name", legal(each.name()));
    xml.writeAttribute("time", seconds(each.took()));
    if (each.failure() != null) {
      List<String> lines = each.failure().lines().map(JunitReport::legal).toList();
      xml.writeStartElement("failure");
      xml.writeAttribute("message", lines.get(0));
      xml.writeCharacters(String.join("\n", lines));
      xml.writeEndElement();
    } else if (each.result() == Verdict.Result.UNCHECKED) {
      xml.writeEmptyElement("skipped");
      xml.writeAttribute("message", "the scenario has no \"expect\"");
    }
    xml.writeEndElement();
  }

  /** The writer escapes markup, but passes on characters that XML cannot hold at all. */
  private static String legal(String text) {
    return FindingText.printable(text).replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "\uFFFD");
  }

  private String count(Verdict.Result result) {
    return Long.toString(cases.stream().filter(each -> each.result() == result).count());
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
  }
}
