package hanoi.internal.loading;

import static java.util.stream.Collectors.joining;

import hanoi.api.Catalogue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The providers of one service. Each tier is loaded when it is first needed. */
public final class Registry<T> {
  /** ServiceLoader only tries to get past a bad provider, so a run of failures must have an end. */
  private static final int MAX_FAILURES = 100;

  private static final int MAX_NAME_LENGTH = 64;

  private final Service<T> service;
  private final ClassLoader classPath;
  private final PluginJars shipped;
  private final PluginJars added;
  private final Catalogue.Listener listener;
  private final List<Loaded<T>> found = new ArrayList<>(); // in order of preference
  private final List<Tier> unloaded = new ArrayList<>(List.of(Tier.values()));

  public Registry(
      Service<T> service,
      ClassLoader classPath,
      PluginJars shipped,
      PluginJars added,
      Catalogue.Listener listener) {
    this.service = service;
    this.classPath = classPath;
    this.shipped = shipped;
    this.added = added;
    this.listener = listener;
  }

  /** A new list of one tier's providers: by jar if they are plug-ins, and then by name. */
  public synchronized List<Loaded<T>> in(Tier tier) {
    while (unloaded.contains(tier)) {
      load(unloaded.remove(0));
    }
    List<Loaded<T>> inTier = new ArrayList<>(found);
    inTier.removeIf(each -> each.tier() != tier);
    return inTier;
  }

  /** The providers that have been loaded so far. No others can have run. */
  public synchronized List<Loaded<T>> loaded() {
    return List.copyOf(found);
  }

  public List<Loaded<T>> all() {
    in(Tier.ADDED);
    return loaded();
  }

  /**
   * The provider of a name, from the first tier that has one. {@code error} makes what to throw.
   */
  public Loaded<T> named(String name, Function<String, RuntimeException> error) {
    for (Tier tier : Tier.values()) {
      List<Loaded<T>> matches = in(tier);
      matches.removeIf(each -> !each.name().equals(name));
      if (matches.size() == 1) {
        return matches.get(0);
      }
      if (matches.size() > 1) {
        String jars = matches.stream().map(Loaded::origin).collect(joining(" and "));
        throw error.apply("the " + service.noun() + " " + name + " is in " + jars + "; remove one");
      }
    }
    String shown = isUsable(name) ? " '" + name + "'" : "";
    String known = all().stream().map(Loaded::name).distinct().collect(joining(", "));
    throw error.apply("unknown " + service.noun() + shown + "; choose from: " + known);
  }

  private void load(Tier tier) {
    if (tier == Tier.BUILT_IN) {
      found.addAll(
          make(
              ServiceLoader.load(service.type(), classPath).iterator(), tier, "on the class path"));
      return;
    }
    for (PluginLoader loader : (tier == Tier.SHIPPED ? shipped : added).loaders()) {
      ClassLoader before = Guard.enter(loader);
      try {
        make(loader.providers(service), tier, "in " + loader.getName()).forEach(this::admit);
      } finally {
        Guard.enter(before);
      }
    }
  }

  /** Adds a plug-in, unless a provider of an earlier tier has its name. */
  private void admit(Loaded<T> plugin) {
    Loaded<T> rival =
        found.stream().filter(each -> each.name().equals(plugin.name())).findFirst().orElse(null);
    String what = "the " + service.noun() + " " + plugin;
    if (rival != null && rival.tier() != plugin.tier()) {
      String kind = rival.tier() == Tier.BUILT_IN ? "built-in" : "shipped";
      listener.warn("skipped " + what + ": a " + kind + " one has that name");
      return;
    }
    if (rival != null) {
      listener.warn(what + " has the same name as " + rival);
    }
    found.add(plugin);
  }

  private List<Loaded<T>> make(Iterator<T> providers, Tier tier, String where) {
    List<Loaded<T>> made = new ArrayList<>();
    String skipped = "skipped a " + service.noun() + " " + where + ": ";
    for (int failures = 0; failures < MAX_FAILURES; ) {
      try {
        // hasNext() belongs in here: it throws a bare LinkageError for a class that is too new.
        if (!providers.hasNext()) {
          break;
        }
        T provider = providers.next();
        if (tier != Tier.BUILT_IN && provider.getClass().getModule().isNamed()) {
          continue; // ServiceLoader shows the module path's providers through every loader
        }
        String name = service.nameOf().apply(provider);
        if (isUsable(name)) {
          made.add(new Loaded<>(name, provider, service.type(), tier));
        } else {
          listener.warn(skipped + "its name is blank, or is not one short word");
        }
      } catch (Throwable e) { // a plug-in can throw anything
        failures++;
        listener.warn(skipped + explain(e));
      }
    }
    made.sort((a, b) -> a.name().compareTo(b.name()));
    return made;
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
}
