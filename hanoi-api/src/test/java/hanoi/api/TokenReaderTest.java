package hanoi.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TokenReaderTest {
  @Test
  void onlyAsciiSpacesSeparateAndEveryLineEndCounts() throws IOException {
    String text = "\ufeff[a,\t→]\r\n😀\u00a01\u30002\rz\n";
    TokenReader tokens = TokenReader.of(new ByteArrayInputStream(text.getBytes(UTF_8)));
    List<String> seen = new ArrayList<>();
    for (Optional<String> token = tokens.next(); token.isPresent(); token = tokens.next()) {
      seen.add(token.get());
    }
    assertThat(seen).containsExactly("[", "a", ",", "→", "]", "😀\u00a01\u30002", "z");
    assertThat(tokens.line()).isEqualTo(3);
  }
}
