# shellcheck shell=bash
# Installs what .ci/check needs beyond rustup, on Debian, as root, with micromamba.
# Compilers come from conda-forge, because rustup may be unable to fetch any.

tools=$PWD/target/tools
mkdir -p "$tools"/{bin,debs/partial}

export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
apt-get install -qq -y --no-install-recommends \
    avr-libc gcc-arm-none-eabi gcc-avr shellcheck simavr valgrind

# QEMU is only unpacked, because installing it can remove a newer qemu-utils.
apt-get install -qq -y --no-install-recommends --download-only --reinstall \
    -o Dir::Cache::archives="$tools/debs" qemu-system-arm qemu-system-misc
for deb in "$tools"/debs/*.deb; do dpkg -x "$deb" "$tools/qemu"; done
for emulator in qemu-system-arm qemu-system-riscv32; do
    cat >"$tools/bin/$emulator" <<WRAPPER
#!/bin/sh
export LD_LIBRARY_PATH="$tools/qemu/usr/lib/x86_64-linux-gnu:$tools/qemu/lib/x86_64-linux-gnu"
exec "$tools/qemu/usr/bin/$emulator" "\$@"
WRAPPER
    chmod +x "$tools/bin/$emulator"
done

# install_rust VERSION EXTRA_PACKAGE...
install_rust() {
    [[ -d $tools/$1 ]] || micromamba create -q -y -p "$tools/$1" -c conda-forge --no-deps \
        "rust=$1" "rust-std-x86_64-unknown-linux-gnu=$1" "${@:2}"
}
install_rust 1.83.0
install_rust 1.88.0
install_rust 1.95.0 rust-src=1.95.0

rustup run nightly rustc --version || rustup toolchain install --profile minimal nightly
