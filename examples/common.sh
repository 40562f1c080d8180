# The start of every example's run script. It reads the arguments, and goes into a temporary copy
# of the example whose sprite.png is the chosen sprite, so that an engine leaves nothing here.
set -euo pipefail

fail() {
  echo "$0: $1" >&2
  exit 2
}

# need PROGRAM...
need() {
  for program; do
    command -v "$program" >/dev/null || fail "needs the program $program; see the README"
  done
}

# replace FILE OLD NEW: puts NEW in place of the first OLD.
replace() {
  local text
  text=$(cat "$1")
  [[ $text == *"$2"* ]] || fail "$1 no longer has: $2"
  printf '%s\n' "${text%%"$2"*}$3${text#*"$2"}" >"$1"
}

# when_broken FILE RIGHT WRONG: the same, but only with --broken.
when_broken() {
  [ -z "$broken" ] || replace "$@"
}

# DOODLE_JAR, an absolute path, stands in for the installed jar. That is the first dependency.
choose_jar() {
  [ -z "${DOODLE_JAR:-}" ] ||
    replace pom.xml '<scope>test</scope>' '<scope>system</scope><systemPath>${env.DOODLE_JAR}</systemPath>'
}

# Runs a command on a display of its own, where Mesa draws in software.
headless() {
  need xvfb-run
  env -u WAYLAND_DISPLAY xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset' "$@"
}

# A short Maven run spends half its time in the optimizing compiler.
export MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}"

usage=${usage:-'usage: run OUT [SPRITE.png] [--broken]'}
broken=
paths=()
for argument; do
  case $argument in
    --broken) broken=yes ;;
    --broken=?*) broken=${argument#*=} ;;
    -* | '') fail "$usage" ;;
    *) paths+=("$argument") ;;
  esac
done
[ ${#paths[@]} = 1 ] || [ ${#paths[@]} = 2 ] || fail "$usage"

example=$(cd "$(dirname "$0")" && pwd)
sprite=${paths[1]:-$example/../cat.png}
[ -f "$sprite" ] || fail "$sprite: no such file"
[ "$(head -c 4 "$sprite" | tail -c 3 | tr -d '\0')" = PNG ] || fail "$sprite: not a PNG"
mkdir -p "${paths[0]}" || exit 2
out=$(cd "${paths[0]}" && pwd)
rm -f "$out/scene.json" "$out/frame.png" "$out/sines.png"

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$example/." "$copy"
rm -rf "$copy/target" "$copy/.import" "$copy/sprite.png" # what a run by hand has left
cat "$sprite" >"$copy/sprite.png"
cd "$copy"
