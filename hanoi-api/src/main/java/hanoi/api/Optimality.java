package hanoi.api;

/** How sure it is that no shorter solution exists. The strongest claim comes first. */
public enum Optimality {
  /** A proof or an exhaustive search shows that none is shorter. */
  PROVEN,

  /** None shorter is known, but there is no proof. */
  PRESUMED,

  /** The solver makes no claim. */
  UNKNOWN
}
