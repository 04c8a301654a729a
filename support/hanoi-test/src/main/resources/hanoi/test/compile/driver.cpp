// Prints what solution(n) returns. What the source itself prints goes to stderr.
#define main main_of_the_source
#include SOURCE
#undef main

#include <cstdio>
#include <iostream>
#include <unistd.h>

// A compiler's message about the lines below names this text instead of a file.
#line 1 "the judge's call of solution(n)"
int main() {
  int disks = 0;
  std::cin >> disks;
  FILE *out = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  const char *beforeMove = "";
  const auto moves = solution(disks);
  std::fputs("[", out);
  for (const auto &move : moves) {
    const char *beforePeg = "";
    std::fprintf(out, "%s[", beforeMove);
    for (const auto &peg : move) {
      std::fprintf(out, "%s%lld", beforePeg, static_cast<long long>(peg));
      beforePeg = ",";
    }
    std::fputs("]", out);
    beforeMove = ",";
  }
  std::fputs("]\n", out);
  return std::fclose(out);
}
