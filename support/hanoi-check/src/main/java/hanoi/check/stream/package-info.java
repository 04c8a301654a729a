/** The tail of an answer that is too long to hold, read as a stream. Internal. */
package hanoi.check.stream;
