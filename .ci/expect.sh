# shellcheck shell=sh
# What install-check and package-check assert with. Both set $scratch.

# expect_exit CODE TEXT COMMAND...: the command ends with that code, and prints the text.
expect_exit() {
  wanted=$1 text=$2 output=${scratch:?}/output code=0
  shift 2
  "$@" >"$output" 2>"$output.errors" || code=$?
  if [ "$code" -ne "$wanted" ] || ! grep -qF -- "$text" "$output"; then
    cat "$output" "$output.errors"
    echo "expected '$text' and exit code $wanted, but got $code, from: $*" >&2
    exit 1
  fi
}

expect() { expect_exit 0 "$@"; }
