#!/bin/sh
# Installs what the given make goals need, on Debian or Ubuntu. Elsewhere it names the packages.
set -eu

cross='gcc-m68k-linux-gnu g++-m68k-linux-gnu'
browser='chromium chromium-driver python3-selenium'
windows='gcc-mingw-w64-x86-64-win32'
java='default-jdk-headless'
web='eslint node-typescript node-css-tree'
packages='build-essential libcsv-dev libexpat1-dev'
for goal; do
    case $goal in
    test-windows) more="$windows zip unzip xz-utils wine wine64" ;;
    dist-windows) more="$windows zip xz-utils" ;;
    lint-windows) more=$windows ;;
    test-assemblers) more=python3 ;;
    test*) more="check pkg-config python3 $cross blastem clang gnuplot-nox python3-matplotlib $browser" ;;
    lint) more="check pkg-config clang-format clang-tidy cppcheck shellcheck flake8 $web $windows" ;;
    bench*) more="python3 time $cross blastem" ;;
    fuzz*) more='clang libclang-rt-dev' ;;
    *) more= ;;
    esac
    # The rescomp extension is in Java, and the Windows zip has it only when given a GDK.
    case $goal in
    *rescomp | test-sgdk) more="$more $java" ;;
    dist-windows | test-windows) more="$more ${GDK:+$java}" ;;
    esac
    packages="$packages $more"
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. Install your system's equivalents of these, then run make" \
        "without setup: $packages" >&2
    exit 1
fi

installed() {
    dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'
}

offered() {
    LC_ALL=C apt-cache policy "$1" | grep -q 'Candidate: [0-9]'
}

missing=
for package in $packages; do
    # A BlastEm from its own site serves as well as the package.
    [ "$package" = blastem ] && command -v blastem >/dev/null && continue
    installed "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
# A broken source that has nothing to do with these packages should not stop the install.
$as_root apt-get -q update >&2 || true

wanted=
no_emulator=
for package in $missing; do
    case $package in
    # Where there is no such package, as on Ubuntu 22.04, clang brings its own runtime.
    libclang-rt-dev) offered "$package" || continue ;;
    blastem) offered "$package" || { no_emulator=yes && continue; } ;;
    esac
    wanted="$wanted $package"
done

if [ -n "$wanted" ]; then
    echo "Installing:$wanted" >&2
    # shellcheck disable=SC2086 # one word for each package
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qy --no-install-recommends install \
        $wanted >&2
fi
if [ -n "$no_emulator" ]; then
    echo "This system has no blastem package. The console's tests and the benchmarks need BlastEm" \
        "(https://www.retrodev.com/blastem/) on PATH; make test-host runs without it." >&2
fi
