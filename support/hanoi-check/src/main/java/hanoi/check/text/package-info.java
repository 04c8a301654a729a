/**
 * Turns a reply into tokens. {@code VisibleText} drops a model's reasoning and any markup, and
 * {@code Lexer} splits each line of the rest. Internal.
 */
package hanoi.check.text;
