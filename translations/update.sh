#!/usr/bin/env bash
# Brings the catalogs in step with the sources. With --check it changes nothing, and fails if one is stale or unfinished.
set -euo pipefail
cd "$(dirname "$(realpath "$0")")/.."

lupdate=$(qmake6 -query QT_HOST_BINS)/lupdate
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
folder=translations
if [[ ${1:-} == --check ]]; then
    folder=$scratch
    cp translations/*.ts "$folder"
fi

# lupdate reads no JSON, so it gets the tours' texts as C++.
sed -nE 's/^ *"(title|caption)": (".*"),?$/QT_TRANSLATE_NOOP("Tour", \2);/p' resources/tours.json >"$scratch/tours.cpp"

update() {
    "$lupdate" -silent -locations none -no-obsolete -I . app models views resources "$scratch/tours.cpp" "$@" 2> >(grep -v ": Qualifying with" >&2)
}
# English is the source language, and needs a catalog only for its plurals.
update -pluralonly -ts "$folder/precedent_en.ts"
update -ts "$folder/precedent_de.ts" "$folder/precedent_zh_CN.ts"

# lupdate can take a member's return type for its class, and a string in such a context would stay untranslated.
while read -r context; do
    if ! grep -rqE "TR_FUNCTIONS\($context\)|\"$context\",|^class ${context#precedent::} (final )?: public" app models views resources; then
        echo "No class has the context $context. Write the class's name before tr() there." >&2
        exit 1
    fi
done < <(sed -n 's|.*<name>\(.*\)</name>|\1|p' "$folder/precedent_de.ts")

[[ ${1:-} == --check ]] || exit 0
status=0
for catalog in translations/*.ts; do
    fresh=$folder/${catalog##*/}
    # Sorted, because releases of lupdate differ in the order in which they write.
    if ! diff <(grep '<source>' "$catalog" | sort) <(grep '<source>' "$fresh" | sort); then
        echo "$catalog is stale: run translations/update.sh and translate what is new." >&2
        status=1
    elif grep -q 'type="unfinished"' "$fresh"; then
        echo "$catalog has unfinished translations." >&2
        status=1
    fi
done
exit "$status"
