/**
 * The objections: the reasons not to trust the answer that was chosen. Internal.
 *
 * <p>{@link hanoi.check.objections.Objection#ALL} lists them in the order in which they are tried.
 * Each looks at a {@link hanoi.check.reading.Reading}. The package {@code evidence} has what
 * several of them share.
 */
package hanoi.check.objections;
