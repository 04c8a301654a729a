/** From events to attempts, and from those to the one that is the answer. Internal. */
package hanoi.check.attempt;
