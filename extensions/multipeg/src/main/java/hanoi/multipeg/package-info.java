/** The multipeg plug-in. Internal: reach it through the catalogue. */
package hanoi.multipeg;
