/** The command test: it builds and runs people's programs. */
module hanoi.test {
  requires hanoi.check;
  requires hanoi.command;
  requires com.google.common;
  requires java.compiler;
  requires org.slf4j;
  requires static org.jspecify;

  provides hanoi.command.Command with
      hanoi.test.TestCommand;
}
