#!/usr/bin/env bash
# Prints the table in docs/tutorial.md. It works on a copy of the lesson, because it adds a stopwatch to each program.
set -euo pipefail
cd "$(dirname "$0")/.."
package=$PWD
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
programs=(1-run-time 2-const-fn 3-build-script 4-bake)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cp -r examples/lesson/{Cargo.toml,*.rs,[1-4]-*} Cargo.lock "$scratch"
cd "$scratch"
manifest=$(< 4-bake/Cargo.toml)
echo "${manifest/..\/..\/../"$package"}" > 4-bake/Cargo.toml
cargo fetch --quiet
mkdir bin

build() { cargo build --quiet --release --target-dir "$scratch/target" --package "$1" 2>&3; }
exec 3>&2 # so that the compiler's errors do not land among the times
TIMEFORMAT=%1R
declare -A build_seconds answer_nanoseconds
for program in "${programs[@]}"; do
  name=lesson-${program#?-}
  for _ in 1 2 3; do
    rm -rf "$scratch/target"
    { time build "$name"; } 2>> "$program/times"
  done
  build_seconds[$program]=$(sort -n "$program/times" | sed -n 2p)
  cp "target/release/$name" "bin/$program"

  sed -i 's/judge::serve(answer)/stopwatch(answer)/; s/^mod judge;/#[allow(dead_code)] &/' "$program/src/main.rs"
  sed -i '/^#\[expect(dead_code/d' "$program/src/main.rs"
  cat "$package/benches/lesson.rs.txt" >> "$program/src/main.rs"
  build "$name"
  answer_nanoseconds[$program]=$("target/release/$name" < /dev/null)
done

cd "$package"
processes=$(cargo bench --quiet --target-dir "$target" --no-default-features --bench process -- "$scratch"/bin/*)

echo "| program | an answer, ns | a whole process, µs | binary, bytes | cold build, s |"
echo "|---|---|---|---|---|"
for program in "${programs[@]}"; do
  row=$(grep -F "bin/$program" <<< "$processes" | awk '{ printf "%.0f | %d", $(NF - 2), $NF }')
  echo "| \`$program\` | ${answer_nanoseconds[$program]} | $row | ${build_seconds[$program]} |"
done
