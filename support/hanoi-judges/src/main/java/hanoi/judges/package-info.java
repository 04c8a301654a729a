/**
 * One class for each online judge's problem. Each knows the layout of its input and output, and
 * makes its test inputs. It leaves the puzzle to the solvers, unless the problem is a different
 * game. These classes are no API: get a judge from the catalogue.
 */
package hanoi.judges;
