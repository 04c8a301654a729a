/**
 * What commands share. A {@link hanoi.command.Command} is a service that lives in the module of its
 * feature, and declares its own options. Internal.
 */
package hanoi.command;
