#!/bin/sh
# Usage: build-libraries.sh COMPILER FOLDER
# Builds static ncursesw, libyaml and zlib from Debian's source packages, for a compiler that Debian
# has no such libraries for, such as musl-gcc. FOLDER is an absolute path with no blank; afterwards
# PKG_CONFIG_LIBDIR=FOLDER/lib finds them. The system's own apt settings are left as they are.
set -eu

compiler=$1 folder=$2
mkdir -p "$folder/lib" "$folder/include" "$folder/source/lists/partial"
cd "$folder/source"

apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/cache" -o Acquire::Retries=3 "$@"
}

# Usage: describe PACKAGE LIBRARY
describe() {
    printf '%s\n' "Name: $1" "Description: $1" 'Version: 0' "Libs: -L$folder/lib -l$2" \
        "Cflags: -I$folder/include" >"$folder/lib/$1.pc"
}

# shellcheck disable=SC2016 # apt expands these
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
    'Created-By: Packages' 'Component: main' "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" |
    sort -u >sources.list
apt update
apt source ncurses libyaml zlib

(
    cd ncurses-*/
    ./configure CC="$compiler" CFLAGS=-O0 --prefix="$folder" --enable-widec --enable-overwrite \
        --without-cxx --without-ada --without-progs --without-tests --without-manpages \
        --without-debug --without-gpm --disable-db-install \
        --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo
    make -C include install
    make -C ncurses -j"${JOBS:-2}" install
)
describe ncursesw ncursesw

# Debian's libyaml has no configure script, which would only define its version.
(
    cd libyaml-*/
    $compiler -c -Iinclude -DYAML_VERSION_STRING='"0"' -DYAML_VERSION_MAJOR=0 \
        -DYAML_VERSION_MINOR=0 -DYAML_VERSION_PATCH=0 src/*.c
    ar rcs "$folder/lib/libyaml.a" ./*.o
    cp include/yaml.h "$folder/include"
)
describe yaml-0.1 yaml

(
    cd zlib-*/
    CC=$compiler CFLAGS=-O1 ./configure --static --prefix="$folder"
    make -j"${JOBS:-2}" install
)
describe zlib z
