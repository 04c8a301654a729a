/**
 * The command {@code hanoi test}. {@code TestRun} takes each student's work through the packages
 * below this one: {@code submission} finds the sources, {@code compile} builds them, {@code mark}
 * tests the program on each input, and {@code report} writes the result. Compilers and programs are
 * started by {@code run}, which confines them. None of these packages is an API.
 */
package hanoi.test;
