# bash completion for sixfold-server

_sixfold_server() {
    local word=${COMP_WORDS[COMP_CWORD]} words=''
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --kind) words='system planet flat' ;;
    --terrain) words='natural empty' ;;
    --generator) words='1 2' ;;
    --mode) words='creative survival' ;;
    --size) words='64 128 512 4096 65536' ;;
    --pvp) words='on off' ;;
    esac
    if [[ $word == -* ]]; then
        words='--listen --password --open --max-players --announce --title --pvp --mod --threads
            --settings --kind --seed --size --terrain --mode --generator --help --version'
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _sixfold_server sixfold-server
