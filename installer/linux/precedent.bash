# shellcheck shell=bash
# Completion of precedent(1) for bash.

_precedent() {
    local agents='claude-code codex cursor gemini antigravity copilot-cli hermes copilot-github vscode opencode aider agents-md'
    local word=$2 previous=$3 options choices
    # Bash splits --option=value into three words.
    [[ $word == = ]] && word=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

    case ${COMP_WORDS[1]} in
    prompt) options='--agent --open --no-personal --json' ;;
    diff) options='--agent --open --no-personal --delimiters --reveal' ;;
    tree) options='--agents --json' ;;
    audit) options='--agents --format --fail-on' ;;
    *) options='--select --agent --compare --present --tour --version' ;;
    esac

    case $previous in
    --agent | --compare) choices=$agents ;;
    --agents)
        mapfile -t COMPREPLY < <(compgen -P "${word%"${word##*,}"}" -W "all $agents" -- "${word##*,}")
        return
        ;;
    --format) choices='text json sarif html' ;;
    --fail-on) choices='error warning never' ;;
    --tour) choices= ;;
    --open | --select) compopt -o default ;;
    *)
        if [[ $word == -* ]]; then
            choices="$options --sample --help"
        else
            ((COMP_CWORD == 1)) && choices='prompt diff tree audit'
            compopt -o plusdirs
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -F _precedent precedent
