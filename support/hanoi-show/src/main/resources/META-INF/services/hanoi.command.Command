hanoi.show.ShowCommand
hanoi.show.explain.ExplainCommand
