package hanoi.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
  void readsTheSameCharactersEvenWhenBytesArriveOneByOne(String charset) throws IOException {
    byte[] bytes = "a\t→\r\n😀\u00a0\rz\n".repeat(3000).getBytes(Charset.forName(charset));
    InputStream whole = new ByteArrayInputStream(bytes);
    InputStream trickle =
        new BulkInputStream() {
          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            return whole.read(into, offset, 1);
          }
        };
    TextCursor cursor = new TextCursor(Utf8.of(trickle));
    StringBuilder seen = new StringBuilder();
    for (int c = cursor.next(); c != TextCursor.END; c = cursor.next()) {
      seen.appendCodePoint(c);
    }
    assertThat(seen.toString().stripLeading()).isEqualTo("a →\n😀 \nz\n".repeat(3000));
    assertThat(cursor.line()).isEqualTo(9001);
  }

  @Test
  void shownTextIsShortAndCannotDriveATerminal() {
    assertThat(Shown.quoted("\033[2J\u202e입력")).isEqualTo("'\\u001b[2J\\u202e입력'");
    assertThat(Shown.quoted("a" + "x".repeat(10_000) + "z")).hasSizeLessThan(80).matches("'a.*z'");
  }

  /** 2^1000 is 10715086...668069376, with 302 digits. */
  @Test
  void aLongNumberIsShownByItsSizeAndEnd() {
    assertThat(Shown.number(BigInteger.TWO.pow(1000)))
        .isEqualTo("about 1.072e301 (ending in 668069376)");
    assertThat(Shown.number(BigInteger.TWO.pow(100))).isEqualTo("1267650600228229401496703205376");
  }

  @Test
  void parsesLongNumbersAsBigIntegerDoes() {
    for (int bits : new int[] {1, 6_640, 6_650, 50_000}) {
      BigInteger number = new BigInteger(bits, new Random(bits));
      assertThat(WholeNumber.parse("k", number.toString())).isEqualTo(number);
    }
  }

  @Test
  void holdsBytesUpToTheLimitAndNoFurther() {
    BoundedBytes bytes = new BoundedBytes();
    byte[] piece = "0123456789abcdef".repeat(1024).getBytes(UTF_8);
    bytes.append(piece, 0, 5);
    bytes.append(piece, 5, piece.length - 5);
    assertThat(bytes.toByteArray()).isEqualTo(piece);
    for (int size = piece.length; size < BoundedBytes.LIMIT; size += piece.length) {
      bytes.append(piece, 0, piece.length);
    }
    assertThat(bytes.isOverLimit()).isFalse();
    bytes.append(piece, 0, 1);
    assertThat(bytes.isOverLimit()).isTrue();
  }
}
