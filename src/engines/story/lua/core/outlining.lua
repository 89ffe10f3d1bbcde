-- The story's rooms and dialogues as the workshop draws them, each with its place in the source.
local company = require "toybox.story.core.company"
local declaring = require "toybox.story.core.declaring"
local exit_targets = require "toybox.story.core.exit_targets"
local native = require "toybox.story.core.native"

-- Lua does not remember where a table was written, so a text's first bytes are looked for.
local CLUE_BYTES = 24

---@class Spot
---@field file string
---@field at integer A byte in the file.

---@param source string
---@param line integer
---@return integer
local function start_of_line(source, line)
  local at = 1
  for _ = 2, line do
    at = (source:find("\n", at, true) or #source) + 1
  end
  return at
end

---The first place at or after `near` that has the text, or else the first in any file.
---@param sources table<string, string>
---@param text any
---@param near Spot
---@return Spot
local function locate(sources, text, near)
  local clue = type(text) == "string" and text:sub(1, CLUE_BYTES):match '^[^\n"\\]+'
  if not clue then
    return near
  end
  local at = (sources[near.file] or ""):find(clue, near.at, true)
  if at then
    return { file = near.file, at = at }
  end
  for file, source in pairs(sources) do
    at = source:find(clue, 1, true)
    if at then
      return { file = file, at = at }
    end
  end
  return near
end

---@param sources table<string, string>
---@param spot Spot
---@return Place
local function place_at(sources, spot)
  local _, breaks = (sources[spot.file] or ""):sub(1, spot.at):gsub("\n", "")
  return { file = spot.file, line = breaks + 1 }
end

---Something that can be shown of a text, which may be a function or a list.
---@param text any
---@return string?
local function sample_of(text)
  text = type(text) == "table" and text[1] or text
  return type(text) == "string" and text or nil
end

---@param entity Entity
---@return string
local function name_of(entity)
  return type(entity.name) == "string" and entity.name or entity.id
end

---@param to any
---@return string|boolean|nil to True when it is worked out in play.
local function destination(to)
  return type(to) == "string" and to or to ~= nil or nil
end

local function outline_node(sources, name, node, near)
  local first_choice = type(node[1]) == "table" and 1 or 2
  local spot = locate(sources, sample_of(node[1]), near)
  local choices = {}
  for index = first_choice, #node do
    local choice = node[index]
    choices[#choices + 1] = {
      text = sample_of(choice[1]),
      place = place_at(sources, locate(sources, sample_of(choice[1]), spot)),
      to = destination(choice.to),
      once = choice.once and true or nil,
      conditional = choice.when ~= nil or nil,
    }
  end
  return {
    name = name,
    text = first_choice == 2 and sample_of(node[1]) or nil,
    place = place_at(sources, spot),
    to = destination(node.to),
    choices = choices,
  }
end

local function outline_dialogue(sources, speaker)
  local place = declaring.place_of(speaker) or { file = "story.lua", line = 1 }
  local near = { file = place.file, at = start_of_line(sources[place.file] or "", place.line) }
  local nodes = {}
  for name, node in pairs(speaker.dialogue) do
    if type(name) == "string" and type(node) == "table" then
      nodes[#nodes + 1] = outline_node(sources, name, node, near)
    end
  end
  return { id = speaker.id, name = name_of(speaker), nodes = nodes }
end

local function outline_room(room)
  local ways = {}
  for _, way in ipairs(directions) do
    local target = exit_targets.room_beyond(room, way.name)
    ways[#ways + 1] = target and { direction = way.name, to = target.id } or nil
  end
  return {
    id = room.id,
    name = name_of(room),
    region = room.location and name_of(room.location),
    place = declaring.place_of(room),
    exits = ways,
  }
end

---@return table
return function()
  local sources, rooms, dialogues, places = native.sources(), {}, {}, {}
  for _, entity in ipairs(declaring.entities) do
    rooms[#rooms + 1] = entity.room and outline_room(entity) or nil
    if type(entity.dialogue) == "table" then
      dialogues[#dialogues + 1] = outline_dialogue(sources, entity)
    end
    places[entity.id] = declaring.place_of(entity)
  end
  local first = company.first_room()
  return { start = first and first.id, rooms = rooms, dialogues = dialogues, places = places }
end
