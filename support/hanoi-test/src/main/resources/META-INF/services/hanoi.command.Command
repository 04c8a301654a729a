hanoi.test.TestCommand
