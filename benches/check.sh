#!/usr/bin/env bash
# Times `river check` as a whole process: on 10,000 answers beside a plain Python referee, whose verdicts
# must agree; then on large casts and long plans. Needs hyperfine and Python.
# Another `river`, given as the argument, is timed on the long plans too.
set -euo pipefail
other=${1:+$(realpath "$1")}
cd "$(dirname "$0")/.."
cargo build --quiet --release --bin river
river=$(realpath "${CARGO_TARGET_DIR:-target}/release/river")
python=$(python3 -c 'import sys; print(sys.executable)') # not a version manager's slow wrapper
referee="$python $PWD/benches/rivals/referee.py 5 3"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# LABEL INPUT COMMAND...: a row of each command's least time in ms
row() {
  hyperfine --ignore-failure --warmup 1 --runs 10 --export-csv times --parameter-list input "$2" \
    "${@:3}" > /dev/null 2>&1
  awk -F, -v row="| $1 |" 'NR > 1 { row = row sprintf(" %.1f |", 1000 * $(NF - 2)) } END { print row }' times
}

# Of the answers, a half are optimal, a quarter stop early and a quarter have one load at random.
# shellcheck disable=SC2016 # the backticks are Markdown
"$river" solve actors:5 --seats 3 --ties --limit 10000 --json | "$python" -c '
import json, random, sys
random.seed(1)
cast = [f"{kind}_{pair}" for pair in range(1, 6) for kind in "Aa"]
with open("lists", "w") as lists, open("replies", "w") as replies, open("essays", "w") as essays:
    for number, line in enumerate(sys.stdin):
        plan = json.loads(line)["plan"]
        at = random.randrange(1, len(plan))
        if number % 4 == 0:
            del plan[at:]
        elif number % 4 == 1:
            plan[at] = random.sample(cast, random.randint(1, 3))
        print(json.dumps(plan), file=lists)
        print(json.dumps(f"Here is the plan.\n```python\nmoves = {plan}\n```"), file=replies)
        musings = [f"If {random.choice(cast)} rows back now, then {random.choice(cast)} isn\u2019t protected, so try again."
                   for _ in range(48)]
        musings[::6] = [f"{step}. {plan[0][0]} and {plan[0][-1]} cross → right bank, with the boat" for step in range(1, 9)]
        print(json.dumps("\n".join(musings) + f"\n\nmoves = {plan}\nThat is all."), file=essays)'
ours="$river check actors:5 --seats 3 --each-line"
verdicts() { tr -d ' ' | grep -o '"legal":[a-z]*,"complete":[a-z]*'; }
for answers in lists replies essays; do
  cmp <($referee < lists | verdicts) <($ours < $answers | verdicts)
done
printf '| 10,000 answers | river, ms | --legal-only, ms | Python, ms |\n|---|---|---|---|\n'
row 'JSON lists' lists "$ours {input}" "$ours --legal-only {input}" "$referee < {input}"
row 'replies with Python in a fence' replies "$ours {input}" "$ours --legal-only {input}"
row 'whole replies of 4 KB' essays "$ours {input}" "$ours --legal-only {input}"

printf '\n| optimal plan for | river, ms |\n|---|---|\n'
for seats in 4 6; do
  "$river" solve couples:100 --seats $seats > plan
  row "couples:100, $seats seats" plan "$river check couples:100 --seats $seats {input}"
done
printf 'W1 W2 W3\nW1\n' > plan
row 'couples:100, 3 seats: there is none, so two crossings' plan "$river check couples:100 --seats 3 {input}"
walkers=torch:$(seq -s, 1000)
"$river" solve "$walkers" > plan
row '1,000 walkers' plan "$river check $walkers {input}"
head -1000 plan > half
row '1,000 walkers, its first half' half "$river check $walkers {input}"

# LABEL TWO_CROSSINGS BEFORE AFTER: there and back half a million times, and then on to the goal
long() {
  "$python" -c 'import sys; print(sys.argv[2] + sys.argv[1] * 500_000 + sys.argv[3])' "${@:2}" > plan
  "$river" check wolf-goat-cabbage plan > /dev/null
  row "$1" plan "$river check wolf-goat-cabbage {input}" ${other:+"$other check wolf-goat-cabbage {input}"}
}
printf '\n| a million crossings | river, ms |%s\n|---|---|%s\n' "${other:+ the other, ms |}" "${other:+---|}"
long 'a load a line' $'man goat\nman goat\n' '' $'G\n-\nW\nG\nC\n-\nG'
long 'loads between commas' 'MG, MG, ' '' 'G, -, W, G, C, -, G'
long 'states between arrows' '(MWGC|) -> (WC|MG) -> ' '' \
  '(MWGC|) -> (WC|MG) -> (MWC|G) -> (C|MWG) -> (MGC|W) -> (G|MWC) -> (MG|WC) -> (|MWGC)'
long 'a state a line' $'MWGC -> ....\n.W.C <- M.G.\n' '' "$("$river" solve wolf-goat-cabbage | grep -v '^#')"
long 'loads between spaces' 'MG MG ' '' 'MG M MW MG MC M MG'
long 'loads between semicolons' 'man, goat; man, goat; ' '' 'G; -; W; G; C; -; G'
long 'sentences' $'- Take the goat across.\n- Bring the goat back.\n' '' "$(printf -- '- %s\n' G M W G C M G)"
long 'a load a line, with commas' $'man, goat\nman, goat\n' '' $'G\n-\nW\nG\nC\n-\nG'
long 'Python' "['man', 'goat'], ['man', 'goat'], " 'moves = [' "['G'], [], ['W'], ['G'], ['C'], [], ['G']]"
long 'JSON' '["man","goat"],["man","goat"],' '[' '["G"],[],["W"],["G"],["C"],[],["G"]]'
