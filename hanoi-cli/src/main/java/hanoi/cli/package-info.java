/**
 * The entry point, and the commands that print a solution. The other commands live with their
 * features. Internal.
 */
package hanoi.cli;
