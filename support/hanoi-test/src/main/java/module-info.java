/** The commands that try people's code: test for programs, and compare for solvers. */
module hanoi.test {
  requires hanoi.check;
  requires hanoi.command;
  requires com.google.common;
  requires java.compiler;
  requires java.management;
  requires org.slf4j;
  requires static org.jspecify;

  provides hanoi.command.Command with
      hanoi.test.TestCommand,
      hanoi.test.compare.CompareCommand;
}
