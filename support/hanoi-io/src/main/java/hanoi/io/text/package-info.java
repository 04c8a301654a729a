/** Reads text, numbers and JSON, and writes them safely into messages and tables. Internal. */
package hanoi.io.text;
