package hanoi.internal.loading;

/** Where a provider comes from. An earlier tier is always preferred, and is opened first. */
public enum Tier {
  /** The class path or the module path. */
  BUILT_IN,
  /** A plug-in that came with the program. */
  SHIPPED,
  /** A plug-in that somebody added. */
  ADDED
}
