/** The search plug-in. Internal: reach it through the catalogue. */
package hanoi.search;
