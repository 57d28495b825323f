#compdef precedent

local agents='claude-code codex cursor gemini antigravity copilot-cli hermes copilot-github vscode opencode aider agents-md'
local -a commands=(
    'prompt:print the exact instructions that one agent gets'
    'diff:compare what two agents get in one folder'
    'tree:print a badge for each folder and agent'
    'audit:find where instructions are lost'
)
local agent="--agent=[the agent]:agent:($agents)"
local several="--agents=[the agents]:agents:_sequence compadd - all $agents"
local json='--json[print JSON]'
local -a query=(
    '--open=[a file that the agent then reads]:path:_files'
    '--no-personal[answer for a clean clone on a new machine]'
)
local -a common=('--sample[use the built-in sample repository]' '(- :)'{-h,--help}'[show help]')
local -a options

case $CURRENT:$words[2] in
2:*) ;;
*:prompt) options=($agent $query $json) ;;
*:diff)
    options=(
        "*$agent" $query
        '--delimiters[also compare what each agent writes around the files]'
        '--reveal[show the text of personal files]'
    )
    ;;
*:tree) options=($several $json) ;;
*:audit)
    options=(
        $several
        '--format=[the form of the report]:format:(text json sarif html)'
        '--fail-on=[exit with 1 on a finding this severe]:severity:(error warning never)'
    )
    ;;
esac

if (($#options)); then
    shift words
    ((CURRENT--))
else
    ((CURRENT == 2)) && [[ $PREFIX != -* ]] && _describe command commands
    options=(
        $agent
        "--compare=[open Compare, against this agent]:agent:($agents)"
        '--select=[select this folder or file]:path:_files'
        '--present[start in presentation mode]'
        '--tour=[start a tour]:number: '
        '(- :)'{-v,--version}'[show the version]'
    )
fi
_arguments $options $common '::folder:_directories'
