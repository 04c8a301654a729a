package hanoi.check.notation;

/**
 * A move, and where it stands.
 *
 * @param isSure false if the move follows a prompt, or its wording was guessed
 */
public record Entry(WrittenMove move, Line line, boolean isSure) {}
