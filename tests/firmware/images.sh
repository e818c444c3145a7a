# shellcheck shell=bash
# Links probes and reads their images, for `figures` and `scan`, which source this file.

# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/tools.sh"

PATH=$sysroot/lib/rustlib/$(rustc -vV | sed -n 's/^host: //p')/bin:$PATH
need llvm-size "it with \`rustup component add llvm-tools\`"

# expect WHAT VALUE OPERATOR LIMIT, with an operator of test(1).
expect() {
    printf '%-70s %5s  (%s %s)\n' "$1" "$2" "${3#-}" "$4"
    test "$2" "$3" "$4" || die "missed: $1"
}

# link_entry PROGRAM ENTRY RUSTC_ARGUMENT...: links that function alone, which fails if it can panic.
link_entry() {
    local script=${script:+probe.ld} bare=""
    [[ $target != avr-none ]] || bare=-Clink-arg=-nostartfiles
    image=$(build "$1" "-Clink-arg=--entry=$2" $bare "${@:3}") || return
    (($(symbols " $2\$") == 1)) || die "there is no probe named $2"
}

# probe ENTRY RUSTC_ARGUMENT...
probe() { link_entry probes "$@"; }

# probe_one_query QUERY SIZE
probe_one_query() { link_entry one_query ask "--cfg=query=\"$1\"" "--cfg=size=\"$2\""; }

# probe_that_may_panic ENTRY
probe_that_may_panic() { probe "$1" -Clink-arg=-Wl,--defsym=a_panic_path_remains=0; }

# Sections are added up by name, because newer AVR linkers do not flag .data as writable.
bytes() { llvm-size -A "$image" | awk -v names="^[.]s?($1)" '$1 ~ names { sum += $2 } END { print sum + 0 }'; }
flash() { bytes 'text|rodata|data'; }
ram() { bytes 'data|bss|noinit'; }
symbols() { llvm-nm --demangle "$image" | grep -cE "$1" || true; }

# reported NAME: a figure that the firmware has printed into $output.
reported() { sed -n "s/.* $1=0*\([0-9][0-9]*\).*/\1/p" <<<"$output"; }
