/** The classic solver. Internal: reach it through the catalogue. */
package hanoi.classic;
