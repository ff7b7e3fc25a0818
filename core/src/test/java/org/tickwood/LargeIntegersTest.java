package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tickwood.check.RoundedInteger;
import org.tickwood.engine.formula.Calculator;
import org.tickwood.model.Status;
import org.tickwood.script.Expression;
import org.tickwood.script.Operator;
import org.tickwood.script.Script;
import org.tickwood.script.ScriptSyntaxException;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.version.BtcppVersion;

/** Integers beyond 2^53 are exact by default, and rounded aloud in compat mode. */
class LargeIntegersTest {
  private static final long STAMP = 1_700_000_000_000_000_001L;
  private static final Map<String, BinaryOperator<BigInteger>> OPERATORS =
      Map.of(
          "+", BigInteger::add,
          "-", BigInteger::subtract,
          "*", BigInteger::multiply,
          "&", BigInteger::and,
          "|", BigInteger::or,
          "^", BigInteger::xor);

  @RegisterExtension final Warnings warnings = new Warnings();

  private final Rig rig = new Rig(Engine.INTERPRETED);

  private Instance script(String code) {
    rig.loader.entry("stamp", STAMP).entry("next", STAMP + 1).entry("real", 0.5);
    return rig.start(
        "<Script code=\"%s\"/>".formatted(code.replace("&", "&amp;").replace("<", "&lt;")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          x := stamp + 1 # 1700000000000000002
          x := stamp; x += 5e9 # 1700000005000000001
          x := next - stamp # 1.0
          x := -stamp # -1700000000000000001
          x := ~stamp # -1700000000000000002
          x := next / 2 # 850000000000000001
          x := stamp / stamp # 1.0
          x := (1700000000 + 1) * 1000000007 # 1700000012900000007
          x := 1700000000 * 1e9 + 1 # 1700000000000000001
          x := 0; x = 9007199254740992 + 1 # 9007199254740993
          x := 0.5; x = 94906267 * 94906267 - 9007199515875288 # 1.0
          x := stamp * stamp > 1e36 # 1.0
          x := stamp < next # 1.0
          x := stamp == 1.7e18 # 0.0
          x := stamp == '1700000000000000002' # 0.0
          x := 0; x = '1700000000000000001' # 1700000000000000001
          x := BIG - 1 # 1700000000000000000
          x := (stamp | 2) && 1 # 1.0
          x := 't' .. (stamp + 2) # t1700000000000000003
          x := 1e17; x += 1 # 1.0E17
          x := 0.5; x = 123456789.0 * 123456789.0 # 1.524157875019052E16
          """)
  void aScriptIsExact(String code, String value) {
    rig.nodes.constant("BIG", STAMP);
    Instance tree = script(code);
    tree.tick();

    assertThat(tree.get("x")).hasToString(value);
    assertThat(warnings.all()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          real = stamp + 1 # a real would round it
          next = stamp / 2 # may have been rounded
          next = stamp + 0.5 # may have been rounded
          next = stamp * 6 # may have been rounded
          """)
  void anAssignmentThatWouldLoseDigitsFails(String code, String message) {
    assertThatThrownBy(script(code)::tick).hasMessageContaining(message);
  }

  /** Small, next to 2^53, or of any size. */
  private static long anyInteger(Random random) {
    long size =
        switch (random.nextInt(3)) {
          case 0 -> random.nextInt(5);
          case 1 -> (1L << 53) + random.nextInt(7) - 3;
          default -> random.nextLong() >>> (1 + random.nextInt(63));
        };
    return random.nextBoolean() ? size : -size;
  }

  /** An existing entry takes the quick way, and a new one the general way. */
  @ParameterizedTest
  @EnumSource(Mode.class)
  void scriptsAndTheCalculatorAgreeWithPlainArithmetic(Mode mode) throws ScriptSyntaxException {
    Random random = new Random(53);
    rig.loader.mode(mode).entry("a", 0L).entry("b", 0L);
    for (String symbol : OPERATORS.keySet().stream().sorted().toList()) {
      Program program =
          script("x := a %s b; less := 0.5; less = (a %1$s b) < a".formatted(symbol)).program();
      for (int round = 0; round < 500; round++) {
        long a = anyInteger(random);
        long b = anyInteger(random);
        Instance tree = program.newInstance();
        tree.set("a", a);
        tree.set("b", b);
        tree.tick();
        Number got = (Number) Objects.requireNonNull(tree.get("x"));
        BigDecimal expected =
            mode == Mode.COMPAT ? inDoubles(a, symbol, b) : inIntegers(a, symbol, b);
        BigDecimal first = mode == Mode.COMPAT ? new BigDecimal((double) a) : new BigDecimal(a);

        assertThat(
                got instanceof Long whole
                    ? new BigDecimal(whole)
                    : new BigDecimal(got.doubleValue()))
            .as("%d %s %d", a, symbol, b)
            .isEqualByComparingTo(expected);
        assertThat(tree.get("less")).isEqualTo(expected.compareTo(first) < 0 ? 1.0 : 0.0);
        Operator operator =
            ((Expression.Binary) Script.parse("a " + symbol + " b").statements().get(0)).operator();
        assertThat(
                new Calculator(mode, Map.of())
                    .value(
                        new Expression.Binary(
                            operator, new Expression.Literal(a), new Expression.Literal(b))))
            .isEqualTo(got);
      }
    }
  }

  private static BigDecimal inIntegers(long a, String symbol, long b) {
    BigInteger exact =
        Objects.requireNonNull(OPERATORS.get(symbol))
            .apply(BigInteger.valueOf(a), BigInteger.valueOf(b));
    return exact.bitLength() < Long.SIZE
        ? new BigDecimal(exact)
        : new BigDecimal(exact.doubleValue());
  }

  private static BigDecimal inDoubles(long a, String symbol, long b) {
    return new BigDecimal(
        switch (symbol) {
          case "+" -> (double) a + (double) b;
          case "-" -> (double) a - (double) b;
          case "*" -> (double) a * (double) b;
          default -> inIntegers(a, symbol, b).doubleValue();
        });
  }

  @Test
  void compatModeSaysOnceThatItRounds() {
    rig.loader.mode(Mode.COMPAT);
    Instance tree = script("x := next - stamp; y := stamp == 1700000000000000002");
    tree.tick();
    tree.tick();

    assertThat(List.of(tree.get("x"), tree.get("y"))).containsExactly(0.0, 1.0);
    assertThat(warnings.all()).singleElement().asString().contains("tree.xml:1", "1 becomes 0");
    assertThat(tree.program().findings())
        .extracting(Finding::rule)
        .containsExactly(RoundedInteger.RULE);
  }

  @ParameterizedTest
  @CsvSource({
    "DEFAULT, 9007199254740993, 9007199254740992, 2, 0",
    "DEFAULT, 9007199254740992, 9007199254740993, 2, 0",
    "DEFAULT, 1700000000000000001, 1.7e18, 2, 0",
    "DEFAULT, 1700000000000000000, 1.7e18, 1, 0",
    "COMPAT, 9007199254740993, 9007199254740992, 1, 1",
    "COMPAT, 9007199254740992, 9007199254740993, 1, 1"
  })
  void aSwitchTellsNeighboursApartByDefault(
      Mode mode, long id, String other, long chosen, int logged) {
    rig.loader.mode(mode).entry("id", id);
    Instance tree =
        rig.start(
            """
            <Switch2 variable="{id}" case_1="%s" case_2="%d">
              <Script code="x := 1"/><Script code="x := 2"/><AlwaysFailure/>
            </Switch2>
            """
                .formatted(other, id));
    tree.tick();

    assertThat(tree.get("x")).isEqualTo(chosen);
    assertThat(warnings.all()).hasSize(logged);
    assertThat(tree.program().findings()).hasSize(logged);
  }

  @Test
  void soDoesTheSwitchOfAnOlderVersion() {
    rig.loader.btcpp(BtcppVersion.of("4.6"));

    aSwitchTellsNeighboursApartByDefault(Mode.DEFAULT, STAMP, "1700000000000000002", 2, 0);
  }

  private Instance meanOf(String integers) {
    rig.nodes.action(
        "Put",
        ports -> {
          var value = ports.inputLong("value");
          var to = ports.outputLong("to");
          return tick -> {
            to.set(tick, value.get(tick));
            return Status.SUCCESS;
          };
        });
    return rig.start(
        Stream.of(integers.split(" "))
            .map("<Put value='%s' to='{x}'/>"::formatted)
            .collect(
                Collectors.joining(
                    "", "<Parallel _isolation='snapshot' _merge='x:mean'>", "</Parallel>")));
  }

  @ParameterizedTest
  @CsvSource({
    "1700000000000000001 1700000000000000003, 1700000000000000002",
    "9223372036854775807 9223372036854775805 9223372036854775806, 9223372036854775806",
    "9007199254740991 9007199254740989 9007199254740990, 9007199254740990",
    "1700000000000000001 -1700000000000000003, -1"
  })
  void aMeanIsExact(String integers, long mean) {
    Instance tree = meanOf(integers);
    tree.tick();

    assertThat(tree.get("x")).isEqualTo(mean);
  }

  @ParameterizedTest
  @CsvSource({"1700000000000000001 1700000000000000002", "9007199254740991 9007199254740990"})
  void aMeanThatIsNotWholeIsNotRounded(String integers) {
    assertThatThrownBy(meanOf(integers)::tick).hasMessageContaining(".5, which is no integer");
  }
}
