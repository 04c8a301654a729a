/** The help, the man page and completion, all made from what the commands declare. Internal. */
package hanoi.command.help;
