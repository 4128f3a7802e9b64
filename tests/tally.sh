# shellcheck shell=bash
# Counts tests for tests/run and .ci/run, which both end on the same kind of line. Source it.

passed=0
failed=0
skipped=0

# add_counts PASSED FAILED SKIPPED
add_counts() {
    passed=$((passed + $1))
    failed=$((failed + $2))
    skipped=$((skipped + $3))
}

# Reads Meson's log, a suite a line, and prints PASSED FAILED SKIPPED in Check's tests. A suite that
# fails without blaming a test, as by a crash or a timeout, is one failure.
count_log() {
    awk '
        {
            checks = bad = 0
            if (match($0, /Checks: [0-9]+, Failures: [0-9]+, Errors: [0-9]+/)) {
                split(substr($0, RSTART, RLENGTH), number, /[^0-9]+/)
                checks = number[2]
                bad = number[3] + number[4]
            }
            passed += checks - bad
            if (/"result": "SKIP"/) skipped++
            else if (!/"result": "OK"/) failed += bad ? bad : 1
            else if (!checks) passed++
        }
        END { print passed + 0, failed + 0, skipped + 0 }' "$1"
}

# run_suites DIRECTORY [MESON_TEST_ARGUMENT...]
run_suites() {
    local directory=$1 log=$1/meson-logs/testlog.json status=0 counts=(0 0 0)
    shift
    rm -f -- "$log"
    meson test -C "$directory" --no-rebuild --print-errorlogs "$@" || status=$?
    if [[ -f $log ]]; then
        read -ra counts < <(count_log "$log")
    fi
    if ((counts[1] == 0 && (status != 0 || counts[0] + counts[2] == 0))); then
        counts[1]=1
    fi
    add_counts "${counts[@]}"
}

# Prints the closing line, and fails if anything did.
finish() {
    local line="$passed passed, $failed failed"
    ((skipped == 0)) || line+=", $skipped skipped"
    echo "$line"
    ((failed == 0))
}
