/** The commands check and grade. Internal. */
package hanoi.grade;
