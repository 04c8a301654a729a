package hanoi.internal.plugins;

import hanoi.api.BadInputException;
import hanoi.api.PluginException;
import hanoi.api.SelectionException;
import java.util.function.Supplier;

/**
 * A provider in an added jar. All of its code is called through this class, which makes the jar's
 * loader the context loader meanwhile, and turns a failure into a {@link PluginException} that
 * names the jar.
 */
public record Plugin(String name, PluginLoader jar) {
  /** A call of the plug-in's code. */
  interface Call<R, E extends Exception> {
    R make() throws E;
  }

  /**
   * Calls code that does not work on the user's input, such as a solver's. Whatever that code
   * throws is the plug-in's fault.
   */
  <R> R call(Supplier<R> code) {
    try {
      return callOnInput(code::get);
    } catch (PluginException e) {
      throw e;
    } catch (Exception e) { // code in another JVM language can throw a checked exception
      throw blame(e);
    }
  }

  /**
   * Calls code that works on the user's input or output, as a judge does. Three failures are then
   * not the plug-in's fault, and pass through unchanged: bad input, a failed read or write, and a
   * puzzle that no solver accepts.
   */
  <R, E extends Exception> R callOnInput(Call<R, E> call) throws E {
    ClassLoader before = PluginLoader.enter(jar);
    try {
      R result = call.make();
      if (result == null) {
        throw blame("it returned null");
      }
      return result;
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
    return new PluginException(toString(), cause);
  }

  PluginException blame(String reason) {
    return new PluginException(toString(), reason);
  }

  @Override
  public String toString() {
    return name + " (" + jar.getName() + ")";
  }
}
