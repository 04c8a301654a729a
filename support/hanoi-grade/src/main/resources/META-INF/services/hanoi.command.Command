hanoi.grade.CheckCommand
hanoi.grade.GradeCommand
hanoi.grade.generate.GenerateCommand
