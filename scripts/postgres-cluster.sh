#!/usr/bin/env bash
# A throwaway PostgreSQL on loopback, for tests and benchmarks.
#   create DIR   makes a cluster in the empty folder DIR, starts it, and prints its URL
#   stop DIR     ends it as a crash would, with no checkpoint
#   start DIR    starts it again, on the same port
set -euo pipefail
command=$1
scripts=$(cd "$(dirname "$0")" && pwd)
dir=$(cd "$2" && pwd)
cd "$dir"

# Debian keeps the server's programs off the PATH.
for bin in /usr/lib/postgresql/*/bin; do PATH="$bin:$PATH"; done

# The server refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then runuser -u postgres -- "$@"; else "$@"; fi; }
start() { as_owner pg_ctl start --silent --wait -D "$dir/data" -l "$dir/log"; }

case $command in
  create)
    if [ "$(id -u)" = 0 ]; then chown postgres "$dir"; fi
    as_owner initdb -D "$dir/data" --username postgres --auth trust --encoding UTF8 --locale C --no-sync >/dev/null
    port=$(node "$scripts/spare-port.mjs")
    printf "port = %s\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n" "$port" >>data/postgresql.conf
    start
    echo "postgres://postgres@127.0.0.1:$port/postgres"
    ;;
  start) start ;;
  stop) if [ -e data/postmaster.pid ]; then as_owner pg_ctl stop --silent --mode immediate -D "$dir/data"; fi ;;
  *) echo "usage: $0 create|stop|start DIR" >&2; exit 2 ;;
esac
