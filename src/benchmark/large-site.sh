# Shared by pages and commands, after site.sh: the large site, and a table of three runs.
# Their arguments: [STUDENTS, default 100000] [FOLDER]. A new folder keeps the site, and later runs take a copy of that.
require psql curl
students=${1:-100000} kept=${2:-} runs=3

build_site() {
  # With 26 lessons, 100,000 students make 10 million answers. About a third get as far as the essay and the quiz.
  write_course "$work/content/class" $((students > 10000 ? 26 : 20)) 27 2
  printf '# Essay\n\n::: written #essay points=5\nWhy?\n:::\n' >"$work/content/class/0098-essay.md"
  printf -- '---\nkind: checkpoint\n---\n# Quiz\n\n::: blank #quiz\nIt is [[stateless]].\n:::\n' >"$work/content/class/0099-quiz.md"
  write_course "$work/content/book" 2000 20 22
  cp -R "$here/../../content/scaling" "$work/content"
  cp -R "$here/../../exercises" "$work"
  for course in {1..47}; do
    write_course "$work/content/other-$course" 20 27 2
  done
  start_site "$work/content"
  "$onbai" demo --students "$students" --course class --data "$data" >&2
  lend_password 0
  post /api/v1/accounts "{\"email\":\"veteran@example.org\",\"name\":\"Veteran\",\"password\":\"$password\"}" >/dev/null
  psql --no-psqlrc --quiet --set ON_ERROR_STOP=1 --set account="$(sql 'select max(id) from account')" --file "$here/veteran.sql"
  sql 'vacuum analyze'
  note "The site has $(sql 'select count(*) from answer') answers."
  stop_site
}

# timed LABEL COMMAND...
timed() {
  local start
  start=$(date +%s%N)
  "${@:2}" >"$work/command.out" 2>"$work/command.err" || { cat "$work"/command.{out,err} >&2 && exit 1; }
  figure "$1" '' $((($(date +%s%N) - start) / 1000000))
}

print_figures() {
  print_medians status 'first ms' 'warm ms'
  cat "$work/serve.err" >&2
}

"$onbai" --version >/dev/null
if [ -n "$kept" ] && [ -e "$kept" ]; then
  cp -Rp "$kept"/{content,exercises,data} "$work"
else
  build_site
  [ -z "$kept" ] || { mkdir "$kept" && cp -Rp "$work"/{content,exercises,data} "$kept"; }
fi
sync
