/** What the commands that use a checker share. Internal. */
package hanoi.check.command;
