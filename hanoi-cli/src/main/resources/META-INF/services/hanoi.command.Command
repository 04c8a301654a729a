hanoi.cli.AnswerCommand
hanoi.cli.MovesCommand
hanoi.cli.CountCommand
hanoi.cli.SolversCommand
hanoi.cli.HelpCommand
