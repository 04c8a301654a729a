/** Guesses the wording of moves that are in no known notation, from how it repeats. Internal. */
package hanoi.check.guessing;
