/** Searches for shortest paths on any pegs. */
module hanoi.search {
  requires hanoi.api;
  requires org.slf4j;
  requires static org.jspecify;

  provides hanoi.api.Solver with
      hanoi.search.SearchSolver;
}
