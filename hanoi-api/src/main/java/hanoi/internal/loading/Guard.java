package hanoi.internal.loading;

import hanoi.api.Catalogue;
import hanoi.api.MoveSink;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands between the program and an added plug-in. Each call runs with the plug-in's loader as the
 * thread's context loader, where {@code ServiceLoader.load} and many libraries look. The solutions
 * and sinks that the plug-in returns are guarded in turn, and a null is reported as its fault.
 */
final class Guard implements InvocationHandler {
  private final Object target;
  private final ClassLoader loader;

  private Guard(Object target, ClassLoader loader) {
    this.target = target;
    this.loader = loader;
  }

  static <T> T around(T target, Class<T> type, ClassLoader loader) {
    Class<?>[] types = {type};
    return type.cast(
        Proxy.newProxyInstance(type.getClassLoader(), types, new Guard(target, loader)));
  }

  /** Sets this thread's context loader, and gives the loader that it replaces. */
  static @Nullable ClassLoader enter(@Nullable ClassLoader loader) {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(loader);
    return before;
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    if (method.getName().equals("equals")) {
      return arguments[0] instanceof Proxy other
          && Proxy.getInvocationHandler(other) instanceof Guard guard
          && target.equals(guard.target);
    }
    Object result;
    ClassLoader before = enter(loader);
    try {
      result = method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    } finally {
      enter(before);
    }
    if (result == null && method.getReturnType() != void.class) {
      throw nullFrom(method);
    }
    if (result instanceof Solution solution && method.getReturnType() == Solution.class) {
      return new RefereedSolution((Puzzle) arguments[0], around(solution, Solution.class, loader));
    }
    if (result instanceof MoveSink sink && method.getReturnType() == MoveSink.class) {
      return around(sink, MoveSink.class, loader);
    }
    return result;
  }

  /** The trace starts in the plug-in's method, which is where {@link Catalogue#blame} looks. */
  private NullPointerException nullFrom(Method method) {
    NullPointerException failure = new NullPointerException(method.getName() + " returned null");
    List<StackTraceElement> trace = new ArrayList<>(List.of(failure.getStackTrace()));
    trace.add(
        0,
        new StackTraceElement(
            loader.getName(), null, null, target.getClass().getName(), method.getName(), null, -1));
    failure.setStackTrace(trace.toArray(StackTraceElement[]::new));
    return failure;
  }
}
