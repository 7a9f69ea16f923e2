#compdef wastefs

_wastefs_tree_paths() {
  local source=${(Q)1} folder=${(M)PREFIX##*/}
  local -a names
  names=(${(f)"$(wastefs ls -p -- ${source/#\~\//$HOME/} "$folder" 2>/dev/null)"})
  compset -P '*/'
  compadd -M 'm:{a-zA-Z}={A-Za-z}' -S '' -- ${(M)names:#*/}
  compadd -M 'm:{a-zA-Z}={A-Za-z}' -S "$2" -- ${names:#*/}
}

local context state state_descr line
local -A opt_args
_arguments -s \
  '--all[undo every edit; show every change]' \
  '--alone[read one file without its neighbours]' \
  '--color=[colour the output]:when:(auto always never)' \
  '--dry-run[only print what would change]' \
  '--encoding=[the code page of the text]:code page:(CP1250 CP1251 CP1252 CP866 GBK)' \
  {-f,--foreground}'[stay in the foreground]' \
  '--from=[the old version of the mod; a clean Wasteland]:folder:_files -/' \
  '--game-data=[take names from this install]:folder:_files -/' \
  '--in=[the directory that the sheet is of]:path:' \
  '--baseline=[an earlier output of check]:file:_files' \
  '--strict[fail on warnings too]' \
  '--json[print JSON]' \
  '--sheet[print a sheet for apply]' \
  {-l,--long}'[add types and ranges]' \
  {-p,--slash}'[put a slash after directories]' \
  {-o,--options}'[mount options]:options:' \
  {-h,--help}'[show the usage]' \
  {-V,--version}'[show the version]' \
  '*:operand:->operand' && return

local verbs='mount get set ls search explain dump apply edit diff watch check log undo reset-maps upgrade find help'
case $line[1]:$#line in
  *:1)
    compadd $=verbs
    _files
    ;;
  help:2) compadd $=verbs ;;
  *:2 | diff:3) _files ;;
  set:*) _wastefs_tree_paths $line[2] = ;;
  get:* | explain:3 | ls:3 | dump:3 | edit:3 | watch:3 | diff:4) _wastefs_tree_paths $line[2] ' ' ;;
  *) _files ;;
esac
