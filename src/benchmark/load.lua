-- For wrk. Arguments: static, anonymous, view or answer; the file of tokens; then "check" to read every reply,
-- or the milliseconds that each connection pauses between requests.
local LESSONS, POOL = 20, 40000
local requests, turn = {}, 0
local threads = {}
wrong = 0

function setup(thread) table.insert(threads, thread) end

local function answer(lesson, headers)
  headers["Content-Type"] = "application/json"
  headers["Sec-Fetch-Site"] = "same-origin"
  local card = math.random(5) <= 2
  local item = card and "c" .. math.random(2) or "b" .. math.random(3)
  local typed = math.random(4) == 1 and "sticky" or "stateless"
  local body = card and '{"rating":' .. math.random(4) .. "}" or '{"answer":["' .. typed .. '"]}'
  return wrk.format("POST", "/api/v1/courses/class/items/l" .. lesson .. item .. "/answers", headers, body)
end

function init(arguments)
  local kind, tokens = arguments[1], {}
  for token in io.lines(arguments[2]) do table.insert(tokens, token) end
  while #requests < POOL do
    local lesson = math.random(LESSONS)
    local page = "/courses/class/l" .. lesson
    local headers = { ["Accept-Encoding"] = "gzip" }
    if kind == "view" or kind == "answer" then headers.Cookie = "onbai-session=" .. tokens[math.random(#tokens)] end
    if kind == "answer" then
      table.insert(requests, answer(lesson, headers))
    else
      table.insert(requests, wrk.format("GET", kind == "static" and "/page.html" or page, headers))
    end
    if kind == "view" then table.insert(requests, wrk.format("GET", page .. "/state", headers)) end
  end
  -- Reading bodies slows wrk, so the timed runs check the status alone.
  if arguments[3] ~= "check" then response = nil end
  pause = tonumber(arguments[3] or "")
  if not pause then delay = nil end
end

function delay() return math.random(0, 2 * pause) end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function response(status, _, body)
  local whole = #body > 5000 or body:find('"name":"', 1, true) or body:find('"saved":true', 1, true)
  if status ~= 200 or not whole then wrong = wrong + 1 end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.timeout + math.max(errors.status, threads[1]:get("wrong"))
  print(string.format("RESULT %d %.0f %.1f %.1f %d", summary.requests, summary.requests * 1e6 / summary.duration,
    latency:percentile(50) / 1000, latency:percentile(99) / 1000, failed))
end
