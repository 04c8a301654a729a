/** The hanoi command. It requires no solver's module, and no other command's. */
module hanoi.cli {
  requires hanoi.api;
  requires hanoi.command;
  requires hanoi.io;
  requires com.google.common;
  requires org.slf4j;
  requires static org.jspecify;

  provides hanoi.command.Command with
      hanoi.cli.AnswerCommand,
      hanoi.cli.MovesCommand,
      hanoi.cli.CountCommand,
      hanoi.cli.SolversCommand,
      hanoi.cli.HelpCommand;
}
