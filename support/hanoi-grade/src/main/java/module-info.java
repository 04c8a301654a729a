/** The commands check, grade and generate. */
module hanoi.grade {
  requires hanoi.check;
  requires hanoi.command;
  requires com.google.common;
  requires org.apache.commons.io;
  requires static org.jspecify;

  provides hanoi.command.Command with
      hanoi.grade.CheckCommand,
      hanoi.grade.GradeCommand,
      hanoi.grade.generate.GenerateCommand;
}
