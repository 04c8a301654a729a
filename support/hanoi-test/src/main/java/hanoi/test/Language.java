package hanoi.test;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import hanoi.command.InputFiles;
import java.io.File;
import java.util.stream.Stream;

/** The languages whose sources can be tested. Each command runs in a folder that holds a copy. */
enum Language {
  PYTHON("main.py", "python3 -m py_compile main.py", "python3 main.py", "driver.py"),
  JAVASCRIPT("main.js", "node --check main.js", "node --stack-size=200000 main.js", "driver.js"),
  C("main.c", "gcc -O2 -o program main.c -lm", "./program", ""),
  CPP("main.cpp", "g++ -O2 -std=gnu++20 -o program main.cpp", "./program", "driver.cpp"),
  /** {@link JavaBuilder} builds it, with the compiler of the JDK that runs Hanoi. */
  JAVA("Main.java", "javac", "java", "");

  /** What the copy of a source is called. */
  final String file;

  final String build;
  final String run;

  /**
   * The resource that calls {@code solution(n)} in the copy, and takes its place in the commands.
   */
  final String driver;

  Language(String file, String build, String run, String driver) {
    this.file = file;
    this.build = build;
    this.run = run;
    this.driver = driver;
  }

  /** The language of a file for which {@link InputFiles#isSource} holds. */
  static Language of(String name) {
    String ending = Ascii.toLowerCase(name.substring(name.lastIndexOf('.'))).replace(".cc", ".cpp");
    return Stream.of(values())
        .filter(language -> language.file.endsWith(ending))
        .findFirst()
        .orElseThrow();
  }

  /** The program that builds or checks a source. */
  String compiler() {
    return Splitter.on(' ').splitToList(build).get(0);
  }

  boolean isInstalled() {
    if (this == JAVA) {
      return javax.tools.ToolProvider.getSystemJavaCompiler() != null;
    }
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getenv().getOrDefault("PATH", ""))
        .anyMatch(
            folder ->
                new File(folder, compiler()).canExecute()
                    || new File(folder, compiler() + ".exe").canExecute());
  }
}
