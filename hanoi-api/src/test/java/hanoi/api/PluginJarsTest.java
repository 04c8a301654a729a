package hanoi.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;

import hanoi.fixtures.Jars;
import hanoi.fixtures.PluginSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real jars, sound and broken, beside a built-in solver. */
class PluginJarsTest {
  private static final Puzzle ONE_DISK = Puzzle.tower(1);

  @TempDir Path work;
  private final List<String> warnings = new ArrayList<>();
  private Path builtIn;

  @BeforeEach
  void buildOneIn() throws IOException {
    builtIn =
        PluginSource.named("good")
            .refusal("return Optional.of(\"big\").filter(why -> p.disks() > 1)")
            .play("sink.move(1, 1, 3)")
            .inPackage("good")
            .pack(work, "lib/m.jar");
    Files.createDirectories(work.resolve("plugins"));
  }

  private Catalogue catalogue(Path... more) {
    List<Path> added = Stream.concat(Stream.of(work.resolve("plugins")), Stream.of(more)).toList();
    try {
      return Catalogue.of(
          new URLClassLoader(new URL[] {builtIn.toUri().toURL()}), added, warnings::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> names(Path... more) {
    return catalogue(more).solvers(Purpose.MOVES).stream().map(Provided::name).toList();
  }

  private void pack(Path classes) throws IOException {
    Jars.pack(classes, work.resolve("plugins/bad.jar"));
  }

  private void assertNamedOnceAndHarmless(String reason) {
    assertThat(catalogue().solverFor(ONE_DISK, Purpose.MOVES).name()).isEqualTo("good");
    assertThat(warnings).as("before it is needed").isEmpty();
    assertThat(names()).containsExactly("good");
    assertThat(warnings).singleElement().asString().contains("bad.jar", reason);
  }

  @Test
  void aTruncatedJar() throws IOException {
    byte[] whole = Files.readAllBytes(builtIn);
    Files.write(work.resolve("plugins/bad.jar"), Arrays.copyOf(whole, whole.length / 2));
    assertNamedOnceAndHarmless("not a usable plug-in");
  }

  @ParameterizedTest
  @CsvSource({
    "p/P.class, not found",
    "p/Base.class, missing class p/Base",
    PluginSource.SERVICE + ", it has no"
  })
  void aMissingFile(String file, String reason) throws IOException {
    Path classes = PluginSource.named("bad").compile(work);
    Files.delete(classes.resolve(file));
    pack(classes);
    assertNamedOnceAndHarmless(reason);
  }

  @Test
  void aClassForALaterJava() throws IOException {
    Path classes = PluginSource.named("bad").compile(work);
    byte[] code = Files.readAllBytes(classes.resolve("p/P.class"));
    code[7] = 127;
    Files.write(classes.resolve("p/P.class"), code);
    pack(classes);
    assertNamedOnceAndHarmless("later Java");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      throw new IllegalStateException("no luck") | "bad"            | no luck
      ''                                         | " "              | blank
      ''                                         | null             | blank
      ''                                         | "x".substring(2) | OutOfBounds
      ''                                         | name()           | StackOverflow
      ''                                         | "good"           | a built-in one has that name
      """)
  void aProviderThatCannotBeUsed(String constructor, String name, String reason)
      throws IOException {
    pack(new PluginSource().nameIs(name).constructor(constructor).compile(work));
    assertNamedOnceAndHarmless(reason);
  }

  @Test
  void aBadEntryDoesNotHideTheNextInItsJar() throws IOException {
    Path classes = PluginSource.named("second").compile(work);
    Files.writeString(classes.resolve(PluginSource.SERVICE), "Absent\np.P\n");
    pack(classes);
    assertThat(names()).containsExactly("good", "second");
  }

  @Test
  void aSharedNameIsAnErrorOnlyWhenItIsAskedFor() throws IOException {
    Files.copy(
        PluginSource.named("twin").pack(work, "plugins/a.jar"), work.resolve("plugins/b.jar"));
    Catalogue catalogue = catalogue();
    assertThat(catalogue.solverFor(Puzzle.tower(2), Purpose.MOVES).origin()).endsWith("a.jar");
    assertThat(warnings).singleElement().asString().contains("b.jar");
    assertThatExceptionOfType(SelectionException.class)
        .isThrownBy(() -> catalogue.solver("twin"))
        .withMessageContainingAll("a.jar and ", "b.jar; remove one");
  }

  @Test
  void builtInSolversComeFirstAndThenEachPlaceInOrderOnce() throws IOException {
    PluginSource.named("beside").pack(work, "plugins/a.jar");
    Path jar = PluginSource.named("single").pack(work, "z/a.jar");
    Path folder = PluginSource.named("last").pack(work, "a/a.jar").getParent();
    assertThat(names(jar, folder, jar.getParent()))
        .containsExactly("good", "beside", "single", "last");
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"return null", "throw new IllegalStateException()", "return refusal(p)"})
  void aFailingRefusalIsNamedOnceAndPassedOver(String refusal) throws IOException {
    PluginSource.named("failing").refusal(refusal).pack(work, "plugins/a.jar");
    PluginSource.named("willing").pack(work, "plugins/b.jar");
    Catalogue catalogue = catalogue();
    assertThat(catalogue.solverFor(Puzzle.tower(2), Purpose.MOVES).name()).isEqualTo("willing");
    assertThat(catalogue.shortest(Puzzle.tower(2), Optimality.UNKNOWN)).isPresent();
    assertThat(warnings).singleElement().asString().contains("a.jar");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sink.move(1, 1, 3); sink.move(2, 1, 3) | (disk 2 from peg 1 to peg 3) is illegal in the position 2//1
      sink.move(1, 1, 3)                     | do not end on the goal, but in the position 2//1
      """)
  void anAddedSolversMovesPassAReferee(String play, String message) throws IOException {
    PluginSource.named("wrong").play(play).pack(work, "plugins/a.jar");
    Solution solution = catalogue().solver("wrong").get().solve(Puzzle.tower(2));
    MoveSink sink = mock();
    assertThatThrownBy(() -> solution.play(BigInteger.ZERO, BigInteger.TEN, sink))
        .hasMessageContaining(message);
    verify(sink).move(1, 1, 3);
    verify(sink, never()).move(2, 1, 3);
  }

  @Test
  void anAddedSolverMustReachTheNamedGoalWhereAnAnswerMayEndOnAnyTower() throws IOException {
    PluginSource.named("middle").play("sink.move(1, 1, 2)").pack(work, "plugins/a.jar");
    Puzzle puzzle = Puzzle.towerToAnyOtherPeg(1, 1, 3);
    Solution solution = catalogue().solver("middle").get().solve(puzzle);
    assertThatThrownBy(() -> solution.play(mock()))
        .hasMessageContaining("do not end on the goal, but in the position /1/");
  }

  private Solution counting(long count, String play) throws IOException {
    PluginSource.named("off")
        .play(play)
        .solutionMembers("public Count count() { return Count.of(" + count + "L); }")
        .pack(work, "plugins/a.jar");
    return catalogue().solver("off").get().solve(ONE_DISK);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 3, 1L << 40})
  void aCountMustBeTheNumberOfMoves(long count) throws IOException {
    Solution solution = counting(count, "sink.move(1, 1, 3)");
    String reason = "its count is " + count + ", but its moves number 1";
    assertThatThrownBy(solution::count).hasMessageContainingAll("a.jar", reason);
    assertThatThrownBy(() -> solution.play(mock())).hasMessageContaining(reason);
    assertThatThrownBy(() -> solution.play(BigInteger.ONE, mock())).hasMessageContaining(reason);
  }

  @Test
  void endlessMovesDoNotHoldUpTheCheckOfACount() throws IOException {
    Solution solution =
        counting(1, "while (p != null) { sink.move(1, 1, 3); sink.move(1, 3, 1); }");
    assertThatThrownBy(solution::count).hasMessageContaining("more than 1048576");
  }

  @Test
  void anIllegalMoveCountsEvenIfThePluginSwallowsTheException() throws IOException {
    Solution solution =
        counting(1, "try { sink.move(1, 2, 3); } catch (Exception e) {} sink.move(1, 1, 3)");
    assertThatThrownBy(solution::count).hasMessageContaining("the peg to take from is empty");
  }

  @Test
  void aNullIsBlamedOnItsJar() throws IOException {
    PluginSource.named("mine").refusal("return null").pack(work, "plugins/a.jar");
    assertThatExceptionOfType(PluginException.class)
        .isThrownBy(() -> catalogue().solverFor(ONE_DISK, "mine"))
        .withMessageContainingAll("mine", "a.jar", "returned null");
  }

  @Test
  void theCallersOwnFaultsAreNotBlamedOnAPlugin() throws IOException {
    PluginSource.named("mine").play("sink.move(1, 1, 3)").pack(work, "plugins/a.jar");
    Solution solution = catalogue().solver("mine").get().solve(ONE_DISK);
    RuntimeException stop = new IllegalStateException();
    MoveSink sink = mock();
    doThrow(stop).when(sink).move(1, 1, 3);
    assertThatThrownBy(() -> solution.play(sink)).isSameAs(stop);
    assertThatIllegalArgumentException().isThrownBy(() -> solution.play(BigInteger.TWO, sink));
  }

  @Test
  void aPreferredSolverIsAskedFirst() throws IOException {
    PluginSource.named("mine").pack(work, "plugins/a.jar");
    assertThat(catalogue().preferring("mine").solverFor(ONE_DISK, Purpose.MOVES).name())
        .isEqualTo("mine");
  }

  @Test
  void aSolverWithoutSupportsIsNeverShownOtherRules() throws IOException {
    PluginSource.named("old").refusal("throw new AssertionError()").pack(work, "plugins/a.jar");
    Catalogue catalogue = catalogue();
    Puzzle cyclic = ONE_DISK.under(Rules.cyclic(3));
    assertThat(catalogue.shortest(cyclic, Optimality.UNKNOWN)).isEmpty();
    assertThatThrownBy(() -> catalogue.solverFor(cyclic, Purpose.MOVES))
        .hasMessageContaining("old: it does not support");
    assertThatThrownBy(() -> catalogue.solverFor(cyclic, "old")).hasMessageContaining("rules");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> catalogue.solver("old").get().checkAccepts(cyclic));
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "public static Solver provider() { return new P(); }"})
  void aModuleNeedsNoServiceFile(String members) throws IOException {
    Path classes = PluginSource.named("modular").members(members).compile(work);
    Files.delete(classes.resolve(PluginSource.SERVICE));
    Path descriptor =
        Jars.write(
            classes.resolve("module-info.java"),
            "module m { requires hanoi.api; provides hanoi.api.Solver with p.P; }");
    Jars.tool(
        "javac",
        "-p",
        Jars.locationOf(Solver.class),
        "-d",
        "" + classes,
        "" + descriptor,
        "" + classes.resolve("p/P.java"));
    pack(classes);
    assertThat(names()).containsExactly("good", "modular");
  }

  @Test
  void aPluginFindsItsOwnServicesAndItsLibraryDrawsNoWarning() throws IOException {
    String own = "ServiceLoader.load(Runnable.class).findFirst().get().run()";
    Path classes =
        PluginSource.named("own")
            .constructor(own)
            .play(own + "; sink.move(1, 1, 3)")
            .members("public static class Helper implements Runnable { public void run() {} }")
            .compile(work);
    Path library =
        Jars.write(work.resolve("library/META-INF/services/java.lang.Runnable"), "p.P$Helper\n");
    Jars.pack(library.getParent().getParent().getParent(), work.resolve("plugins/a lib.jar"));
    Path manifest = Jars.write(work.resolve("manifest"), "Class-Path: a%20lib.jar\n");
    Jars.tool(
        "jar", "cfm", "" + work.resolve("plugins/own.jar"), "" + manifest, "-C", "" + classes, ".");
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    assertThat(catalogue().solver("own").get().solve(ONE_DISK).moves())
        .containsExactly(new Move(1, 1, 3));
    assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      throw new BadInputException("no") | ''
      return Optional.empty()           | { if (true) throw new IllegalStateException("no"); }
      return Optional.empty()           | public Optimality optimality() { return null; }
      return Optional.empty()           | public Count count() { throw new BadInputException("no"); }
      return Optional.empty()           | public Count count() { return new Count() { public java.math.BigInteger toBigInteger() { throw new Error(); } }; }
      """)
  void aSolverThatFailsWhenAskedForADistanceIsPassedOverUnlessItWasNamed(
      String refusal, String members) throws IOException {
    pack(PluginSource.named("bad").refusal(refusal).solutionMembers(members).compile(work));
    Catalogue catalogue = catalogue();
    Function<Solution, Object> count = solution -> solution.count().toBigInteger();
    assertThat(catalogue.shortest(Puzzle.tower(2), Optimality.UNKNOWN, count)).isEmpty();
    assertThat(warnings).singleElement().asString().contains("passed over", "bad.jar");
    assertThatThrownBy(
            () -> catalogue.preferring("bad").shortest(Puzzle.tower(2), Optimality.UNKNOWN, count))
        .isInstanceOf(PluginException.class)
        .hasMessageContaining("bad.jar");
  }
}
