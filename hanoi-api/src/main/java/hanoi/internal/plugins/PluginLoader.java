package hanoi.internal.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.Judge;
import hanoi.api.MoveSinkProvider;
import hanoi.api.Solver;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** The class loader of one plug-in jar. Its name is the jar's path. */
public final class PluginLoader extends URLClassLoader {
  private static final List<Class<?>> SERVICES =
      List.of(Solver.class, MoveSinkProvider.class, Judge.class);

  private final Set<Class<?>> withServiceFile = new HashSet<>();

  /** For each service, the classes that the jar's module-info provides. */
  private final Map<String, List<String>> moduleProviders = new HashMap<>();

  private final Set<Path> libraries = new HashSet<>();

  /**
   * Reads which services the jar offers. This throws for a broken jar, which a plain class loader
   * would ignore without a word.
   */
  PluginLoader(Path jar, ClassLoader parent) throws IOException {
    super(jar.toString(), new URL[] {jar.toUri().toURL()}, parent);
    try (JarFile file = new JarFile(jar.toFile(), true, JarFile.OPEN_READ, Runtime.version())) {
      for (Class<?> service : SERVICES) {
        if (file.getEntry("META-INF/services/" + service.getName()) != null) {
          withServiceFile.add(service);
        }
      }
      readDescriptor(file);
      readClassPath(file.getManifest(), jar);
    }
  }

  private void readDescriptor(JarFile file) throws IOException {
    JarEntry entry = file.getJarEntry("module-info.class");
    if (entry != null) {
      try (InputStream in = file.getInputStream(entry)) {
        for (ModuleDescriptor.Provides offer : ModuleDescriptor.read(in).provides()) {
          moduleProviders.put(offer.service(), offer.providers());
        }
      } catch (InvalidModuleDescriptorException e) {
        if (withServiceFile.isEmpty()) { // a service file would make up for the descriptor
          throw new IOException("its module-info cannot be read: " + e.getMessage(), e);
        }
      }
    }
  }

  private void readClassPath(@Nullable Manifest manifest, Path jar) {
    String names = manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
    for (String name : names == null ? new String[0] : names.split(" ", -1)) {
      String decoded = URLDecoder.decode(name.replace("+", "%2B"), UTF_8);
      libraries.add(jar.toAbsolutePath().resolveSibling(decoded).normalize());
    }
  }

  boolean offersAService() {
    return !withServiceFile.isEmpty()
        || SERVICES.stream().map(Class::getName).anyMatch(moduleProviders::containsKey);
  }

  /**
   * Runs code with this as the context loader, where {@code ServiceLoader.load} and libraries look.
   */
  public <R> R inContext(Supplier<R> code) {
    ClassLoader before = enter(this);
    try {
      return code.get();
    } finally {
      enter(before);
    }
  }

  /** Sets this thread's context loader, and gives the loader that it replaces. */
  static @Nullable ClassLoader enter(@Nullable ClassLoader loader) {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(loader);
    return before;
  }

  /** Whether its manifest names that jar as a library. */
  boolean needs(Path jar) {
    return libraries.contains(jar.toAbsolutePath().normalize());
  }

  /**
   * Creates the providers that this jar lists, one at a time. Both {@code hasNext} and {@code next}
   * can throw.
   */
  public <T> Iterator<T> providers(Class<T> service) {
    if (withServiceFile.contains(service)) {
      return ServiceLoader.load(service, new OwnServiceFiles()).iterator();
    }
    // ServiceLoader honours "provides" only on the module path, and a plug-in is not on it.
    return moduleProviders.getOrDefault(service.getName(), List.of()).stream()
        .map(name -> service.cast(make(name)))
        .iterator();
  }

  /** Makes a module's provider: by its static method provider(), or else by its constructor. */
  private Object make(String className) {
    try {
      Class<?> type = Class.forName(className, true, this);
      try {
        return type.getMethod("provider").invoke(null);
      } catch (NoSuchMethodException none) {
        return type.getConstructor().newInstance();
      }
    } catch (ReflectiveOperationException e) {
      throw new ServiceConfigurationError(className + " cannot be made: " + e, e.getCause());
    }
  }

  /**
   * A loader that finds only this jar's service files, so that the built-in providers are not found
   * a second time.
   */
  private final class OwnServiceFiles extends ClassLoader {
    OwnServiceFiles() {
      super(PluginLoader.this);
    }

    @Override
    public Enumeration<URL> getResources(String name) {
      return Collections.enumeration(List.of(PluginLoader.this.findResource(name)));
    }
  }
}
