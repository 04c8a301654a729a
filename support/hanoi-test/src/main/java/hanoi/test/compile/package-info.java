/** Turns a submission into a program that can be run. Start with {@code Builder}. */
package hanoi.test.compile;
