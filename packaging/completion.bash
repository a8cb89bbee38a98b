# bash completion for sixfold

_sixfold() {
    local word=${COMP_WORDS[COMP_CWORD]} verb=${COMP_WORDS[1]} words='' file
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --kind) words='system planet flat' ;;
    --terrain) words='natural empty' ;;
    --generator) words='1 2' ;;
    --mode) words='creative survival' ;;
    --size) words='64 128 512 4096 65536' ;;
    --seed | --threads | --mod | --join | --name | --password | --key | --lag | --loss) return ;;
    esac
    if ((COMP_CWORD == 1)); then
        words='play join new run info check backup repair convert --help --version'
    elif [[ $word == -* ]]; then
        case $verb in
        play) words='--threads --mod' ;;
        join) words='--name --password --key --threads' ;;
        new) words='--kind --seed --size --terrain --mode --generator --mod' ;;
        run) words='--keep-going --threads --mod --join --name --password --key --lag --loss' ;;
        info) words='--json' ;;
        convert) words='--shapes' ;;
        esac
        words+=' --help'
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    [[ -z $words && $verb != new && $verb != convert && $verb != join && $COMP_CWORD == 2 ]] || return 0

    # Worlds by their bare names, and those in this folder. With none, bash offers files.
    for file in "${XDG_DATA_HOME:-$HOME/.local/share}"/sixfold/worlds/*.sixfold; do
        [[ -f $file ]] || continue
        file=${file##*/}
        printf -v file %q "${file%.sixfold}"
        [[ $file == "$word"* ]] && COMPREPLY+=("$file")
    done
    for file in *.sixfold; do
        [[ -f $file && $file == "$word"* ]] && COMPREPLY+=("$(printf %q "$file")")
    done
    return 0
}

complete -o default -F _sixfold sixfold
