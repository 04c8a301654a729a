/** What commands share: the Command service, options, the console and exit statuses. */
@SuppressWarnings("module") // the modules that it exports to are compiled after it
module hanoi.command {
  requires transitive hanoi.api;
  requires transitive hanoi.io;
  requires com.google.common;
  requires org.apache.commons.io;
  requires org.slf4j;
  requires static org.jspecify;

  exports hanoi.command to
      hanoi.cli,
      hanoi.grade,
      hanoi.show,
      hanoi.test;
  exports hanoi.command.console to
      hanoi.cli,
      hanoi.grade,
      hanoi.show,
      hanoi.test;
  exports hanoi.command.help to
      hanoi.cli;

  uses hanoi.command.Command;
}
