# What a page's shell blocks find. Nothing here installs anything or stays running.
set -eE -o pipefail
# Inside one of the functions below, the page's line is the outermost caller's.
trap 'status=$? lines=("$LINENO" "${BASH_LINENO[@]}"); echo "$PAGE:${lines[${#lines[@]} - 1]}: exit $status" >&2' ERR

arcana() {
  if [[ $1 == studio && " $* " != *" --out "* ]]; then
    node "$CHECKOUT/tests/support/visit-studio.js" node "$CHECKOUT/dist/engine/cli/main.js" "$@"
  else
    node "$CHECKOUT/dist/engine/cli/main.js" "$@"
  fi
}

npx() {
  if [[ $1 == arcana ]]; then "$@"; else "$CHECKOUT/node_modules/.bin/$1" "${@:2}"; fi
}

# The project's scripts include this test, so they are only looked up. `npm run test:install` tests installing.
npm() {
  [[ $1 == install || $1 == pack ]] && return
  [[ $1 == run ]] && shift
  node -e 'if (!require(process.argv[1]).scripts[process.argv[2]]) process.exit(1)' "$CHECKOUT/package.json" "$1"
}
