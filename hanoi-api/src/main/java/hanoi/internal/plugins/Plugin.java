package hanoi.internal.plugins;

import hanoi.api.BadInputException;
import hanoi.api.PluginException;
import hanoi.api.SelectionException;
import java.util.Objects;

/**
 * One provider in an added jar. Calls through it run in that jar's context, and fail in its name.
 */
public record Plugin(String name, PluginLoader jar) {
  /** A call of the plug-in's code. */
  interface Call<R, E extends Exception> {
    R make() throws E;
  }

  /**
   * A judge's word on bad input, and a failure to read that input, are not the plug-in's faults.
   */
  <R, E extends Exception> R call(Call<R, E> call) throws E {
    ClassLoader before = PluginLoader.enter(jar);
    try {
      return Objects.requireNonNull(call.make(), "it returned null");
    } catch (BadInputException | SelectionException | PluginException e) {
      throw e;
    } catch (RuntimeException | Error e) {
      throw blame(e);
    } finally {
      PluginLoader.enter(before);
    }
  }

  void run(Runnable code) {
    call(
        () -> {
          code.run();
          return this;
        });
  }

  PluginException blame(Throwable cause) {
    return new PluginException(name + " (" + jar.getName() + ")", cause);
  }
}
