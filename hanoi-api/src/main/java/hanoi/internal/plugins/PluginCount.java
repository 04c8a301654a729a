package hanoi.internal.plugins;

import hanoi.api.BadInputException;
import hanoi.api.Count;
import hanoi.api.SelectionException;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.OptionalLong;

/**
 * A plug-in's count. The plug-in may have subclassed {@link Count}, so each call goes through its
 * {@link Plugin}.
 */
final class PluginCount extends Count {
  private final Count count;
  private final Plugin plugin;

  PluginCount(Count count, Plugin plugin) {
    this.count = count;
    this.plugin = plugin;
  }

  @Override
  public BigInteger toBigInteger() {
    return plugin.call(() -> Count.of(count.toBigInteger())).toBigInteger(); // rejects a negative
  }

  @Override
  public OptionalLong toLong() {
    return plugin.call(count::toLong);
  }

  @Override
  public BigInteger mod(BigInteger modulus) {
    return modulus.signum() > 0 ? plugin.call(() -> count.mod(modulus)) : super.mod(modulus);
  }

  @Override
  public void writeDecimal(OutputStream out) throws IOException {
    try {
      plugin.callOnInput(
          () -> {
            count.writeDecimal(out);
            return this;
          });
    } catch (BadInputException | SelectionException e) {
      throw plugin.blame(e);
    }
  }
}
