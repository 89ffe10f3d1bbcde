-- What every entity can do, and the components that the core itself needs.
local declaring = require "toybox.story.core.declaring"
local layers = require "toybox.story.core.layers"
local native = require "toybox.story.core.native"
local visit = require "toybox.story.core.visit"

local ID_STEM_MAX = 16

find = native.find
source_place = native.where
roll = native.roll

the = setmetatable({}, {
  __index = function(_, id)
    return native.find(id) or error(("there is no entity called '%s'"):format(id), 0)
  end,
  __newindex = function()
    error("`the` only finds entities", 0)
  end,
})

function pick(items)
  return items[math.random(#items)]
end

function chance(percent)
  return math.random() * 100 < percent
end

local function those_with(attribute, entities)
  if not attribute then
    return entities
  end
  local found = {}
  for _, entity in ipairs(entities) do
    if entity:get(attribute) then
      found[#found + 1] = entity
    end
  end
  return found
end

function every(attribute)
  return those_with(attribute, native.every())
end

local function need_kind(kind)
  if not declaring.kind(kind) then
    error(("there is no component called '%s'"):format(kind), 0)
  end
end

function spawn(kind, attributes)
  need_kind(kind)
  local serial = story.entities_made + 1
  local made = native.make(kind:sub(1, ID_STEM_MAX) .. "#" .. serial, kind)
  story.entities_made = serial
  attributes = attributes or {}
  for name, value in pairs(attributes) do
    if name ~= "location" and name ~= "region" then
      made[name] = value
    end
  end
  made:move(attributes.location or attributes.region)
  made:call_all("start")
  return made
end

---@class Methods: Entity
local methods = {
  within = native.within,
  scope = native.scope,
  sees = native.sees,
  in_light = native.in_light,
  knows = native.knows,
  learn = native.learn,
  mention = native.mention,
}

function methods:get(attribute, ...)
  local value = self[attribute]
  if type(value) == "function" then
    return value(self, ...)
  end
  return value
end

function methods:gather(attribute)
  return { table.unpack(layers.gather(self, "values", attribute)) }
end

function methods:call_all(hook, ...)
  for _, handler in ipairs(layers.gather(self, "values", hook)) do
    handler(self, ...)
  end
end

---@param destination Ref?
function methods:move(destination)
  local from = self.location
  native.move(self, destination or nil)
  if self.location ~= from and not native.loading() then
    raise("moved", self, from)
  end
end

function methods:destroy()
  for _, inside in ipairs(native.contents(self)) do
    if inside.player then
      inside:move(self.location)
    else
      inside:destroy()
    end
  end
  self:move(nil)
  self.active = false
  if self.found_in or self.between then
    self.hidden = true
  end
  visit.destroyed[self.id] = true
  native.doom(self)
end

function methods:become(kind)
  need_kind(kind)
  if not self.player and not self.id:find("#", 1, true) then
    error(("'%s' is declared, so it cannot become something else"):format(self), 0)
  end
  native.make(self.id, kind)
end

function methods:contents(attribute)
  return those_with(attribute, native.contents(self))
end

function methods:has(other)
  return other ~= nil and native.within(other, self)
end

-- Something that is found in several rooms is, for the moment, in the player's.
function methods:place()
  local room = native.place(self)
  if room or not player then
    return room
  end
  room = native.place(player)
  return room and native.within(self, room) and room or nil
end

function methods:reaches(other)
  local barrier = native.barrier(self, other)
  return not barrier, barrier
end

-- The parser's memory comes from a save unchecked.
local function as_table(value)
  return type(value) == "table" and value or {}
end

function methods:pronouns()
  local meanings = {}
  local memory = native.memory(self)
  for word, ids in pairs(as_table(as_table(memory).pronouns)) do
    meanings[word] = {}
    for _, id in ipairs(as_table(ids)) do
      meanings[word][#meanings[word] + 1] = native.find(id)
    end
  end
  return meanings
end

entity = component "entity" {
  saved = layers.words [[
    name words plural_name article proper plural pronoun description scenery fixed animate
    hidden dark lit sees_in_dark active speed exempt
  ]],
}
extend_component "entity"(methods --[[@as Definition]])

thing = component "thing" { is = "entity" }
region = component "region" { is = "entity", saved = { "mode" } }
room = component "room" { is = "entity", saved = { "mode", "mapped" } }

entity "story" {
  saved = { "mode", score = 0, entities_made = 0 },
  ["~call"] = function(_, definition)
    extend "story"(definition)
  end,
}
story = the.story --[[@as Story]]

component "player" {
  is = "thing",
  animate = true,
  proper = true,
  pronoun = "they",
  saved = { arrived = false },
} "player" {}
