-- wrk's side of the benchmark: sends the programs in turn, each with a new number, and checks every answer.
-- Arguments: the first number, which has nine digits, then for each program its JSON request and the text
-- that a right answer holds. In both, ID stands for the number.

local programs, unanswered, threads = {}, {}, {}
local last_id
wrong = 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  last_id = tonumber(args[1])
  for i = 2, #args, 2 do
    local length = #args[i] - #"ID" + #args[1]
    local head = wrk.format("POST", nil, { ["Content-Type"] = "application/json" })
    head = head:sub(1, -3) .. "Content-Length: " .. length .. "\r\n\r\n"
    local before, after = args[i]:match("^(.-)ID(.*)$")
    local opening, closing = args[i + 1]:match("^(.-)ID(.*)$")
    table.insert(programs, { before = head .. before, after = after, opening = opening, closing = closing })
  end
end

function request()
  last_id = last_id + 1
  local id, program = string.format("%d", last_id), programs[last_id % #programs + 1]
  unanswered[id] = program
  return program.before .. id .. program.after
end

local function is_right(status, body)
  local _, at = body:find('"run ', 1, true)
  local id = at and body:sub(at + 1, at + 9)
  local program = unanswered[id]
  if not program then return false end
  unanswered[id] = nil
  return status == 200 and body:find(program.opening .. id .. program.closing, 1, true)
end

function response(status, _, body)
  if not is_right(status, body) then
    wrong = wrong + 1
    example = body
  end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = threads[1]:get("wrong") + errors.connect + errors.read + errors.write + errors.timeout
  print(string.format('result {"requests":%d,"seconds":%f,"medianUs":%d,"failed":%d}',
    summary.requests, summary.duration / 1e6, latency:percentile(50), failed))
  print(threads[1]:get("example") or "")
end
