hanoi.show.ShowCommand
