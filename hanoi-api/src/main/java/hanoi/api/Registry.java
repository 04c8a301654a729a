package hanoi.api;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The providers of one service, built in and plugged in. Each kind is loaded when first needed. */
final class Registry<T> {
  /** ServiceLoader only tries to get past a bad provider, so a run of failures must have an end. */
  private static final int MAX_FAILURES = 100;

  private static final int MAX_NAME_LENGTH = 64;

  private final Class<T> service;
  private final String kind;
  private final ClassLoader classPath;
  private final PluginFolders folders;
  private final Catalogue.Listener listener;
  private @Nullable List<Provided<T>> builtIn;
  private @Nullable List<Provided<T>> plugins;

  Registry(
      Class<T> service,
      String kind,
      ClassLoader classPath,
      PluginFolders folders,
      Catalogue.Listener listener) {
    this.service = service;
    this.kind = kind;
    this.classPath = classPath;
    this.folders = folders;
    this.listener = listener;
  }

  synchronized List<Provided<T>> builtIn() {
    if (builtIn == null) {
      builtIn = load(classPath, "a " + kind + " on the class path");
    }
    return builtIn;
  }

  synchronized List<Provided<T>> plugins() {
    if (plugins == null) {
      plugins = new ArrayList<>();
      for (PluginLoader loader : folders.loaders()) {
        for (Provided<T> found : load(loader, "a " + kind + " in " + loader.getName())) {
          admit(found, plugins);
        }
      }
    }
    return plugins;
  }

  /** The plug-ins if they have been loaded, since no others can have run. */
  synchronized List<Provided<T>> loadedPlugins() {
    return plugins == null ? List.of() : plugins;
  }

  List<Provided<T>> all() {
    List<Provided<T>> all = new ArrayList<>(builtIn());
    all.addAll(plugins());
    return List.copyOf(all);
  }

  Provided<T> named(String name) {
    List<Provided<T>> matches = matching(name, builtIn());
    if (matches.isEmpty()) {
      matches = matching(name, plugins());
    }
    if (matches.isEmpty()) {
      String shown = isUsable(name) ? " '" + name + "'" : "";
      String known = all().stream().map(Provided::name).distinct().collect(joining(", "));
      throw new SelectionException("unknown " + kind + shown + "; choose from: " + known);
    }
    if (matches.size() > 1) {
      String jars = matches.stream().map(Provided::origin).collect(joining(" and "));
      throw new SelectionException("the " + kind + " " + name + " is in " + jars + "; remove one");
    }
    return matches.get(0);
  }

  private void admit(Provided<T> found, List<Provided<T>> admitted) {
    if (!matching(found.name(), builtIn()).isEmpty()) {
      listener.warn("skipped the " + kind + " " + found + ": a built-in one has that name");
      return;
    }
    List<Provided<T>> rivals = matching(found.name(), admitted);
    if (!rivals.isEmpty()) {
      listener.warn("the " + kind + " " + found + " has the same name as " + rivals.get(0));
    }
    admitted.add(found);
  }

  private List<Provided<T>> load(ClassLoader loader, String what) {
    List<Provided<T>> found = new ArrayList<>();
    Iterator<T> providers = ServiceLoader.load(service, loader).iterator();
    for (int failures = 0; failures < MAX_FAILURES; ) {
      try {
        // hasNext() belongs in here: it throws a bare LinkageError for a class that is too new.
        if (!providers.hasNext()) {
          break;
        }
        T provider = providers.next();
        String name =
            service == Solver.class
                ? ((Solver) provider).name()
                : ((MoveSinkProvider) provider).name();
        if (isUsable(name)) {
          found.add(new Provided<>(name, provider));
        } else {
          listener.warn("skipped " + what + ": its name is blank, or is not one short word");
        }
      } catch (Throwable e) { // a plug-in can throw anything
        failures++;
        listener.warn("skipped " + what + ": " + explain(e));
      }
    }
    found.sort(new ByName());
    return found;
  }

  private static String explain(Throwable failure) {
    if (failure instanceof UnsupportedClassVersionError) {
      return "it was built for a later Java than " + Runtime.version().feature();
    }
    if (failure instanceof NoClassDefFoundError) {
      return "it needs the missing class " + failure.getMessage();
    }
    Throwable cause = failure.getCause();
    if (cause != null) {
      return "it failed to start: " + cause;
    }
    return failure instanceof ServiceConfigurationError
        ? String.valueOf(failure.getMessage())
        : failure.toString();
  }

  private static boolean isUsable(@Nullable String name) {
    if (name == null || name.isEmpty() || name.length() > MAX_NAME_LENGTH) {
      return false;
    }
    for (int i = 0; i < name.length(); i++) {
      if (Character.isSpaceChar(name.charAt(i)) || Character.isISOControl(name.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  private static final class ByName implements Comparator<Provided<?>> {
    @Override
    public int compare(Provided<?> a, Provided<?> b) {
      return a.name().compareTo(b.name());
    }
  }

  private static <T> List<Provided<T>> matching(String name, List<Provided<T>> candidates) {
    List<Provided<T>> matches = new ArrayList<>();
    for (Provided<T> candidate : candidates) {
      if (candidate.name().equals(name)) {
        matches.add(candidate);
      }
    }
    return matches;
  }
}
