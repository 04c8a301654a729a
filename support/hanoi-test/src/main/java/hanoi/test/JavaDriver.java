package hanoi.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;

/**
 * Starts a submitted Java source, in a process of its own. This one class is copied into the
 * source's jar, so it uses nothing else of Hanoi.
 */
final class JavaDriver {
  /** The entry of the jar that names the source's classes. */
  static final String CLASS_LIST = "classes.txt";

  private JavaDriver() {}

  /** Takes the name of the method to call: "main", or "solution". */
  public static void main(String[] args) throws Throwable {
    try {
      if (args[0].equals("main")) {
        find("main", String[].class).invoke(null, (Object) new String[0]);
      } else {
        printSolution(find("solution", int.class));
      }
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  /** The method in a class called Main or Solution, or else in the first class that has it. */
  private static Method find(String name, Class<?> parameter)
      throws IOException, ReflectiveOperationException {
    Method found = null;
    try (InputStream list =
        Objects.requireNonNull(ClassLoader.getSystemResourceAsStream(CLASS_LIST))) {
      for (String className : new String(list.readAllBytes(), UTF_8).lines().toList()) {
        Class<?> type = Class.forName(className, false, ClassLoader.getSystemClassLoader());
        for (Method method : type.getDeclaredMethods()) {
          boolean fits =
              method.getName().equals(name)
                  && Arrays.equals(method.getParameterTypes(), new Class<?>[] {parameter});
          if (fits && (found == null || type.getSimpleName().equalsIgnoreCase(name))) {
            found = method;
          }
        }
      }
    }
    if (found == null) {
      throw new NoSuchMethodException(
          "no class has " + name + "(" + parameter.getSimpleName() + ")");
    }
    found.setAccessible(true);
    return found;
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
