#!/bin/sh
# Downloads and unpacks the distribution's libcsv source package into FOLDER/source. It uses a
# private source list, so it needs no root and no deb-src line of the system's.
set -eu
mkdir -p "$1/lists/partial"
cd "$1"

find_origin() {
    apt-cache madison libcsv-dev | awk '/Packages$/ { sub("/", " ", $6); print $5, $6; exit }'
}
origin=$(find_origin)
[ -n "$origin" ] || {
    echo "apt does not know libcsv-dev: run apt-get update, or give LIBCSV=/its/source" >&2
    exit 1
}
echo "deb-src $origin" >sources.list
set -- -q -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o "Dir::State::Lists=$PWD/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=
apt-get "$@" update
apt-get "$@" source --download-only libcsv
rm -rf source
dpkg-source -x libcsv_*.dsc source
