/** The command explain. {@code Stretch} is its one rule, and the outlines write the result. */
package hanoi.show.explain;
