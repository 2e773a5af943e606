#!/bin/sh
# Usage: check-portable.sh SOURCE_FOLDER
# What macOS or the BSDs lack, or hide from a file that asks for POSIX, belongs in base/platform.c.
# The compiler catches most of Linux's extensions, since no other file may ask for them. The names
# below are those that it lets through: parts of POSIX that a system leaves out, and headers that
# declare their calls whatever was asked for.
set -eu

find "$1" -name '*.[ch]' ! -path "$1/base/platform.c" -exec awk '
function refuse(name) {
    print FILENAME ":" FNR ": " name " is not on every system; ask base/platform.c for it"
    failed = 1
}

# The line without its comments and quoted text.
function code_of(line,    code, end) {
    while (line != "") {
        if (in_comment) {
            end = index(line, "*/")
            in_comment = !end
            line = end ? substr(line, end + 2) : ""
        } else if (match(line, /\/\*|"([^"\\]|\\.)*"|\047([^\047\\]|\\.)*\047/)) {
            in_comment = substr(line, RSTART, 1) == "/"
            code = code substr(line, 1, RSTART - 1) " "
            line = substr(line, RSTART + RLENGTH)
        } else {
            return code line
        }
    }
    return code
}

BEGIN {
    headers = "<(linux/.*|malloc|endian|threads|uchar|mqueue|" \
        "sys/(prctl|epoll|eventfd|signalfd|timerfd|inotify|sendfile|syscall|sysinfo|random))\\.h>"
    names = "^(_(GNU|DEFAULT|BSD|DARWIN_C)_SOURCE|__(linux|APPLE|FreeBSD|GLIBC)__|SIGWINCH|" \
        "SIGRTM(IN|AX)|sem_(init|destroy|timedwait|getvalue)|clock_(nanosleep|getcpuclockid)|" \
        "timer_(create|settime)|sig(timedwait|waitinfo|queue)|fdatasync|posix_f(allocate|advise)|" \
        "pthread_(condattr_setclock|getcpuclockid|mutex_timedlock|(barrier|spin)_.*|.*_np)|" \
        "st_[acm]tim(espec)?|(SOCK|MSG_CMSG)_(CLOEXEC|NONBLOCK))$"
}

{
    code = code_of($0)
    if (match(code, headers))
        refuse(substr(code, RSTART, RLENGTH))
    for (i = split(code, words, /[^A-Za-z0-9_]+/); i > 0; i--)
        if (words[i] ~ names)
            refuse(words[i])
}

END { exit failed }
' {} +
