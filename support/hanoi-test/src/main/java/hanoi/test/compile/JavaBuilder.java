package hanoi.test.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.io.Resources;
import com.google.common.net.UrlEscapers;
import com.google.common.reflect.TypeToken;
import hanoi.test.run.Sandbox;
import hanoi.test.submission.CompileException;
import hanoi.test.submission.SourceFinder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import javax.lang.model.SourceVersion;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles Java sources, within this process, into a jar in a folder. No file on disk is ever named
 * after a class, so classes and packages may be called anything, in any script and under any
 * locale.
 */
record JavaBuilder(Builder builder, Path folder, Sandbox sandbox) {
  /**
   * Returns the command that runs the {@code solution} or the {@code main} of the source named
   * {@code program}. The JDK's own launcher calls main, so every form that the JDK allows works.
   */
  List<String> build(Map<String, String> sources, String program, boolean callsSolution)
      throws IOException, CompileException {
    ListMultimap<String, String> classesBySource =
        MultimapBuilder.hashKeys().arrayListValues().build();
    Map<String, ByteArrayOutputStream> classes = compile(sources, classesBySource);
    String start =
        classWith(callsSolution ? "solution" : "main", classesBySource.get(program), classes);
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest
        .getMainAttributes()
        .put(Attributes.Name.MAIN_CLASS, callsSolution ? JavaDriver.class.getName() : start);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
      for (Map.Entry<String, ByteArrayOutputStream> each : classes.entrySet()) {
        add(jar, each.getKey().replace('.', '/') + ".class", each.getValue().toByteArray());
      }
      add(jar, JavaDriver.CLASS_NAME_ENTRY, start.getBytes(UTF_8));
      add(
          jar,
          JavaDriver.class.getName().replace('.', '/') + ".class",
          Resources.toByteArray(Resources.getResource(JavaDriver.class, "JavaDriver.class")));
    }
    builder.workspace.write(folder.resolve("program.jar"), bytes.toByteArray());
    List<String> command = new ArrayList<>(List.of(sandbox.toolchain().executable().toString()));
    command.addAll(
        List.of(
            "-Xss" + LargeStack.JUDGES_KIB / 4 + "k",
            "-Xmx" + builder.memoryMib + "m",
            "-XX:-UsePerfData",
            "-Xlog:disable",
            "-Duser.home=.",
            "-Djava.io.tmpdir=.",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8"));
    command.addAll(builder.isForJudge ? List.of("-DONLINE_JUDGE=true") : List.of());
    command.addAll(List.of("-jar", "program.jar"));
    return command;
  }

  private static void add(JarOutputStream jar, String name, byte[] bytes) throws IOException {
    jar.putNextEntry(new ZipEntry(name));
    jar.write(bytes);
  }

  /**
   * Finds the class that has a method. If several do, a class named after the method, such as Main
   * or Solution, comes first.
   */
  private static String classWith(
      String method, List<String> candidates, Map<String, ByteArrayOutputStream> classes)
      throws CompileException {
    ClassLoader loader = // loading without initialising runs no student code
        new ClassLoader(ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            ByteArrayOutputStream code = classes.get(name);
            return code == null
                ? super.findClass(name)
                : defineClass(name, code.toByteArray(), 0, code.size());
          }
        };
    List<Class<?>> found = new ArrayList<>();
    try {
      for (String name : candidates) {
        Class<?> type = Class.forName(name, false, loader);
        if (declares(type, method)
            || (type.getSimpleName().equalsIgnoreCase(method) && inherits(type, method))) {
          found.add(type.getSimpleName().equalsIgnoreCase(method) ? 0 : found.size(), type);
        }
      }
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      throw new CompileException("its classes cannot be loaded: " + e);
    }
    if (found.isEmpty()) {
      throw new CompileException("no class has the method " + method);
    }
    return found.get(0).getName();
  }

  private static boolean declares(Class<?> type, String name) {
    Set<List<Class<?>>> forms =
        name.equals("main")
            ? Set.of(List.of(), List.of(String[].class))
            : Set.of(List.of(int.class));
    return Stream.of(type.getDeclaredMethods())
        .anyMatch(
            method ->
                method.getName().equals(name)
                    && forms.contains(List.of(method.getParameterTypes())));
  }

  private static boolean inherits(Class<?> type, String method) {
    return method.equals("main")
        && TypeToken.of(type).getTypes().rawTypes().stream()
            .anyMatch(parent -> declares(parent, method));
  }

  /** Returns the bytecode of each class by its name, and fills {@code classesBySource}. */
  private Map<String, ByteArrayOutputStream> compile(
      Map<String, String> sources, ListMultimap<String, String> classesBySource)
      throws IOException, CompileException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    List<JavaFileObject> inputs = new ArrayList<>();
    sources.forEach((name, text) -> inputs.add(new SourceText(name, text)));
    inputs.removeIf(
        input -> input.getName().endsWith("module-info.java")); // as Eclipse adds to a project
    StringWriter said = new StringWriter();
    try (JavaFileManager files =
        new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, UTF_8)) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            classesBySource.put(sibling.getName(), name);
            return new SimpleJavaFileObject(URI.create("bytes:///class"), kind) {
              @Override
              public OutputStream openOutputStream() {
                return classes.computeIfAbsent(name, any -> new ByteArrayOutputStream());
              }
            };
          }
        }) {
      List<String> options =
          List.of("-proc:none", "-nowarn", "-cp", folder.resolve(".nothing").toString());
      if (!compiler.getTask(said, files, null, options, null, inputs).call()) {
        throw new CompileException(said.toString());
      }
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      throw new CompileException("the compiler failed: " + e);
    }
    return classes;
  }

  private static final class SourceText extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    SourceText(String name, String text) {
      super(addressOf(name, text), JavaFileObject.Kind.SOURCE);
      this.name = name;
      this.text = text;
    }

    /**
     * Stack traces name the file as this address does. If a source declares no class, Java 25 names
     * its class after the file. That name must then be a valid name for a class.
     */
    private static URI addressOf(String name, String text) {
      boolean isUsable =
          text.contains("class ") || SourceVersion.isName(SourceFinder.stem(Path.of(name)));
      return URI.create(
          "string:///" + UrlEscapers.urlFragmentEscaper().escape(isUsable ? name : "Main.java"));
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoresErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
      return !simpleName.endsWith("-info"); // a public class may be in a file of any name
    }
  }
}
