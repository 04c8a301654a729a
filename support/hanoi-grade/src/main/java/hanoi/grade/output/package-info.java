/** Prints a line for each of many answers, or a summary of them all. Internal. */
package hanoi.grade.output;
