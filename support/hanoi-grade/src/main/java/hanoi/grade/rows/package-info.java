/**
 * Reads the input of {@code grade}. Internal.
 *
 * <p>A <em>row</em> is one JSON object. A <em>reply</em> is a model's answer with its finish
 * reason. A <em>service</em> is an API or a harness whose rows have a known shape.
 */
package hanoi.grade.rows;
