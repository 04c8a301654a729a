package hanoi.cli;

/** The options, with what each one's value is called; those without one are switches. */
enum Option {
  SOLVER("--solver", "NAME"),
  PLUGINS("--plugins", "DIR"),
  VERBOSE("--verbose", ""),
  HELP("--help", ""),
  VERSION("--version", ""),

  FROM("--from", "PEG"),
  TO("--to", "PEG"),
  PEGS("--pegs", "P"),
  FIRST_PEG("--first-peg", "0"),

  JUDGE("--judge", "ID"),
  FORMAT("--format", "NAME"),
  SKIP("--skip", "K"),
  LIMIT("--limit", "M"),
  MOD("--mod", "M"),
  AFTER("--after", "K"),
  ANSWER("--answer", "FILE"),
  ANIMATE("--animate", ""),
  OPTIMAL("--optimal", ""),
  JSON("--json", "");

  final String flag;
  final String valueName;

  Option(String flag, String valueName) {
    this.flag = flag;
    this.valueName = valueName;
  }
}
