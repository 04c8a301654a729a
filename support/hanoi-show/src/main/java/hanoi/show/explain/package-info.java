/**
 * The command {@code explain}, which prints a reason in words and then a tree of the moves.
 *
 * <p>For a tower, the words are a {@code Lesson}. For scattered disks they are a {@code Plan},
 * which {@code Reasons} writes. Each node of the tree is a {@code Stretch} of moves, which finds
 * its parts by asking a {@code Timetable} when each disk moves. {@code Outline} writes the tree as
 * text, and {@code JsonOutline} as JSON.
 */
package hanoi.show.explain;
