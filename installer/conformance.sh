#!/usr/bin/env bash
# Installs the real agents under the build folder, records them on random repositories and compares.
# `quickstart.sh conformance` checks the arguments and builds the program first.
#
# usage: conformance.sh BUILD_FOLDER COUNT [AGENT...]
set -euo pipefail

tools=$(dirname "$(realpath "$0")")/../tests/conformance
build=$1
count=$2
seed=${SEED:-$(date +%s)}
recordings=$build/recordings/$seed

agents=() packages=() suites=()
while read -r agent package; do
    if (($# == 2)) || [[ " ${*:3} " == *" $agent "* ]]; then
        agents+=("$agent")
        packages+=("$package")
        suites+=("$recordings/$agent.json")
    fi
done <"$tools/agents.txt"

if [[ " ${agents[*]} " == *" gemini "* ]] && (($(node -p 'parseInt(process.versions.node)') < 20)); then
    echo "Gemini CLI needs Node.js 20 or later, and this is $(node --version). Upgrade it, or name the other agents." >&2
    exit 2
fi

echo "Installing from npm into $build/agents: ${packages[*]}"
npm install --prefix "$build/agents" --no-audit --no-fund "${packages[@]}"

echo "Recording into $recordings. SEED=$seed repeats or resumes this run."
AGENTS_BIN=$build/agents/node_modules/.bin python3 "$tools/record_random.py" "$recordings" "$count" "$seed" "${agents[@]}"
python3 "$tools/check.py" "$build/bin/precedent" "${suites[@]}"
