#!/bin/sh
# Usage: make-deb.sh STAGE VERSION OUT_FOLDER
# Packs STAGE/tree, which `make install PREFIX=/usr` has filled. DEBFULLNAME and DEBEMAIL name the
# maintainer.
set -eu
umask 022

stage=$1 version=$2 out=$3
tree=$stage/tree
architecture=$(dpkg --print-architecture)

strip --remove-section=.comment --remove-section=.note "$tree/usr/bin/underbrood"
gzip -9n "$tree/usr/share/man/man6/underbrood.6"

# dpkg-shlibdeps will only run beside a debian/control, though it needs nothing from it.
mkdir -p "$stage/debian" "$tree/DEBIAN"
: >"$stage/debian/control"
depends=$(cd "$stage" && dpkg-shlibdeps -O tree/usr/bin/underbrood)

cat >"$tree/DEBIAN/control" <<END
Package: underbrood
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-Underbrood} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$tree/usr" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Section: games
Priority: optional
Description: terminal roguelike whose monsters think on threads
 A monster's iq decides how often it plans. The game is turn-based or real
 time, saves every action, and records every run.
END
(cd "$tree" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
chmod -R u=rwX,go=rX "$tree"

package=$out/underbrood_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$tree" "$package" >/dev/null
echo "  DEB   $package"
