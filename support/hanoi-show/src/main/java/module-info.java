/** The commands show and explain: pictures, the animation, the player and the recursion. */
module hanoi.show {
  requires hanoi.check;
  requires hanoi.command;
  requires com.google.common;
  requires static org.jspecify;

  provides hanoi.command.Command with
      hanoi.show.ShowCommand,
      hanoi.show.explain.ExplainCommand;
}
