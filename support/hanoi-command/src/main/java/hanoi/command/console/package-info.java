/** The standard streams: buffered results, safe messages, progress. Internal. */
package hanoi.command.console;
