/** The command show: pictures, the animation and the player. */
module hanoi.show {
  requires hanoi.check;
  requires hanoi.command;
  requires com.google.common;
  requires static org.jspecify;

  provides hanoi.command.Command with
      hanoi.show.ShowCommand;
}
