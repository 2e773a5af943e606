#!/bin/sh
# Usage: check-packages.sh TARBALL [WORD]
# Builds, installs and runs the tarball in the ways that packagers do. WORD picks the checks whose
# names hold it. Most builds are unoptimised, since only the packaging is on trial.
# shellcheck disable=SC2317 # the checks are called by name
set -eu

tarball=$(realpath "$1") word=${2:-}
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
source="$scratch/the source" stage="$scratch/Ann's stage"
export UNDERBROOD_HOME="$scratch/home" NO_INSTALL=1
unset MAKEFLAGS MAKELEVEL BUILD CC CPPFLAGS CFLAGS LDFLAGS LDLIBS DESTDIR PREFIX BINDIR MANDIR \
    DOCDIR ONLY DEBEMAIL DEBFULLNAME SOURCE_DATE_EPOCH

# ---- Steps that the checks share

fail() {
    echo "FAILED: $1"
    exit 1
}

unpack() {
    mkdir "$1"
    tar -xzf "$tarball" -C "$1" --strip-components=1
}

make_source() {
    make -C "$source" -j"${JOBS:-2}" "$@"
}

# The flags are in the environment, which a later make does not have, as under sudo.
# shellcheck disable=SC2016 # make and the linker each take one $
make_plain() {
    CFLAGS=-O0 LDFLAGS='-Wl,-rpath,\$$ORIGIN/#lib' make_source
}

# A file that is made and then removed still changes its folder's time.
list_with_times() {
    find "$1" -printf '%p %i %m %T@\n' | sort
}

expect_files() {
    for file; do
        [ -f "$stage$file" ] || fail "$file was not installed"
    done
}

# Usage: works COMMAND...
# A build must play the plain build's game, verify a pinned recording, give the reason for an
# error, and pass the stress phases that depend on the allocator, signals and thread stacks.
works() {
    make_plain
    "$source/build/underbrood" bot --seeds 1 --style reckless --json >"$scratch/expected"
    "$@" bot --seeds 1 --style reckless --json >"$scratch/got"
    grep -q '"hash"' "$scratch/got"
    diff "$scratch/expected" "$scratch/got" || fail 'it plays another game'
    "$@" replay "$source"/tests/fixtures/rules-*/sneak.ubr --verify
    "$@" bot --seeds 1 --style reckless --record /dev/null/games 2>&1 | grep 'Not a directory' ||
        fail 'an error has lost its reason'
    "$@" stress --phase baseline --seconds 1 --monsters 100
    "$@" stress --phase runaway
    "$@" stress --phase crash
}

# ---- The Makefile's conventions

install_writes_nothing_in_the_build_folder() {
    make_plain
    list_with_times "$source" >"$scratch/before"
    for goal in install install-strip installcheck uninstall; do
        make_source "$goal" DESTDIR="$stage" PKG_CONFIG=false
    done
    list_with_times "$source" | diff "$scratch/before" -
}

install_builds_what_has_changed_with_the_same_flags() {
    make_plain
    touch "$source/src/app/main.c"
    make_source install DESTDIR="$stage" V=1 | grep -e ' -c ' >"$scratch/compiled"
    [ "$(wc -l <"$scratch/compiled")" -eq 1 ]
    grep -e '-O0 .*src/app/main.c' "$scratch/compiled"
    # shellcheck disable=SC2016 # the linker's own variable
    readelf -d "$stage/usr/local/bin/underbrood" | grep -F '[$ORIGIN/#lib]'
    make_source -n install CFLAGS=-Os | grep -c -e '-Os .*src/app/main.c'
}

install_takes_the_folders_in_either_case() {
    make_plain
    for name in prefix PREFIX; do
        make_source install DESTDIR="$stage" "$name=/$name x"
        expect_files "/$name x/bin/underbrood" "/$name x/share/man/man6/underbrood.6" \
            "/$name x/share/doc/underbrood/README.md"
    done
    make_source install DESTDIR="$stage" exec_prefix=/e datarootdir=/r
    expect_files /e/bin/underbrood /r/man/man6/underbrood.6 /r/doc/underbrood/README.md
    make_source install DESTDIR="$stage" bindir=/b mandir=/m docdir=/d
    expect_files /b/underbrood /m/man6/underbrood.6 /d/README.md
    make_source install DESTDIR="$stage" BINDIR=/B MANDIR=/M DOCDIR=/D
    expect_files /B/underbrood /M/man6/underbrood.6 /D/README.md
    HOME=$stage make_source install 'prefix=~/games'
    expect_files /games/bin/underbrood
}

install_sets_modes_whatever_the_umask() {
    make_plain
    mkdir -p "$stage/usr/bin"
    chmod 2775 "$stage/usr/bin"
    (umask 077 && make_source install DESTDIR="$stage" PREFIX=/usr)
    [ "$(stat -c %a "$stage/usr/bin")" = 2775 ] || fail 'the mode of a folder was changed'
    find "$stage/usr/share" "$stage/usr/bin/underbrood" -printf '%m %y %f\n' |
        grep -vE '^755 (d .*|f underbrood|f .*\.(py|sh))$' >"$scratch/others"
    ! grep -E '\.py$| underbrood$' "$scratch/others" || fail 'those cannot be run'
    ! grep -v '^644 f ' "$scratch/others" || fail 'those have the wrong mode'
}

install_needs_only_what_bsd_install_has() {
    make_plain
    mkdir "$scratch/bsd"
    # shellcheck disable=SC2016 # a script
    printf '%s\n' '#!/bin/sh' \
        'for word; do case $word in -[cmps]) ;; -*) exit 64 ;; esac; done' \
        "exec $(command -v install) \"\$@\"" >"$scratch/bsd/install"
    chmod +x "$scratch/bsd/install"
    PATH=$scratch/bsd:$PATH make_source install DESTDIR="$stage"
}

install_strip_strips_only_the_copy() {
    make_plain
    make_source install-strip DESTDIR="$stage"
    readelf -S "$source/build/underbrood" | grep -F .symtab
    ! readelf -S "$stage/usr/local/bin/underbrood" | grep -F .symtab || fail 'it has symbols'
    make_source installcheck DESTDIR="$stage"
    cp /bin/false "$stage/usr/local/bin/underbrood"
    ! make_source installcheck DESTDIR="$stage" || fail 'installcheck passed a broken game'
}

uninstall_removes_only_what_was_installed() {
    make_plain
    mkdir -p "$stage/doc/theirs"
    make_source install DESTDIR="$stage" DOCDIR=/doc
    make_source uninstall DESTDIR="$stage" DOCDIR=/doc
    [ -z "$(find "$stage" -type f)" ] || fail 'files were left behind'
    [ "$(ls "$stage/doc")" = theirs ] || fail "the manual's folder should hold only theirs"
}

check_tests_the_game_as_it_was_built() {
    make_plain
    cp "$source/build/underbrood" "$scratch/built"
    make_source check ONLY=app/test_fixtures
    cmp "$scratch/built" "$source/build/underbrood"
}

distclean_leaves_the_tarball_as_it_was() {
    make_plain
    unpack "$scratch/fresh"
    cp -a "$source" "$scratch/cleaned"
    for folder in . .. 'src data' ''; do
        ! make -n -C "$scratch/cleaned" clean BUILD="$folder" || fail "clean took BUILD=$folder"
    done
    make -C "$scratch/cleaned" distclean
    diff -r "$scratch/fresh" "$scratch/cleaned"
}

# ---- The packages

# Two copies differ in their path, dates, modes, umask, time zone and stray files.
tarball_and_deb_are_reproducible() {
    export SOURCE_DATE_EPOCH=1700000000
    make_source dist deb CFLAGS='-O0 -g'
    unpack "$scratch/other"
    cd "$scratch/other"
    touch src/app/main.c~ README.md
    chmod -R go= .
    umask 077
    TZ=Asia/Tokyo make -j"${JOBS:-2}" dist deb CFLAGS='-O0 -g'
    for package in build/*.tar.gz build/*.deb; do
        cmp "$package" "$source/$package"
    done
}

deb_satisfies_lintian_and_runs() {
    make_source deb CFLAGS='-O0 -g'
    lintian --fail-on error,warning --display-info "$source"/build/*.deb
    dpkg-deb --extract "$source"/build/*.deb "$stage"
    docs=$stage/usr/share/doc/underbrood
    readelf -d "$stage/usr/games/underbrood" | grep BIND_NOW || fail 'it is not hardened'
    sh "$source/tools/check-installed.sh" "$stage/usr/bin" "$stage/usr/share/man/man6" "$docs"
    PATH=$stage/usr/bin:$PATH "$docs/docs/examples/client.py" | grep '^seed 3'
    gzip -cd "$stage/usr/share/man/man6/underbrood.6.gz" |
        groff -man -ww -Tascii -P-cbou >"$scratch/page" 2>"$scratch/warnings"
    ! grep . "$scratch/warnings" || fail 'groff warns of the man page'
    grep -e '--listen PATH' "$scratch/page" || fail 'the man page lacks the options'
}

# ---- Other flags, allocators and C libraries

# Root can write to a read-only tree, so the listing is the test.
source_may_be_read_only_and_the_link_static() {
    unpack "$scratch/read-only"
    chmod -R a-w "$scratch/read-only"
    list_with_times "$scratch/read-only" >"$scratch/before"
    make -C "$scratch/read-only" -j"${JOBS:-2}" install dist BUILD="$scratch/static" \
        CFLAGS=-O0 LDFLAGS=-static DESTDIR="$scratch/static/stage"
    list_with_times "$scratch/read-only" | diff "$scratch/before" -
    ! readelf -d "$scratch/static/underbrood" | grep NEEDED || fail 'it is not static'
    works "$scratch/static/stage/usr/local/bin/underbrood"
}

jemalloc_may_be_preloaded() {
    works env LD_PRELOAD="$(realpath -e "$(cc -print-file-name=libjemalloc.so.2)")" \
        "$source/build/underbrood"
    ! nm --defined-only "$source/build/underbrood" | grep -E ' (malloc|calloc|realloc|free)$' ||
        fail 'the game replaces the allocator'
}

gnu_source_keeps_the_reasons_for_errors() {
    make_source BUILD=build/gnu CPPFLAGS=-D_GNU_SOURCE CFLAGS='-O0 -Werror'
    works "$source/build/gnu/underbrood"
}

# Plain char is unsigned on Arm, PowerPC and RISC-V.
hardening_lto_ndebug_and_unsigned_char_change_nothing() {
    make_source BUILD=build/hardened \
        CPPFLAGS='-DNDEBUG -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3' \
        CFLAGS='-O2 -flto=auto -funsigned-char -fPIE -fstack-protector-strong -fstack-clash-protection' \
        LDFLAGS='-pie -Wl,-z,relro,-z,now,--as-needed,--fatal-warnings'
    works "$source/build/hardened/underbrood"
}

musl_builds_and_runs() {
    sh "$source/tools/build-libraries.sh" musl-gcc "$scratch/musl" >"$scratch/musl.log" 2>&1 || {
        tail -n 30 "$scratch/musl.log"
        fail "the libraries could not be built from Debian's source packages"
    }
    PKG_CONFIG_LIBDIR=$scratch/musl/lib make_source BUILD=build/musl CC=musl-gcc CFLAGS=-O0
    works "$source/build/musl/underbrood"
}

# No program that this build links can run, since the loader that it names is not there.
a_cross_build_runs_only_the_native_programs() {
    make_plain
    make_source BUILD=build/cross CFLAGS=-O0 LDFLAGS=-Wl,--dynamic-linker=/nowhere \
        MAN_FROM="$source/build/underbrood"
    ! "$source/build/cross/underbrood" --version || fail 'it runs here'
    cmp "$source/build/precompiled.c" "$source/build/cross/precompiled.c"
    cmp "$source/build/underbrood.6" "$source/build/cross/underbrood.6"
}

times_and_offsets_are_wide_on_32_bits() {
    unpack "$scratch/narrow"
    printf '%s\n' '#include <sys/types.h>' \
        '_Static_assert(sizeof(time_t) == 8 && sizeof(off_t) == 8, "too narrow");' \
        >"$scratch/narrow/probe.c"
    make -C "$scratch/narrow" build/obj/probe.o CC='gcc -m32'
}

checks='install_writes_nothing_in_the_build_folder
install_builds_what_has_changed_with_the_same_flags
install_takes_the_folders_in_either_case
install_sets_modes_whatever_the_umask
install_needs_only_what_bsd_install_has
install_strip_strips_only_the_copy
uninstall_removes_only_what_was_installed
check_tests_the_game_as_it_was_built
distclean_leaves_the_tarball_as_it_was
tarball_and_deb_are_reproducible
deb_satisfies_lintian_and_runs
source_may_be_read_only_and_the_link_static
jemalloc_may_be_preloaded
gnu_source_keeps_the_reasons_for_errors
hardening_lto_ndebug_and_unsigned_char_change_nothing
a_cross_build_runs_only_the_native_programs
musl_builds_and_runs'
[ "$(uname -m)" != x86_64 ] || checks="$checks
times_and_offsets_are_wide_on_32_bits"

unpack "$source"
chosen=$(echo "$checks" | grep -F -e "$word") || fail "no check's name holds $word"
failures=0
# A shell ignores `set -e` inside a condition, so each check runs outside one.
set +e
for check in $chosen; do
    started=$(date +%s) verdict=ok
    rm -rf "$stage"
    (
        set -ex
        "$check"
    ) >"$scratch/log" 2>&1 </dev/null
    status=$?
    [ "$status" -eq 0 ] || verdict=FAIL failures=$((failures + 1))
    printf '  %-5s %s (%d s)\n' "$verdict" "$check" $(($(date +%s) - started))
    [ "$status" -eq 0 ] || tail -n 20 "$scratch/log" | sed 's/^/        /'
done
exit $((failures > 0))
