-- A wrk script that sends the lines of a file in turn, as paths or, after the word POST, as bodies.
local requests, sent = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    requests[#requests + 1] = args[2] == "POST" and wrk.format("POST", nil, nil, line) or wrk.format("GET", line)
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function done(summary, latency)
  local e = summary.errors
  print(string.format("figures %f %d %d", summary.requests / summary.duration * 1e6, latency:percentile(99),
    e.connect + e.read + e.write + e.status + e.timeout))
end
