package hanoi.internal.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** The class loader of one plug-in jar. It is named after the jar, which stack traces then show. */
final class PluginLoader extends URLClassLoader {
  private final Set<String> serviceFiles = new HashSet<>();
  private final Map<String, List<String>> provides =
      new HashMap<>(); // from module-info, by service
  private final Set<Path> siblings = new HashSet<>();

  /** Reads what the jar offers. A class loader alone would pass over a broken jar in silence. */
  PluginLoader(Path jar, ClassLoader parent) throws IOException {
    super(jar.toString(), new URL[] {jar.toUri().toURL()}, parent);
    try (JarFile file = new JarFile(jar.toFile(), true, JarFile.OPEN_READ, Runtime.version())) {
      for (Service<?> service : Service.all()) {
        if (file.getEntry(service.file()) != null) {
          serviceFiles.add(service.file());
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
          provides.put(offer.service(), offer.providers());
        }
      } catch (InvalidModuleDescriptorException e) {
        if (serviceFiles.isEmpty()) { // or else the descriptor is not needed
          throw new IOException("its module-info cannot be read: " + e.getMessage(), e);
        }
      }
    }
  }

  private void readClassPath(@Nullable Manifest manifest, Path jar) {
    String names = manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
    for (String name : names == null ? new String[0] : names.split(" ", -1)) {
      String decoded = URLDecoder.decode(name.replace("+", "%2B"), UTF_8);
      siblings.add(jar.toAbsolutePath().resolveSibling(decoded).normalize());
    }
  }

  boolean offersAService() {
    for (Service<?> service : Service.all()) {
      if (serviceFiles.contains(service.file()) || provides.containsKey(service.type().getName())) {
        return true;
      }
    }
    return false;
  }

  /** Whether its manifest names that jar as a library. */
  boolean needs(Path jar) {
    return siblings.contains(jar.toAbsolutePath().normalize());
  }

  /** Makes the providers that this jar lists, one by one. Each step can throw. */
  <T> Iterator<T> providers(Service<T> service) {
    if (serviceFiles.contains(service.file())) {
      return ServiceLoader.load(service.type(), new OwnServiceFiles()).iterator();
    }
    // ServiceLoader honours "provides" only on the module path, and a plug-in is not on it.
    Iterator<String> names = provides.getOrDefault(service.type().getName(), List.of()).iterator();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return names.hasNext();
      }

      @Override
      public T next() {
        return service.type().cast(make(names.next()));
      }
    };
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

  /** Shows this jar's service file alone, so that the parent's providers are not found again. */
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
