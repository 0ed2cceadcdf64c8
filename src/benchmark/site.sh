# Shared by the benchmarks: a throwaway site on loopback, which stops when the script ends.
set -euo pipefail
export LC_ALL=C.UTF-8
unset ONBAI_DATABASE_URL ONBAI_REDIS_URL
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
onbai=$here/../../onbai
work=$(mktemp -d)
chmod 755 "$work"
data=$work/data
password='a benchmark password'
children=()

finish() {
  for child in "${children[@]}"; do kill "$child" 2>/dev/null && wait "$child" || true; done
  rm -rf "$work"
}
trap finish EXIT

require() {
  for program; do
    command -v "$program" >/dev/null || { echo "This needs $program on the PATH." >&2 && exit 2; }
  done
}

note() { echo "$*" >&2; }

# write_course FOLDER LESSONS PARAGRAPHS CARDS: each lesson has three blanks and CARDS cards.
write_course() {
  mkdir -p "$1"
  awk -v folder="$1" -v lessons="$2" -v paragraphs="$3" -v cards="$4" -f "$here/course.awk"
}

# start_server ARGUMENTS...: sets site and site_pid. The limiter runs, with its limits raised.
start_server() {
  : >"$work/serve.out"
  ONBAI_LIMITS_SCALE=10000 ONBAI_METRICS_TOKEN=$metrics_token \
    "$onbai" "$@" --port 0 >"$work/serve.out" 2>"$work/serve.err" &
  site_pid=$!
  children+=("$site_pid")
  until site=$(sed -n 's|.*ready at \(.*[0-9]\)/*$|\1|p' "$work/serve.out") && [ -n "$site" ]; do
    kill -0 "$site_pid" 2>/dev/null || { cat "$work/serve.err" >&2 && exit 1; }
    sleep 0.05
  done
}

# start_site CONTENT: also sets the PG* variables.
start_site() {
  start_server serve --content "$1" --data "$data"
  local addresses
  addresses=$(find "$data" -maxdepth 2 -name addresses)
  PGPORT=$(sed -n 's|.*jdbc.url=.*:\([0-9]*\)/.*|\1|p' "$addresses")
  PGPASSWORD=$(sed -n 's|.*datasource.password=||p' "$addresses")
  export PGHOST=127.0.0.1 PGUSER=onbai PGDATABASE=postgres PGPORT PGPASSWORD
}
metrics_token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' ')

stop_site() {
  kill "$site_pid"
  wait "$site_pid" || true
}

sql() { psql --no-psqlrc --quiet --tuples-only --no-align --set ON_ERROR_STOP=1 --command "$1"; }

post() { curl --silent --show-error --fail-with-body --header 'Content-Type: application/json' --data "$2" "$site$1"; }

token_of() { post /api/v1/session "{\"email\":\"$1\",\"password\":\"$password\"}" | cut -d '"' -f 4; }

# Simulated students cannot sign in, so the first COUNT borrow the admin's password. Writes their addresses to emails.
lend_password() {
  "$onbai" user add admin@example.org --name Admin --role admin --password-stdin --data "$data" <<<"$password" >/dev/null
  sql "update account set password_hash = (select password_hash from account where admin)
       where id in (select account_id from enrolment order by 1 limit $1) returning email" >"$work/emails"
}

# Signs in each address on standard input, PARALLEL at once, and prints the tokens.
sign_in() {
  local separator=
  while read -r email; do
    printf '%surl = "%s/api/v1/session"\nheader = "Content-Type: application/json"\n' "$separator" "$site"
    printf 'data = "{\\"email\\":\\"%s\\",\\"password\\":\\"%s\\"}"\n' "$email" "$password"
    separator=$'next\n'
  done | curl --silent --parallel --parallel-immediate --parallel-max "$1" --config - 2>/dev/null |
    grep -o '"token":"[^"]*' | cut -d '"' -f 4
}

statements() {
  curl --silent --header "Authorization: Bearer $metrics_token" "$site/q/metrics" |
    awk '$1 == "onbai_sql_statements_total" { printf "%.0f", $2 }'
}

resident_mb() { echo $(($(ps -o rss= -p "$site_pid") / 1024)); }

# time_request NAME HEADER CURL_ARGUMENTS...: notes the seconds for print_times, and leaves the reply in a file.
time_request() {
  curl --silent --show-error --fail --header "$2" --output "$work/reply" --write-out "$1 %{time_total}\n" "${@:3}" >>"$work/times"
}

print_times() {
  sort -k1,1 -k2,2n "$work/times" | awk '{ ms[$1, ++n[$1]] = $2 * 1000 }
    END { for (name in n) printf "%-18s median %6.1f ms, p95 %6.1f ms, slowest %6.1f ms, of %d\n",
      name, ms[name, int((n[name] + 1) / 2)], ms[name, int(n[name] * 0.95 + 0.99)], ms[name, n[name]], n[name] }' | sort
}

# figure LABEL STATUS VALUE [SECOND VALUE]: notes what one run measured, for print_medians.
figure() { printf '%s\t%s\t%s\t%s\n' "$1" "$2" "$3" "${4:-}" >>"$work/figures"; }

# print_medians [HEADINGS of the three columns]
print_medians() {
  awk -F '\t' -v left="${1:-}" -v middle="${2:-}" -v right="${3:-}" '
    function spread(list,    ms, count, i, j, swap) {
      count = split(list, ms, " ")
      for (i = 2; i <= count; i++) for (j = i; j > 1 && ms[j - 1] + 0 > ms[j] + 0; j--) { swap = ms[j]; ms[j] = ms[j - 1]; ms[j - 1] = swap }
      return count ? sprintf("%s (%s to %s)", ms[int((count + 1) / 2)], ms[1], ms[count]) : ""
    }
    BEGIN { row = "%-88s %7s %28s %28s\n"; printf row, "Median of the runs, with its range", left, middle, right }
    !($1 in first) { labels[++rows] = $1 }
    { first[$1] = first[$1] " " $3; warm[$1] = warm[$1] " " $4; if (!index(status[$1], $2)) status[$1] = status[$1] " " $2 }
    END { for (i = 1; i <= rows; i++) printf row, labels[i], status[labels[i]], spread(first[labels[i]]), spread(warm[labels[i]]) }
  ' "$work/figures"
}
