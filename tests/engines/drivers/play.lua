for line in io.lines("cases.txt") do
  local file, name, times = line:match("(%S+) (%S+)(.*)")
  local globals = { math = math }
  assert(loadfile(file, "t", globals))()
  for time in times:gmatch("%S+") do
    print(string.format("%.17g", globals[name](tonumber(time))))
  end
end
