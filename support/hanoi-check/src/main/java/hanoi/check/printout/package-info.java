/**
 * What a program prints: one entry again and again, among pictures and other decoration. The form
 * of the entry is learned from the repetition, in any language, or given as a pattern. Internal.
 */
package hanoi.check.printout;
