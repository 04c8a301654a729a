/** The bigcount solver. Internal: reach it through the catalogue. */
package hanoi.bigcount;
