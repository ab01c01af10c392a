# Runs a command inside another Debian: `unshare --mount sh enter.sh SYSTEM COMMAND...`.
# The current folder keeps its path there, so the compiler's messages name real files. The mounts
# vanish with the namespace.
set -eu
system=$1
shift
here=$(pwd -P)
mkdir -p "$system$here"
mount -t proc proc "$system/proc"
mount --rbind /dev "$system/dev"
mount --bind "$here" "$system$here"
PATH=/usr/sbin:/usr/bin:$PATH
exec chroot "$system" env -C "$here" -u TMPDIR -u LD_LIBRARY_PATH HOME=/root LC_ALL=C.UTF-8 "$@"
