/** The default methods of {@link hanoi.api.Solution}, which work by replay. */
package hanoi.internal.playing;
