package hanoi.show.explain;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Which stretches are shown with their parts.
 *
 * @param depth how many levels are opened
 * @param move if given, only the stretches that hold it are opened
 */
record Opening(int depth, @Nullable BigInteger move) {
  boolean opens(Stretch stretch, int level) {
    return stretch.moves().compareTo(BigInteger.ONE) > 0
        && level < depth
        && (move == null || stretch.holds(move));
  }
}
