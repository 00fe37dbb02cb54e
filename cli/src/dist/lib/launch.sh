# shellcheck shell=sh disable=SC2154
# Starts gcas on Unix. The launcher of a checkout and that of an installation both end by reading
# this file, having set: lib, its folder; jar; and cache, a folder that need not be writable.

if ! java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java"); then
  echo "gcas: no java in ${JAVA_HOME:-PATH}; install Java, 17 or later, or set JAVA_HOME" >&2
  exit 3
fi
options=$lib/jvm.options

# In the C locale Java cannot open a file with an accent in its name.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
esac

# An archive of loaded classes shortens start-up. It fits one jar, one Java and one set of options.
fingerprint=$(LC_ALL=C TZ=UTC0 ls -lLi "$java" "$jar" "$options" | cksum)
archive=$cache/classes-${fingerprint%% *}.jsa

# The archive is moved into place whole. If recording fails it is empty, so that is not repeated.
record_classes() (
  trial=$(mktemp -d "$cache/trial.XXXXXX") || exit
  trap 'rm -rf "$trial"' EXIT
  trap 'exit 130' HUP INT TERM
  find "$cache" -name 'classes-*.jsa' -mtime +30 -exec rm -f {} +
  # The server runs several commands in one process, so that the archive serves them all.
  printf '{"op": "command", "args": [%s]}\n' '"run", "dive"' '"monitor", "out/dive/flight.csv"' \
    '"check", "out/dive/flight.csv", "G(nz < 9)"' '"batch", "speed", "--runs", "100"' \
    '"falsify", "speed", "--budget", "4", "--no-report"' | (
    cd "$trial" &&
      "$java" "@$options" -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList=list -Dgcas.rehearse=true -jar "$jar" serve &&
      # Only an archive made from a list can hold picocli, whose class files are old.
      "$java" "@$options" -Xshare:dump -XX:SharedClassListFile=list -XX:SharedArchiveFile=classes -cp "$jar"
  ) || : >"$trial/classes"
  mv -f "$trial/classes" "$archive" || : >"$archive"
)

if [ ! -f "$archive" ] && mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ]; then
  record_classes </dev/null >/dev/null 2>&1 || true
fi
[ -s "$archive" ] || archive=

# Java refuses to be given two collectors.
case "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in
  *-XX:+UseSerialGC*) collector= ;;
  *-XX:+Use*GC*) collector=-XX:-UseSerialGC ;;
  *) collector= ;;
esac

compiler=
case ${1:-help} in
  # These commands are nearly always over before the optimising compiler could pay for itself.
  run | rerun | trim | linearize | lqr | scenarios | completion | help | -*)
    compiler=-XX:TieredStopAtLevel=1
    ;;
  batch | compare)
    case "$*" in *--runs[\ =][0-9][0-9][0-9][0-9]*) compiler=@$lib/batch.options ;; esac
    ;;
esac

# Lanes fill a core's cache, and small pages of them collide there. Linux may give large ones if asked.
pages=
if { read -r offer </sys/kernel/mm/transparent_hugepage/enabled; } 2>/dev/null; then
  case "${1:-} $offer" in
    batch*'[madvise]'* | compare*'[madvise]'* | estimate*'[madvise]'*) pages=-XX:+UseTransparentHugePages ;;
  esac
fi

if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then interactive=true; else interactive=false; fi

set -f # JAVA_OPTS is split into words, but not taken for file patterns.
# shellcheck disable=SC2086
exec "$java" "@$options" $collector ${compiler:+"$compiler"} $pages ${archive:+"-XX:SharedArchiveFile=$archive"} \
  -Dgcas.interactive=$interactive ${JAVA_OPTS:-} -jar "$jar" "$@"
