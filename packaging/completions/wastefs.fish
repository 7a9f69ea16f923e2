# fish completion for wastefs, with the paths inside a save.

function __wastefs_operands
    set -l skip 1
    for word in (commandline -opc)
        if test $skip = 1
            set skip 0
        else if contains -- $word --game-data --encoding --color --from --baseline --in --options -o
            set skip 1
        else if not string match -q -- '-*' $word
            printf '%s\n' $word
        end
    end
end

function __wastefs_wants_tree_path
    set -l operands (__wastefs_operands)
    string match -qr '^((get|set):([2-9]|\d\d+)|(explain|ls|dump|edit|watch):2|diff:3)$' -- "$operands[1]:"(count $operands)
end

function __wastefs_tree_paths
    set -l source (string replace -r '^~/' "$HOME/" -- (__wastefs_operands)[2])
    set -l folder (string replace -r '[^/]*$' '' -- (commandline -ct))
    for name in (wastefs ls -p -- $source "$folder" 2>/dev/null)
        printf '%s\n' "$folder$name"
    end
end

set -l verbs 'mount get set ls search explain dump apply edit diff watch check log undo reset-maps upgrade find help'
complete -c wastefs -n 'not __wastefs_operands | string length -q' -a $verbs
complete -c wastefs -n '__wastefs_operands | string join " " | string match -q help' -f -a $verbs
complete -c wastefs -n __wastefs_wants_tree_path -f -a '(__wastefs_tree_paths)'
complete -c wastefs -l all -d 'Undo every edit; show every change'
complete -c wastefs -l alone -d 'Read one file without its neighbours'
complete -c wastefs -l color -x -a 'auto always never' -d 'Colour the output'
complete -c wastefs -l dry-run -d 'Only print what would change'
complete -c wastefs -l encoding -x -a 'CP1250 CP1251 CP1252 CP866 GBK' -d 'The code page of the text'
complete -c wastefs -s f -l foreground -d 'Stay in the foreground'
complete -c wastefs -l from -r -d 'The old version of the mod; a clean Wasteland'
complete -c wastefs -l game-data -r -d 'Take names from this install'
complete -c wastefs -l in -x -d 'The directory that the sheet is of'
complete -c wastefs -l baseline -r -d 'An earlier output of check'
complete -c wastefs -l strict -d 'Fail on warnings too'
complete -c wastefs -l json -d 'Print JSON'
complete -c wastefs -l sheet -d 'Print a sheet for apply'
complete -c wastefs -s l -l long -d 'Add types and ranges'
complete -c wastefs -s p -l slash -d 'Put a slash after directories'
complete -c wastefs -s o -l options -x -d 'Mount options'
complete -c wastefs -s h -l help -d 'Show the usage'
complete -c wastefs -s V -l version -d 'Show the version'
