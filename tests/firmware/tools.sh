# shellcheck shell=bash
# Builds and emulates for `run`, `scan`, `figures` and `lint`, which source this file.

set -euo pipefail
shopt -s inherit_errexit || { echo "error: bash 4.4 is missing" >&2 && exit 1; }
cd "$(dirname "${BASH_SOURCE[0]}")"

# These outrank the user's Cargo configuration, which would change the figures.
export CARGO_TARGET_DIR=$PWD/target CARGO_INCREMENTAL=0
export CARGO_PROFILE_RELEASE_{OPT_LEVEL=s,PANIC=abort,{LTO,STRIP,DEBUG_ASSERTIONS,OVERFLOW_CHECKS}=false}
mkdir -p target
sysroot=$(rustc --print sysroot)
timeout_seconds=${TIMEOUT_SECONDS:-120}

die() {
    echo "error: $*" >&2
    exit 1
}

# need PROGRAM PACKAGE
need() {
    command -v "$1" >/dev/null || die "$1 is missing: install $2"
}

# Sets target, script, rustflags and emulator for BOARD.
select_board() {
    local qemu=(-display none -nic none -monitor none -serial stdio)
    local arm=(qemu-system-arm "${qemu[@]}" -semihosting-config "enable=on,target=native")
    script=cortex_m.ld rustflags=""
    case $1 in
    cortex-m0) target=thumbv6m-none-eabi emulator=("${arm[@]}" -M microbit) ;;
    cortex-m4f) target=thumbv7em-none-eabihf emulator=("${arm[@]}" -M mps2-an386) ;;
    rv32)
        target=riscv32imac-unknown-none-elf script=riscv.ld
        emulator=(qemu-system-riscv32 "${qemu[@]}" -M virt -bios none)
        ;;
    atmega328p | atmega1284p | atmega2560)
        need avr-gcc "gcc-avr and avr-libc"
        export RUSTC_LOG=error # rustc logs a harmless retry with older avr-gcc.
        target=avr-none script="" rustflags=-Ctarget-cpu=$1 emulator=(simavr -m "$1" -f 16000000)
        # The 1284P runs unoptimised code. Its panics name some 90 source files, and
        # those paths would take the RAM that the stack needs.
        [[ $1 != atmega1284p ]] || rustflags+=$'\x1f'-Zlocation-detail=none
        ;;
    x86-64) target=x86_64-unknown-none rustflags=-Crelocation-model=static ;;
    *) die "unknown board ${1@Q}" ;;
    esac
}

# The settings of the next build, for a message.
profile() {
    echo "opt-level $CARGO_PROFILE_RELEASE_OPT_LEVEL, LTO $CARGO_PROFILE_RELEASE_LTO," \
        "overflow checks $CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS," \
        "codegen units ${CARGO_PROFILE_RELEASE_CODEGEN_UNITS:-default}"
}

# with_lto OPT_LEVEL COMMAND...: with LTO and one codegen unit, as most AVR projects build.
with_lto() {
    local -x CARGO_PROFILE_RELEASE_{OPT_LEVEL="$1",LTO=true,CODEGEN_UNITS=1}
    "${@:2}"
}

# in_each_unoptimised_build COMMAND...: at opt-level 0, with and without overflow checks and LTO.
in_each_unoptimised_build() {
    local checks lto
    for checks in false true; do
        for lto in false fat; do
            local -x CARGO_PROFILE_RELEASE_{OPT_LEVEL=0,OVERFLOW_CHECKS="$checks",LTO="$lto"}
            "$@"
        done
    done
}

# cross SUBCOMMAND ARGUMENT...: Cargo for the selected board, with its prebuilt
# `core` if there is one, and otherwise with one built from source.
cross() {
    local cargo=(env "CARGO_ENCODED_RUSTFLAGS=$rustflags" cargo "$1")
    if [[ ! -d $sysroot/lib/rustlib/$target ]]; then
        local install="rustup target add $target"
        [[ $target == avr-none ]] && install="rustup component add rust-src"
        [[ -d $sysroot/lib/rustlib/src ]] || die "no core library for $target: run \`$install\`"
        cargo=(env RUSTC_BOOTSTRAP=1 "${cargo[@]}" -Zbuild-std=core)
    fi
    "${cargo[@]}" --quiet --release --target "$target" "${@:2}"
}

# build PROGRAM RUSTC_ARGUMENT...: prints the image's path.
build() {
    cross rustc --bin "$1" --message-format=json-render-diagnostics -- \
        ${script:+"-Clink-arg=-T$PWD/link/$script"} "${@:2}" | sed -n 's/.*"executable":"\([^"]*\)".*/\1/p'
}

# emulate IMAGE EMULATOR_ARGUMENT...: prints the output, and fails unless it passes.
emulate() {
    local output status=0 kernel=-kernel
    need timeout "GNU coreutils"
    need "${emulator[0]}" "QEMU (Debian: qemu-system-arm, qemu-system-misc) or, for AVR, simavr"
    [[ $target == avr-none ]] && kernel=""
    output=$(timeout "$timeout_seconds" "${emulator[@]}" "${@:2}" $kernel "$1" 2>&1 </dev/null) || status=$?
    ((status != 124)) || die "$1 timed out after $timeout_seconds s"
    # simavr exits 0 whatever happens, so the output counts too.
    [[ $status == 0 && $output == *PASS* ]] || die "$1 failed: $output"
    echo "$output"
}
