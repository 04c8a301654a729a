package hanoi.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a Java source into a jar. No file is ever named after a class, so classes and packages
 * may be called anything, in any script and under any locale.
 */
final class JavaBuilder {
  private JavaBuilder() {}

  /** Gives the command that runs the source's {@code main}, or its {@code solution}. */
  static List<String> build(String source, boolean callsSolution, Path folder)
      throws IOException, Source.CompileException {
    Map<String, ByteArrayOutputStream> classes = compile(source, folder);
    Path jar = folder.resolve("program.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, ByteArrayOutputStream> each : classes.entrySet()) {
        add(zip, each.getKey().replace('.', '/') + ".class", each.getValue().toByteArray());
      }
      add(zip, JavaDriver.CLASS_LIST, String.join("\n", classes.keySet()).getBytes(UTF_8));
      add(
          zip,
          JavaDriver.class.getName().replace('.', '/') + ".class",
          Resources.toByteArray(Resources.getResource(JavaDriver.class, "JavaDriver.class")));
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return List.of(
        java,
        "-Xss64m",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-cp",
        jar.toString(),
        JavaDriver.class.getName(),
        callsSolution ? "solution" : "main");
  }

  private static void add(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    zip.write(bytes);
  }

  private static Map<String, ByteArrayOutputStream> compile(String source, Path emptyFolder)
      throws IOException, Source.CompileException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoresErrors) {
            return source;
          }

          @Override
          public boolean isNameCompatible(String name, JavaFileObject.Kind kind) {
            return !name.endsWith("-info"); // any public class, but no package or module
          }
        };
    StringWriter said = new StringWriter();
    try (JavaFileManager files =
        new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, UTF_8)) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("bytes:///class"), kind) {
              @Override
              public OutputStream openOutputStream() {
                return classes.computeIfAbsent(name, any -> new ByteArrayOutputStream());
              }
            };
          }
        }) {
      List<String> options = List.of("-proc:none", "-nowarn", "-cp", emptyFolder.toString());
      if (!compiler.getTask(said, files, null, options, null, List.of(file)).call()) {
        throw new Source.CompileException(said.toString());
      }
    } catch (RuntimeException | StackOverflowError e) {
      throw new Source.CompileException("the compiler failed: " + e);
    }
    return classes;
  }
}
