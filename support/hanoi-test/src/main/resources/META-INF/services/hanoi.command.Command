hanoi.test.TestCommand
hanoi.test.compare.CompareCommand
