/**
 * Runs a program on one input, within a sandbox and within limits of time, memory and output. Start
 * with {@code Runner}.
 */
package hanoi.test.run;
