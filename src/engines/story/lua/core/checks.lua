-- What `toybox check` reports.
local company = require "toybox.story.core.company"
local declaring = require "toybox.story.core.declaring"
local exit_targets = require "toybox.story.core.exit_targets"
local layers = require "toybox.story.core.layers"
local native = require "toybox.story.core.native"

-- A declaration's place is its first line, so the line at fault is looked for this far below.
local LINES_SEARCHED = 60
local MODES = { turns = true, free = true, guided = true }

local function read_sources()
  local sources = {}
  for file, text in pairs(native.sources()) do
    sources[file] = {}
    for line in (text .. "\n"):gmatch("(.-)\n") do
      table.insert(sources[file], line)
    end
  end
  return sources
end

local function narrow(lines, first, word)
  local pattern = "%f[%w_]" .. word:gsub("%p", "%%%0") .. "%f[^%w_]"
  for number = first, math.min(#lines, first + LINES_SEARCHED) do
    local column = lines[number]:find("[\"']" .. pattern .. "[\"']")
      or lines[number]:find(pattern .. "[^=%.]*=")
    if column then
      return number, column
    end
  end
  return first, 1
end

---Reports the exits that lead nowhere, and returns the rooms that the others lead to.
local function check_exits(room, problem)
  local rooms = {}
  for _, way in ipairs(directions) do
    local id = exit_targets.id(room, way.name)
    local target = find(id)
    if target and (target.room or target.between) then
      rooms[#rooms + 1] = exit_targets.room_beyond(room, way.name)
    elseif id then
      local why = target and "which is neither a room nor a door" or "and there is no such id"
      local message = ("the exit %s from '%s' leads to '%s', %s"):format(way.name, room, id, why)
      problem(room, message, false, tostring(id))
    end
  end
  return rooms
end

local function check_rooms(problem)
  local first, neighbours = company.first_room(), {}
  if not first or not native.place(first) then
    local message = story.start_in and ("start_in is '%s', which is no room"):format(story.start_in)
    return problem(story, message or "the story has no room to start in", false, "start_in")
  end
  local rooms, reached, is_reached = every("room"), { native.place(first) }, {}
  for _, room in ipairs(rooms) do
    neighbours[room] = check_exits(room, problem)
    reached[#reached + 1] = room.reachable and room or nil
  end
  for _, room in ipairs(reached) do
    if not is_reached[room] and neighbours[room] then
      table.move(neighbours[room], 1, #neighbours[room], #reached + 1, reached)
    end
    is_reached[room] = true
  end
  for _, room in ipairs(rooms) do
    if not is_reached[room] then
      local message = "the room '%s' is unreachable; if code leads there, give it reachable = true"
      problem(room, message:format(room), true)
    end
  end
end

---The keys that authors most often get slightly wrong, which would otherwise do nothing.
local function usual_keys()
  local keys = layers.words "description location instead before details scenery"
  for _, way in ipairs(directions) do
    keys[#keys + 1] = #way.name > 4 and way.name or nil
  end
  return keys
end

---True when a letter has been left out or added, or two have been swapped.
local function is_slip(typed, meant)
  local at = 1
  while at <= #meant and typed:byte(at) == meant:byte(at) do
    at = at + 1
  end
  local a, b = typed:sub(at), meant:sub(at)
  local swapped = b:sub(2, 2) .. b:sub(1, 1) .. b:sub(3)
  return a ~= b and (a == b:sub(2) or a:sub(2) == b or a == swapped)
end

local function check_spelling(problem)
  local usual, places = usual_keys(), {}
  for _, entity in ipairs(declaring.entities) do
    for _, layer in ipairs(select(2, layers.of(entity))) do
      for key in pairs(layer.values) do
        if type(key) == "string" and not (layer.keeping or {})[key] then
          places[key] = places[key] or layer.place
        end
      end
    end
  end
  for key, place in pairs(places) do
    for _, meant in ipairs(usual) do
      if is_slip(key, meant) and key ~= meant .. "s" and key .. "s" ~= meant then
        problem(place, ("'%s' looks like a slip for '%s'"):format(key, meant), true, key)
      end
    end
  end
end

local function check_layer(layer, problem)
  for _, phase in ipairs(layer.place and layers.PHASES or {}) do
    for key in pairs(layer[phase] or {}) do
      local name = key:match("^second_(.+)") or key:match("^actor_(.+)") or key
      if name ~= "any" and not verbs[name] and not verbs[key] then
        local message = ("there is a rule for '%s', and there is no such verb"):format(name)
        problem(layer.place, message, false, key)
      end
    end
  end
  local mode = layer.values.mode
  if type(mode) == "string" and not MODES[mode] then
    problem(layer.place, 'mode must be "turns", "free" or "guided"', false, "mode")
  end
end

local function check_layers(problem)
  for _, declared in pairs(layers.components) do
    for _, layer in ipairs(declared.layers) do
      check_layer(layer, problem)
    end
  end
  for _, entity in ipairs(declaring.entities) do
    for _, layer in ipairs(select(2, layers.of(entity))) do
      check_layer(layer, problem)
    end
  end
end

local function check_lookups(file, lines, problem)
  for number, line in ipairs(lines) do
    for id in line:gsub("%-%-.*", ""):gmatch("%f[%w_.]the%.([%a_][%w_]*)") do
      if not find(id) and not id:find("^player%d+$") then
        problem({ file = file, line = number }, ("the.%s: there is no such id"):format(id))
      end
    end
  end
end

---@return table[]
return function()
  local sources, found = read_sources(), {}
  local function problem(where, message, warning, near)
    local place = type(where) == "userdata" and declaring.place_of(where) or where
    place = type(place) == "table" and place or { file = "story.lua", line = 1 }
    local line, column = place.line, 1
    if near and sources[place.file] then
      line, column = narrow(sources[place.file], line, near)
    end
    found[#found + 1] =
      { file = place.file, line = line, column = column, message = message, warning = warning }
  end

  for _, noted in ipairs(declaring.problems) do
    problem(noted.place, noted.message, false, noted.near)
  end
  for file, lines in pairs(sources) do
    check_lookups(file, lines, problem)
  end
  check_rooms(problem)
  check_layers(problem)
  check_spelling(problem)
  for _, entity in ipairs(declaring.entities) do
    if entity.check then
      entity:call_all("check", problem)
    end
  end
  raise("check", problem)
  return found
end
