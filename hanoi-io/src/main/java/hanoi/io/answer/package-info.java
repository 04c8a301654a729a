/** Finds the moves in whatever someone gave as an answer. Internal. */
package hanoi.io.answer;
