/**
 * The notations that need no option and no repetition: those in which people and language models
 * write. Internal.
 *
 * <p>To teach it a word, add the word to {@code Kind}. To teach it a way to write a move, add a
 * rule to {@code MoveParser}; lines and the entries of lists both go through it.
 */
package hanoi.check.reply;
