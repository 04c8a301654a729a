package hanoi.test.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.StringJoiner;

/**
 * Prints what a submitted {@code solution(n)} returns, in a process of its own. This one class is
 * copied into the source's jar, so it uses nothing else of Hanoi.
 */
final class JavaDriver {
  /** The entry of the jar that names the class with that method. */
  static final String CLASS_NAME_ENTRY = "solution.txt";

  private JavaDriver() {}

  public static void main(String[] args) throws Throwable {
    try (InputStream name =
        Objects.requireNonNull(ClassLoader.getSystemResourceAsStream(CLASS_NAME_ENTRY))) {
      Method solution =
          Class.forName(new String(name.readAllBytes(), UTF_8))
              .getDeclaredMethod("solution", int.class);
      solution.setAccessible(true);
      printSolution(solution);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  /** What the source itself prints goes to stderr. */
  private static void printSolution(Method solution)
      throws IOException, ReflectiveOperationException {
    int disks = Integer.parseInt(new String(System.in.readAllBytes(), UTF_8).strip());
    PrintStream out = System.out;
    System.setOut(System.err);
    Object instance = null;
    if (!Modifier.isStatic(solution.getModifiers())) {
      Constructor<?> constructor = solution.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    out.println(json(solution.invoke(instance, disks)));
  }

  private static String json(Object value) {
    StringJoiner items = new StringJoiner(",", "[", "]");
    if (value instanceof Iterable<?> list) {
      list.forEach(item -> items.add(json(item)));
    } else if (value != null && value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        items.add(json(Array.get(value, i)));
      }
    } else {
      return String.valueOf(value);
    }
    return items.toString();
  }
}
