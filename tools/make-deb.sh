#!/bin/sh
# Usage: make-deb.sh STAGE VERSION OUT_FOLDER
# Packs STAGE/tree, which `make deb` has installed the game into. DEBFULLNAME and DEBEMAIL name the
# maintainer, and SOURCE_DATE_EPOCH dates every file.
set -eu
umask 022
export LC_ALL=C

stage=$1 version=$2 out=$3
tree=$stage/tree
architecture=$(dpkg-architecture --query DEB_HOST_ARCH)
maintainer="${DEBFULLNAME:-Underbrood} <${DEBEMAIL:-nobody@example.org}>"
[ -n "${DEBEMAIL:-}" ] || echo 'DEBEMAIL is not set, so the package names no real maintainer.' >&2

${STRIP:-strip} --remove-section=.comment --remove-section=.note "$tree/usr/games/underbrood"
gzip -9n "$tree/usr/share/man/man6/underbrood.6"
mkdir -p "$tree/usr/bin" "$tree/usr/share/lintian/overrides" "$tree/DEBIAN" "$stage/debian"
ln -s ../games/underbrood "$tree/usr/bin/underbrood"
cp packaging/lintian-overrides "$tree/usr/share/lintian/overrides/underbrood"

gzip -9n >"$tree/usr/share/doc/underbrood/changelog.gz" <<END
underbrood ($version) unstable; urgency=medium

  * Version $version. docs/changelog.md says what has changed.

 -- $maintainer  $(date -u -R -d "@$SOURCE_DATE_EPOCH")
END

# dpkg-shlibdeps will only run beside a debian/control, though it needs nothing from it.
: >"$stage/debian/control"
depends=$(cd "$stage" && dpkg-shlibdeps -O tree/usr/games/underbrood)

# Counted as Debian's policy says, in KiB, since what `du` says depends on the file system.
size=$(find "$tree/usr" -printf '%y %s\n' |
    awk '{ total += $1 == "d" ? 1 : int(($2 + 1023) / 1024) } END { print total }')

cat >"$tree/DEBIAN/control" <<END
Package: underbrood
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $size
Depends: ${depends#shlibs:Depends=}
Suggests: python3
Section: games
Priority: optional
Description: terminal roguelike whose monsters think on threads
 A monster's iq decides how often it plans. The game is turn-based or real
 time, saves every action, and records every run.
END
(cd "$tree" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
chmod -R a=rX,a-s,u+w "$tree"
find "$tree" -exec touch -h -d "@$SOURCE_DATE_EPOCH" {} +

package=$out/underbrood_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$tree" "$package" >/dev/null
echo "  DEB   $package"
