/** Reads the rows that grade is given, and finds their keys at any depth. Internal. */
package hanoi.grade.rows;
