#!/bin/sh
# Links the ordinary judge, then replaces it with the one-page judge if that links and works.
#
# GCC runs this in place of `collect2`, its front end to the linker, and with the same arguments.
# By now the code is compiled, so no flag, profile or wrapper can spoil it after the trial.
set -eu
[ "${1-}" != --probe ] || exit 0 # the build script asks whether this can run at all
here=${0%/*}
page=$here/page.$$ # Cargo may be linking the judge as a test at the same time

# Asked without our folder on its path, GCC names the real one. If it has none, it would run `ld` itself.
linker=$(unset COMPILER_PATH && "${COLLECT_GCC:-cc}" -print-prog-name=collect2) || linker=''
[ -x "$linker" ] && [ "$linker" != "$0" ] || linker=ld
"$linker" "$@"

answer() {
  printf 'MWGC -> ....\n.... <- MWGC\n' | "$1"
}

cut_down() {
  # Of the linker's arguments keep only Rust's own code, so that any call into libc fails to link.
  judge='' previous=''
  for argument; do
    shift
    case $previous:$argument in
      -o:*) judge=$argument ;;
      *.rcgu.o | *.rlib) set -- "$@" "$argument" ;;
    esac
    previous=$argument
  done
  ld --gc-sections --script "$here/one-page.ld" -o "$page" "$@" &&
    objcopy --remove-section .unused --output-target binary "$page" &&
    expected=$(answer "$judge") && actual=$(answer "$page") && [ "$actual" = "$expected" ] &&
    mv "$page" "$judge"
}

# The ordinary judge is linked, so nothing from here on may fail the build.
(cut_down "$@") > "$here/one-page.log" 2>&1 || rm -f "$page" 2> /dev/null || true
