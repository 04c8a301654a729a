package hanoi.cli;

import hanoi.api.Catalogue;
import hanoi.api.Judge;
import hanoi.api.MoveSinkProvider;
import hanoi.api.PluginException;
import hanoi.api.Provided;
import hanoi.api.Purpose;
import hanoi.api.Solver;
import hanoi.command.Arguments;
import hanoi.command.Command;
import hanoi.command.ExitStatus;
import hanoi.command.Providers;
import hanoi.command.console.Console;
import hanoi.io.text.Table;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** {@code hanoi solvers}: lists the solvers, move formats and judges that were found. */
public final class SolversCommand extends Command {

  public SolversCommand() {
    super("solvers", "", "list the solvers, move formats and judges");
  }

  @Override
  public String details() {
    return """
        Each row gives a name for --solver, --format or --judge, the jar that provides
        it, and a description. What plug-ins add is listed too.
        """;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) {
    Catalogue catalogue = providers.catalogue();
    console.print(
        "Solvers, in the order in which they are asked:\n"
            + rows(catalogue.solvers(Purpose.MOVES), Solver::description)
            + "Move formats:\n"
            + rows(catalogue.formats(), MoveSinkProvider::description)
            + "Judges:\n"
            + rows(catalogue.judges(), Judge::description));
    return ExitStatus.DONE;
  }

  private static <T> String rows(Iterable<Provided<T>> all, Function<T, String> description) {
    List<List<String>> rows = new ArrayList<>();
    for (Provided<T> each : all) {
      rows.add(
          List.of("", each.name(), new File(each.origin()).getName(), describe(each, description)));
    }
    return Table.aligned(rows);
  }

  /** One plug-in's fault must not hide the others. */
  private static <T> String describe(Provided<T> provided, Function<T, String> description) {
    try {
      return description.apply(provided.get());
    } catch (PluginException e) {
      return "(its description failed: " + e.reason() + ")";
    }
  }
}
