/** From lines to events, by form alone: no move is played here. Internal. */
package hanoi.check.scan;
