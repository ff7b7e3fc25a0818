package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.model.Status;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.LongInput;

/** A port parses text, converts a number if nothing is lost, and otherwise has no value. */
class InputConversionTest {
  private static final String NONE = "none";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          # value      | double int long boolean String
          1            | 1.0 1 1 true 1
          0            | 0.0 0 0 false 0
          2.5          | 2.5 none none true 2.500000
          5000000000   | 5.0E9 none 5000000000 none 5000000000
          '7'          | 7.0 7 7 none 7
          'false'      | none none none false false
          'true'       | none none none true true
          'far'        | none none none none far
          """)
  void readsAnEntryAsEachType(String value, String expected) {
    List<Object> read = new ArrayList<>();
    Rig rig = new Rig(Engine.INTERPRETED);
    rig.nodes.action(
        "Read",
        ports -> {
          DoubleInput real = ports.inputDouble("real");
          IntInput small = ports.inputInt("small");
          LongInput large = ports.inputLong("large");
          BooleanInput flag = ports.inputBoolean("flag");
          Input<String> text = ports.input("text", String.class);
          return tick -> {
            read.add(real.isPresent(tick) ? real.get(tick) : NONE);
            read.add(small.isPresent(tick) ? small.get(tick) : NONE);
            read.add(large.isPresent(tick) ? large.get(tick) : NONE);
            read.add(flag.isPresent(tick) ? flag.get(tick) : NONE);
            read.add(text.isPresent(tick) ? text.get(tick) : NONE);
            return Status.SUCCESS;
          };
        });
    // Removing the entries drops the types that the ports gave them at load.
    rig.start(
            """
            <Sequence>
              <UnsetBlackboard key='a'/><UnsetBlackboard key='b'/><UnsetBlackboard key='c'/>
              <UnsetBlackboard key='d'/><UnsetBlackboard key='e'/>
              <Script code="a := b := c := d := e := %s"/>
              <Read real='{a}' small='{b}' large='{c}' flag='{d}' text='{e}'/>
            </Sequence>
            """
                .formatted(value))
        .tick();

    assertThat(read).map(Object::toString).containsExactly(expected.split(" ", -1));
  }
}
