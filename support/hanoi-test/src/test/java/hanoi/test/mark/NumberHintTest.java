package hanoi.test.mark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberHintTest {
  @ParameterizedTest
  @CsvSource({
    "4294967295, -1, 32-bit integer holds",
    "4294967295, 0, 32-bit integer holds",
    "3486784400, -808182896, 32-bit integer holds",
    "2147483647, 2147483646, 32-bit integer holds",
    "18446744073709551615, -1, 64-bit integer holds",
    "18446744073709551615, 9223372036854775807, 64-bit integer holds",
    "36893488147419103231, 18446744073709551615, 64-bit integer holds",
    "18014398509481983, 18014398509481984, rounded to a double",
    "1267650600228229401496703205375, 1.2676506002282294e+30, rounded to a double",
    "7, 7.0, floating-point",
    "477603, -456989, overflowed on the way",
    "7, -1, none",
    "7, 8, none",
    "4294967295, 4294967296, none",
    "7, seven, none"
  })
  void aSpoiltNumberIsRecognised(String expected, String found, String hint) {
    assertThat(NumberHint.of(expected, found, "a count").orElse("none")).contains(hint);
  }
}
