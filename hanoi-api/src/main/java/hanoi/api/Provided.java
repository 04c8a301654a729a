package hanoi.api;

import hanoi.internal.loading.Loaded;

/** A solver, a move format or a judge, as the {@link Catalogue} found it. */
public final class Provided<T> {
  private final Loaded<T> loaded;

  Provided(Loaded<T> loaded) {
    this.loaded = loaded;
  }

  /** {@return the name that selects it} */
  public String name() {
    return loaded.name();
  }

  /** {@return the provider itself} */
  public T get() {
    return loaded.provider();
  }

  /**
   * Gives the provider as a program should call it. An added plug-in runs with its own class loader
   * as the context loader, and its moves pass a {@link Referee} before they reach a sink; if they
   * do not end on the goal, an {@link IllegalStateException} follows them.
   *
   * @return a stand-in for an added plug-in; any other provider itself
   * @since 1.1
   */
  public T guarded() {
    return loaded.guarded();
  }

  /** {@return whether it came from a plug-in folder rather than the class path} */
  public boolean isPlugin() {
    return loaded.isPlugin();
  }

  /** {@return its jar, for people to read: a plug-in's path, or else a file name} */
  public String origin() {
    return loaded.origin();
  }

  @Override
  public String toString() {
    return loaded.toString();
  }
}
