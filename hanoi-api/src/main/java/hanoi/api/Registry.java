package hanoi.api;

import static java.util.stream.Collectors.joining;

import hanoi.internal.plugins.Plugin;
import hanoi.internal.plugins.PluginJars;
import hanoi.internal.plugins.PluginLoader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The providers of one service. The built-in ones and the plug-ins are each loaded on first use.
 */
final class Registry<T> {
  /** ServiceLoader only tries to get past a bad provider, so a run of failures must have an end. */
  private static final int MAX_FAILURES = 100;

  private static final int MAX_NAME_LENGTH = 64;

  private final Service<T> service;
  private final ServiceLoader<T> classPath;
  private final PluginJars jars;
  private final Catalogue.Listener listener;
  private final Set<String> warnings = new HashSet<>();
  private @Nullable List<Provided<T>> builtIn;
  private @Nullable List<Provided<T>> plugins;

  Registry(
      Service<T> service,
      ServiceLoader<T> classPath,
      PluginJars jars,
      Catalogue.Listener listener) {
    this.service = service;
    this.classPath = classPath;
    this.jars = jars;
    this.listener = listener;
  }

  /** By name. */
  synchronized List<Provided<T>> builtIn() {
    if (builtIn == null) {
      builtIn = load(classPath.iterator(), null);
    }
    return builtIn;
  }

  /** By jar, and then by name. A plug-in cannot take a built-in provider's name. */
  synchronized List<Provided<T>> plugins() {
    if (plugins == null) {
      List<Provided<T>> found = new ArrayList<>();
      for (PluginLoader jar : jars.loaders()) {
        for (Provided<T> plugin : jar.inContext(() -> load(jar.providers(service.type()), jar))) {
          if (!withName(plugin.name(), builtIn()).isEmpty()) {
            listener.warn(
                "skipped the " + service.noun() + " " + plugin + ": a built-in one has that name");
            continue;
          }
          for (Provided<T> rival : withName(plugin.name(), found)) {
            listener.warn(
                "the " + service.noun() + " " + plugin + " has the same name as " + rival);
          }
          found.add(plugin);
        }
      }
      plugins = found;
    }
    return plugins;
  }

  /** Makes the providers of the class path, or of one jar. One that fails is named and skipped. */
  private List<Provided<T>> load(Iterator<T> providers, @Nullable PluginLoader jar) {
    List<Provided<T>> found = new ArrayList<>();
    String skipped =
        "skipped a "
            + service.noun()
            + (jar == null ? " on the class path: " : " in " + jar.getName() + ": ");
    for (int failures = 0; failures < MAX_FAILURES; ) {
      try {
        // hasNext() belongs in here: it throws a bare LinkageError for a class that is too new.
        if (!providers.hasNext()) {
          break;
        }
        T provider = providers.next();
        String name = service.name().apply(provider);
        if (!isUsable(name)) {
          listener.warn(skipped + "its name is blank, or is not one short word");
        } else if (jar == null) {
          found.add(new Provided<>(name, provider, provider, null));
        } else if (!provider.getClass().getModule().isNamed()) { // or it is on the module path
          T wrapped = service.wrapper().apply(provider, new Plugin(name, jar));
          found.add(new Provided<>(name, wrapped, provider, jar.getName()));
        }
      } catch (Throwable e) { // a plug-in can throw anything
        failures++;
        listener.warn(skipped + explain(e));
      }
    }
    found.sort((a, b) -> a.name().compareTo(b.name()));
    return found;
  }

  List<Provided<T>> all() {
    return Stream.concat(builtIn().stream(), plugins().stream()).toList();
  }

  Provided<T> named(String name) {
    List<Provided<T>> matches = withName(name, builtIn());
    matches = matches.isEmpty() ? withName(name, plugins()) : matches;
    if (matches.size() > 1) {
      String origins = matches.stream().map(Provided::origin).collect(joining(" and "));
      throw new SelectionException(
          "the " + service.noun() + " " + name + " is in " + origins + "; remove one");
    }
    if (matches.isEmpty()) {
      String shown = isUsable(name) ? " '" + name + "'" : "";
      String known = all().stream().map(Provided::name).distinct().collect(joining(", "));
      throw new SelectionException("unknown " + service.noun() + shown + "; choose from: " + known);
    }
    return matches.get(0);
  }

  private List<Provided<T>> withName(String name, List<Provided<T>> some) {
    List<Provided<T>> matches = new ArrayList<>(some);
    matches.removeIf(each -> !each.name().equals(name));
    return matches;
  }

  synchronized void warnOnce(String message) {
    if (warnings.add(message)) {
      listener.warn(message);
    }
  }

  private static String explain(Throwable failure) {
    if (failure instanceof UnsupportedClassVersionError) {
      return "it was built for a later Java than " + Runtime.version().feature();
    }
    if (failure instanceof NoClassDefFoundError) {
      return "it needs the missing class " + failure.getMessage();
    }
    if (failure.getCause() != null) {
      return "it failed to start: " + failure.getCause();
    }
    return failure instanceof ServiceConfigurationError
        ? String.valueOf(failure.getMessage())
        : failure.toString();
  }

  private static boolean isUsable(@Nullable String name) {
    boolean isUsable = name != null && !name.isEmpty() && name.length() <= MAX_NAME_LENGTH;
    for (int i = 0; name != null && isUsable && i < name.length(); i++) {
      isUsable = !Character.isSpaceChar(name.charAt(i)) && !Character.isISOControl(name.charAt(i));
    }
    return isUsable;
  }
}
