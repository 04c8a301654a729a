/** The gather solver. Internal: reach it through the catalogue. */
package hanoi.gather;
