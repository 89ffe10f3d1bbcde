-- Directions, exits, routes, and the map that each player draws by walking about.
local declaring = require "toybox.story.core.declaring"
local native = require "toybox.story.core.native"

local exits = {}

directions = {}

function direction(name)
  return function(definition)
    local words = definition.words or ""
    native.add_direction(name, name .. " " .. words)
    table.insert(directions, { name = name, words = words, opposite = definition.opposite })
    extend_component "room" { saved = { name } }
  end
end

for _, pair in ipairs {
  { "north", "n", "south", "s" },
  { "east", "e", "west", "w" },
  { "northeast", "ne", "southwest", "sw" },
  { "northwest", "nw", "southeast", "se" },
  { "up", "u", "down", "d" },
  { "inside", "in", "outside", "out" },
} do
  direction(pair[1]) { words = pair[2], opposite = pair[3] }
  direction(pair[3]) { words = pair[4], opposite = pair[1] }
end

---True for what can only be meant as an id, and not as a refusal.
---@param value any
---@return boolean
function exits.is_id(value)
  return type(value) == "userdata" or type(value) == "string" and value:find("^[%w_#]+$") ~= nil
end

---The room that a door leads to from `room`.
---@param door Entity
---@param room Entity
---@return Entity?
function exits.far_side(door, room)
  local sides = declaring.several(door.between)
  return find(find(sides[1]) == room and sides[2] or sides[1])
end

local function exit_to(room, way, value, actor)
  if not exits.is_id(value) then
    return value and { direction = way, refusal = value } or nil
  end
  local target = find(value)
  if not target or not target.between then
    return target and { direction = way, to = target }
  elseif not target:get("hidden", actor) then
    return { direction = way, to = exits.far_side(target, room), door = target }
  end
end

local function exit(room, way, actor)
  actor = actor or player
  local value = room[way]
  if type(value) == "function" then
    value = value(room, actor)
  end
  if type(value) == "table" then
    local is_open = not value.when or value.when(room, actor)
    value = is_open and value.to or value.refusal
  end
  return exit_to(room, way, value, actor)
end

local function all_exits(room, actor)
  local found = {}
  for _, way in ipairs(directions) do
    found[#found + 1] = room[way.name] and exit(room, way.name, actor) or nil
  end
  return found
end

local function has_mapped(character, room)
  return room.mapped ~= nil and room.mapped[character.id] ~= nil
end

local function trace_back(steps, room)
  local way = {}
  while steps[room].exit do
    table.insert(way, 1, steps[room].exit)
    room = steps[room].from
  end
  return way
end

local function route(self, goal, allows)
  goal = the[goal]
  local start = self:place()
  local rooms, steps = { start }, { [start or self] = {} }
  for _, room in ipairs(rooms) do
    if room == goal then
      return trace_back(steps, room)
    end
    for _, way in ipairs(all_exits(room, self)) do
      local to = way.to
      local is_new = to and not steps[to] and (not allows or allows(self, way))
      if to and is_new and (not self.player or self:knows(to) or has_mapped(self, to)) then
        steps[to] = { from = room, exit = way }
        rooms[#rooms + 1] = to
      end
    end
  end
end

extend_component "entity" { exit = exit, exits = all_exits, route = route }

---@param room Entity
---@return string
function exits.map_key(room)
  return "room:" .. room.id
end

---What a player can call a room.
---@param character Entity
---@param room Entity
---@return string
function exits.title(character, room)
  if not character:knows(room) then
    return "Darkness"
  end
  return (room:get("name"):gsub("^%l", string.upper))
end

local function link_neighbour(character, neighbour, room)
  local drawn = neighbour.mapped[character.id].exits
  for way, known in pairs(drawn) do
    local found = known == true and exit(neighbour, way, character)
    if found and found.to == room then
      drawn[way] = exits.map_key(room)
    end
  end
end

---Draws the player's room on their map, joined to the rooms that they have seen.
---@param character Entity
---@param previous Entity? The room that they were last in.
function exits.draw(character, previous)
  local room = native.place(character)
  if not room then
    return
  end
  local area = character:knows(room) and room.location
  local drawn = { name = exits.title(character, room), exits = {} }
  drawn.region = area and area:get("name") or nil
  local is_new = not has_mapped(character, room)
  room.mapped = room.mapped or {}
  room.mapped[character.id] = drawn
  for _, way in ipairs(all_exits(room, character)) do
    local is_known = way.to and has_mapped(character, way.to)
    drawn.exits[way.direction] = way.to and (is_known and exits.map_key(way.to) or true)
    if is_known and is_new then
      link_neighbour(character, way.to, room)
    end
  end
  if previous and previous ~= room and has_mapped(character, previous) then
    link_neighbour(character, previous, room)
  end
end

return exits
