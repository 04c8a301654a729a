/** Writes what came of each of many answers, or a summary of all. Internal. */
package hanoi.grade.output;
