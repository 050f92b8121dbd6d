#!/usr/bin/env bash
# Runs the four binaries in a directory. When one ends, or on a signal, all stop.
set -u
bin=${1:?usage: up.sh DIRECTORY}
pids=()

stop() {
  trap - INT TERM
  kill "${pids[@]}" 2>/dev/null
  wait
  exit "$1"
}
trap 'stop 0' INT TERM

for name in generator judge solver gateway; do
  "$bin/puzzled-$name" &
  pids+=($!)
done

# Polling, because the bash of macOS has no `wait -n`.
while sleep 0.2; do
  for pid in "${pids[@]}"; do
    kill -0 "$pid" 2>/dev/null || stop 1
  done
done
stop 0
