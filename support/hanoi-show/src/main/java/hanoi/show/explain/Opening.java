package hanoi.show.explain;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Says which stretches of the tree are <em>opened</em>, that is, shown with their parts.
 *
 * @param depth how many levels are opened
 * @param move the number of a move; if it is given, only the stretches that hold that move are
 *     opened
 */
record Opening(int depth, @Nullable BigInteger move) {
  boolean opens(Stretch stretch, int level) {
    return stretch.moves().compareTo(BigInteger.ONE) > 0
        && level < depth
        && (move == null || stretch.holds(move));
  }
}
