/**
 * The command: it reads arguments, connects a solver to a sink, and sets the exit status. Internal.
 */
package hanoi.cli;
