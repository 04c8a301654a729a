/** Writes results: a report for one program, or a table for a class. */
package hanoi.test.report;
