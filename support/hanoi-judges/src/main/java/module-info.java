/** One class for each online judge's problem. */
module hanoi.judges {
  requires hanoi.api;
  requires hanoi.io;
  requires static org.jspecify;

  provides hanoi.api.Judge with
      hanoi.judges.Boj1155,
      hanoi.judges.Boj11729,
      hanoi.judges.Boj1607,
      hanoi.judges.Boj1914,
      hanoi.judges.Boj2270,
      hanoi.judges.Boj23250,
      hanoi.judges.Boj9942,
      hanoi.judges.Codeforces392b,
      hanoi.judges.Cses2165,
      hanoi.judges.HackerrankGena,
      hanoi.judges.Hdu2064,
      hanoi.judges.Hdu2077,
      hanoi.judges.LuoguP1096,
      hanoi.judges.LuoguP1242,
      hanoi.judges.Poj1920,
      hanoi.judges.Programmers12946,
      hanoi.judges.Timus1054,
      hanoi.judges.Uva10254,
      hanoi.judges.Uva254;
}
