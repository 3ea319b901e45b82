#!/usr/bin/env bash
# Times `river generate` and `river score` as whole processes. Needs hyperfine and Python.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --quiet --release --bin river
river=${RIVER:-$(realpath "${CARGO_TARGET_DIR:-target}")/release/river}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

row() {
  hyperfine --runs 3 --export-csv times "$2" > /dev/null 2>&1
  awk -F, -v name="$1" 'END { printf "| %s | %.2f |\n", name, $(NF - 1) }' times
}

echo '| work | seconds |'
echo '|---|---|'
row "generate 10,000 puzzles of 9 to 17 crossings" "$river generate --count 10000 --crossings 9..17 -o set.jsonl"
row "generate 1,000 impossible ones" "$river generate --count 1000 --impossible 1000"
row "generate 100 with a unique plan" "$river generate --count 100 --unique"
for lines in 99 3; do
  python3 - "$lines" > "$lines.jsonl" << 'END'
import json, sys
for entry in map(json.loads, open("set.jsonl", encoding="utf-8")):
    reply = "\n".join(entry["answer"].split("\n")[: int(sys.argv[1])])
    print(json.dumps({"puzzle": entry["metadata"]["puzzle"], "reply": reply}))
END
done
row "score 10,000 right replies to different puzzles" "$river score < 99.jsonl"
row "score 10,000 unfinished ones, with hints" "$river score < 3.jsonl"
