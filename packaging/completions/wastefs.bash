# bash completion for wastefs, with the paths inside a save.
# shellcheck shell=bash

_wastefs_files() {
  compopt -o default 2>/dev/null
}

_wastefs_words() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_wastefs_tree_paths() {
  local source=$1 typed=$2 folder='' name
  source=${source//\\ / }
  source=${source#[\"\']}
  source=${source%[\"\']}
  [[ $typed == */* ]] && folder=${typed%/*}/
  while IFS= read -r name; do
    name=$folder$name
    [[ ${name,,} == "${typed,,}"* ]] && COMPREPLY+=("$name")
  done < <(wastefs ls -p -- "${source/#\~\//$HOME/}" "$folder" 2>/dev/null)
  compopt -o filenames 2>/dev/null
  [[ ${COMPREPLY[0]-} == */ || ${3-} == set ]] && compopt -o nospace 2>/dev/null
  return 0
}

_wastefs() {
  local typed=${COMP_WORDS[COMP_CWORD]} operands=() i
  local verbs='mount get set ls search explain dump apply edit diff watch check log undo
    reset-maps upgrade find help'
  COMPREPLY=()
  for ((i = 1; i < COMP_CWORD; i++)); do
    case ${COMP_WORDS[i]} in
      --game-data | --encoding | --color | --from | --baseline | --in | --options | -o)
        local option=${COMP_WORDS[i]}
        [[ ${COMP_WORDS[i + 1]} == = ]] && ((i++))
        ((++i < COMP_CWORD)) && continue
        case $option in
          --color) _wastefs_words 'auto always never' "${typed#=}" ;;
          --encoding) _wastefs_words 'CP1250 CP1251 CP1252 CP866 GBK' "${typed#=}" ;;
          *) _wastefs_files ;;
        esac
        return
        ;;
      -*) ;;
      *) operands+=("${COMP_WORDS[i]}") ;;
    esac
  done
  if [[ $typed == -* ]]; then
    _wastefs_words '--all --alone --baseline --color --dry-run --encoding --foreground
      --from --game-data --help --in --json --long --options --sheet --slash --strict --version
      -f -h -l -o -p -V' "$typed"
    return
  fi
  case ${operands[0]-}:${#operands[@]} in
    :0)
      _wastefs_words "$verbs" "$typed"
      _wastefs_files
      ;;
    help:1) _wastefs_words "$verbs" "$typed" ;;
    *:1 | diff:2) _wastefs_files ;;
    get:* | set:* | explain:2 | ls:2 | dump:2 | edit:2 | watch:2 | diff:3)
      _wastefs_tree_paths "${operands[1]}" "$typed" "${operands[0]}"
      ;;
    *) _wastefs_files ;;
  esac
}

complete -F _wastefs wastefs
