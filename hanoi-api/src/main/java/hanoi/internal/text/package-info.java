/** Scans the text of numbers, tokens and positions. */
package hanoi.internal.text;
