/** Reads an answer, judges it, and reports. */
@SuppressWarnings("module") // the modules that it exports to are compiled after it
module hanoi.check {
  requires transitive hanoi.api;
  requires hanoi.io;
  requires com.google.common;
  requires org.slf4j;
  requires static org.jspecify;

  exports hanoi.check;
  exports hanoi.check.command to
      hanoi.grade,
      hanoi.show,
      hanoi.test;
}
