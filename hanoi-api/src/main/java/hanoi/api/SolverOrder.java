package hanoi.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** The built-in solvers by priority, and then the plug-ins, which are not loaded until reached. */
final class SolverOrder implements Iterable<Provided<Solver>>, Comparator<Provided<Solver>> {
  private final Registry<Solver> solvers;
  private final Purpose purpose;

  SolverOrder(Registry<Solver> solvers, Purpose purpose) {
    this.solvers = solvers;
    this.purpose = purpose;
  }

  @Override
  public int compare(Provided<Solver> a, Provided<Solver> b) {
    return Integer.compare(b.get().priority(purpose), a.get().priority(purpose));
  }

  @Override
  public Iterator<Provided<Solver>> iterator() {
    List<Provided<Solver>> builtIn = new ArrayList<>(solvers.builtIn());
    builtIn.sort(this);
    return new Iterator<>() {
      private int index;

      @Override
      public boolean hasNext() {
        return index < builtIn.size() || index < builtIn.size() + solvers.plugins().size();
      }

      @Override
      public Provided<Solver> next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        int at = index++;
        return at < builtIn.size() ? builtIn.get(at) : solvers.plugins().get(at - builtIn.size());
      }
    };
  }
}
