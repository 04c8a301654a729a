package hanoi.test;

import hanoi.api.BadInputException;
import hanoi.command.console.Console;
import hanoi.test.compile.Builder;
import hanoi.test.mark.Excerpt;
import hanoi.test.mark.Result;
import hanoi.test.mark.Suite;
import hanoi.test.mark.Tester;
import hanoi.test.report.ResultTable;
import hanoi.test.report.ResultText;
import hanoi.test.run.Language;
import hanoi.test.run.Limits;
import hanoi.test.run.Program;
import hanoi.test.run.Workspace;
import hanoi.test.submission.CompileException;
import hanoi.test.submission.SourceFinder;
import hanoi.test.submission.Sources;
import hanoi.test.submission.Submission;
import hanoi.test.submission.SubmissionFinder;
import java.io.File;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tests the programs that a command line names, and writes their results. */
record TestRun(Suite suite, Limits limits, ResultTable.Format format, Console console) {
  /** Whether the operands stand for several students' programs, which get a table. */
  static boolean hasManyStudents(List<String> operands) {
    return operands.size() > 1 || new File(operands.get(0)).isDirectory();
  }

  /** Tests the user's own command line, and returns whether it is accepted. */
  boolean testCommandLine(List<String> words) throws IOException {
    Result result;
    try (Workspace workspace = new Workspace(() -> {})) {
      result =
          new Tester(suite, limits, workspace, console).test(new Program.CommandLine(words), "");
      workspace.checkNotStoppedAfter(result.isAccepted());
    }
    if (suite.takesFunction() && !result.isAccepted()) {
      console.warn(
          "if the source is only the function solution(n), give the file itself, with no --");
    }
    reportOne(String.join(" ", words), result);
    return result.isAccepted();
  }

  /** Tests sources, zip files and classes' folders, and returns whether all are accepted. */
  boolean testSources(List<String> operands) throws IOException {
    boolean hasManyStudents = hasManyStudents(operands);
    ResultTable table = new ResultTable(format, console);
    boolean areAccepted = true;
    try (Workspace workspace = new Workspace(table::flush)) {
      Builder builder = newBuilder(workspace);
      for (Submission submission : new SubmissionFinder(workspace).find(operands)) {
        if (!hasManyStudents
            && suite.takesFunction()
            && submission.language().equals(Optional.of(Language.C))) {
          throw new BadInputException(Builder.NO_FUNCTION_IN_C);
        }
        Result result =
            test(submission, hasManyStudents ? submission.id() + ": " : "", builder, workspace);
        if (hasManyStudents) {
          table.add(submission.id().toString(), result);
        } else {
          reportOne(submission.id().toString(), result);
        }
        areAccepted &= result.isAccepted();
      }
    } finally {
      table.flush(); // the rows that are finished, however the run ends
    }
    return areAccepted;
  }

  private Builder newBuilder(Workspace workspace) {
    Set<String> warned = new HashSet<>();
    return new Builder(
        workspace,
        suite.isJudge(),
        limits.memoryMib(),
        warning -> {
          if (warned.add(warning)) {
            console.warn("warning: " + warning);
          }
        });
  }

  private Result test(Submission submission, String label, Builder builder, Workspace workspace)
      throws IOException {
    Optional<String> noProgram = submission.whyNoProgram();
    if (noProgram.isPresent()) {
      return Result.of(Result.Kind.NO_PROGRAM, noProgram.get(), "");
    }
    console.showProgress(label + "building");
    Result result;
    try {
      Sources sources = new SourceFinder(submission).find(suite.takesFunction());
      if (suite.takesFunction() && sources.language() == Language.C) {
        throw new CompileException(Builder.NO_FUNCTION_IN_C);
      }
      Program.Confined program = builder.build(submission, sources);
      result = new Tester(suite, limits, workspace, console).test(program, label);
      workspace.delete(program.folder());
      if (submission.entryPoint() == null) {
        result = result.withRemark(submission.nameOf(sources.entryPoint()) + " ran");
      }
    } catch (CompileException e) {
      result =
          Result.of(
              Result.Kind.COMPILE_ERROR,
              e.cause(),
              Excerpt.ends("The compiler said", e.compilerOutput()));
    }
    workspace.checkNotStoppedAfter(result.isAccepted());
    boolean isMisnamed =
        submission.files().stream().anyMatch(file -> file.toString().contains("\ufffd"));
    return isMisnamed ? result.withRemark("a file's name is not UTF-8") : result;
  }

  private void reportOne(String id, Result result) throws IOException {
    if (format == ResultTable.Format.TEXT) {
      console.print(ResultText.of(result, suite));
    } else {
      ResultTable table = new ResultTable(format, console);
      table.add(id, result);
      table.flush();
    }
  }
}
