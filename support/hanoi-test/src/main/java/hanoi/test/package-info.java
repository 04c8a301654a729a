/**
 * The command test. A {@code Submission} is built into a command line, which a {@code Tester} runs
 * on each input of a {@code Suite}: a judge's, or an exercise's. Internal.
 */
package hanoi.test;
