# Completion of hanoi for bash.
_hanoi() {
  local word=${COMP_WORDS[COMP_CWORD]} flag='' command='' options='' choices i
  for ((i = 1; i < COMP_CWORD; i++)); do
    [[ ${COMP_WORDS[i]} == -- ]] && return
    [[ -z $command && ' COMMAND_NAMES ' == *" ${COMP_WORDS[i]} "* ]] && command=${COMP_WORDS[i]}
  done
  case $command in
    # cases
  esac

  # Bash splits --solver=name into three words.
  if [[ $word == = ]]; then
    flag=${COMP_WORDS[COMP_CWORD - 1]} word=''
  elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == = ]]; then
    flag=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  case $flag,$command,$word in
    --format,show,*) choices='picture slashes json html' ;;
    --format,*) choices=$(_hanoi_names Move) ;;
    --solver,*) choices=$(_hanoi_names Solvers) ;;
    --judge,*) choices=$(_hanoi_names Judges) ;;
    --rules,*) choices='standard adjacent cyclic' ;;
    ,*,-*) choices=$options ;;
    ,,* | ,help,*) choices='COMMAND_NAMES' ;;
    *) return ;;
  esac
  COMPREPLY=()
  for i in $choices; do
    [[ $i == "$word"* ]] && COMPREPLY+=("$i")
  done
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}

# The plain names under one heading of "hanoi solvers".
_hanoi_names() {
  "${COMP_WORDS[0]}" solvers 2>/dev/null |
    awk -v heading="$1" '/^[^ ]/ { on = index($0, heading) == 1; next } on && $1 ~ /^[A-Za-z0-9._-]+$/ { print $1 }'
}

complete -o default -F _hanoi hanoi
