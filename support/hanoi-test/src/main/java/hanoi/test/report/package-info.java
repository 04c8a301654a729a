/** Writes results: a report for one program, or a table for a class of students. */
package hanoi.test.report;
