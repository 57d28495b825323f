# Completion of precedent(1) for fish.

set -l agents claude-code codex cursor gemini antigravity copilot-cli hermes copilot-github vscode opencode aider agents-md
set -l using __fish_seen_subcommand_from
set -l window "not $using prompt diff tree audit"

complete -c precedent -f -a '(__fish_complete_directories)'
complete -c precedent -l sample -d 'Use the built-in sample repository'
complete -c precedent -s h -l help -d 'Show help'

complete -c precedent -n __fish_is_first_arg -a prompt -d 'Print the exact instructions that one agent gets'
complete -c precedent -n __fish_is_first_arg -a diff -d 'Compare what two agents get in one folder'
complete -c precedent -n __fish_is_first_arg -a tree -d 'Print a badge for each folder and agent'
complete -c precedent -n __fish_is_first_arg -a audit -d 'Find where instructions are lost'

complete -c precedent -n $window -l select -r -F -d 'Select this folder or file'
complete -c precedent -n $window -l compare -x -a "$agents" -d 'Open Compare, against this agent'
complete -c precedent -n $window -l present -d 'Start in presentation mode'
complete -c precedent -n $window -l tour -x -d 'Start a tour'
complete -c precedent -n $window -s v -l version -d 'Show the version'

complete -c precedent -n "not $using tree audit" -l agent -x -a "$agents" -d 'The agent'
complete -c precedent -n "$using prompt diff" -l open -r -F -d 'A file that the agent then reads'
complete -c precedent -n "$using prompt diff" -l no-personal -d 'Answer for a clean clone on a new machine'
complete -c precedent -n "$using prompt tree" -l json -d 'Print JSON'
complete -c precedent -n "$using diff" -l delimiters -d 'Also compare what each agent writes around the files'
complete -c precedent -n "$using diff" -l reveal -d 'Show the text of personal files'
complete -c precedent -n "$using tree audit" -l agents -x -a "(__fish_complete_list , 'string split \" \" \"all $agents\"')" -d 'The agents'
complete -c precedent -n "$using audit" -l format -x -a 'text json sarif html' -d 'The form of the report'
complete -c precedent -n "$using audit" -l fail-on -x -a 'error warning never' -d 'Exit with 1 on a finding this severe'
