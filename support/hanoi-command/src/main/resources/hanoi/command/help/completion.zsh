#compdef hanoi

local command=${${words[2,CURRENT-1]}[(r)(${(j:|:)${=:-COMMAND_NAMES}})]} heading
local -a options
case $command in
    # cases
esac

case $command,$PREFIX in
  show,--format=*) compset -P '*=' && compadd picture slashes json html; return ;;
  *,--rules=*) compset -P '*=' && compadd standard adjacent cyclic; return ;;
  *,--format=*) heading=Move ;;
  *,--solver=*) heading=Solvers ;;
  *,--judge=*) heading=Judges ;;
  *,--*=*) compset -P 1 '*=' && _files; return ;;
  *,-*) compadd -S '' -- ${(M)options:#*=}; compadd -- ${options:#*=}; return ;;
  ,* | help,*) compadd COMMAND_NAMES || _files; return ;;
  *) _files; return ;;
esac

# The names under one heading of "hanoi solvers".
compset -P '*='
compadd -- $($words[1] solvers 2>/dev/null |
  awk -v heading=$heading '/^[^ ]/ { on = index($0, heading) == 1; next } on { print $1 }')
