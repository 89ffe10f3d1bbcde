-- The notation for components and entities.
local layers = require "toybox.story.core.layers"
local native = require "toybox.story.core.native"
local visit = require "toybox.story.core.visit"

local declaring = {}

---@type Entity[]
declaring.entities = {}

---@type string[]
declaring.roles = {}

---Mistakes that do not stop the story from loading.
---@type {place: Place?, message: string, near: string}[]
declaring.problems = {}

---@type table<string, table>
local kinds = {}
local unplaced = {}

-- The audit looks inside globals, and so finds a story that changes a table which is not saved.
local declarations = {}
_G["declarations"] = declarations

local function new_layer(definition)
  local layer = layers.new(definition)
  if layer.place then
    table.insert(declarations, definition)
  end
  return layer
end

local function joined(names, more)
  local all = table.move(names, 1, #names, 1, {})
  return table.move(more, 1, #more, #all + 1, all)
end

local function set_class(values, names)
  local class = layers.class_of(names)
  setmetatable(values, class.inherit)
  local keeping = rawget(values, "~keeping")
  if keeping then
    setmetatable(keeping, { __index = class.keeping })
  end
end

local function give_place(entity, definition, layer)
  for _, item in ipairs(definition) do
    if type(item) == "userdata" then
      native.move(item, entity)
    end
  end
  local location = definition.location or definition.region
  if native.find(location) then
    native.move(entity, location)
  elseif location then
    table.insert(unplaced, { entity = entity, location = location, place = layer.place })
  end
end

local function add_layer(entity, definition)
  local values, layer = native.declared(entity), new_layer(definition)
  table.insert(values["~own"], layer)
  layers.merge(values, layer.values)
  if layer.keeping then
    values["~keeping"] = rawget(values, "~keeping") or {}
    layers.merge(values["~keeping"], layer.keeping)
  end
  if definition.is or layer.keeping then
    set_class(values, joined(values["~class"].names, layers.words(definition.is)))
  end
  give_place(entity, definition, layer)
end

local function name_by_default(values, name)
  if values.name == nil and not values.player then
    values.name = name:gsub("_", " ")
  end
end

local function declare(kind, id, definition)
  local values = { kind = kind, ["~own"] = {} }
  set_class(values, { kind })
  local entity = native.declare(id, values)
  table.insert(declaring.entities, entity)
  add_layer(entity, definition)
  name_by_default(values, id)
  return entity
end

local function begin_declaring(kind, id)
  if type(id) ~= "string" then
    error(('a %s needs an id before its table: %s "id" { … }'):format(kind, kind), 0)
  end
  local message = ("%s '%s' needs a table after its id, even an empty one"):format(kind, id)
  local unfinished = { place = native.where(), message = message, near = id }
  table.insert(declaring.problems, unfinished)
  return function(definition)
    for i = #declaring.problems, 1, -1 do
      if declaring.problems[i] == unfinished then
        table.remove(declaring.problems, i)
        break
      end
    end
    return declare(kind, id, definition)
  end
end

function extend_component(name)
  return function(definition)
    visit.need_loading("a component")
    local found = layers.components[name]
    if not found then
      error(("there is nothing called '%s' to extend"):format(name), 0)
    end
    table.insert(found.layers, new_layer(definition))
    found.bases = joined(found.bases, layers.words(definition.is))
    layers.refresh(name)
  end
end

function component(name)
  return function(definition)
    if layers.components[name] then
      error(("there is already a component called '%s'; extend it instead"):format(name), 0)
    end
    local values = { kind = name }
    native.declare_kind(name, values)
    kinds[name] = values
    layers.components[name] = { bases = {}, layers = {} }
    extend_component(name)(definition)
    set_class(values, { name })
    return function(id)
      return begin_declaring(name, id)
    end
  end
end

function role(name)
  return function(definition)
    component(name) { is = "player" }
    extend_component(name)(definition)
    table.insert(declaring.roles, name)
  end
end

function extend(name)
  local entity = name ~= "player" and native.find(name)
  if not entity then
    return extend_component(name)
  end
  return function(definition)
    visit.need_loading("an extension")
    add_layer(entity, definition)
  end
end

---What entities of a kind start with, or nil if there is no such kind.
---@param name string
---@return table?
function declaring.kind(name)
  return kinds[name]
end

---Where the story's files first mention an entity.
---@param entity Entity
---@return Place?
function declaring.place_of(entity)
  for _, layer in ipairs(select(2, layers.of(entity))) do
    if layer.place then
      return layer.place
    end
  end
end

local function note_unknown(entity, place, attribute, id)
  local message = ("the %s of '%s' is '%s', and there is no such id"):format(attribute, entity, id)
  table.insert(declaring.problems, { place = place, message = message, near = tostring(id) })
end

local function place_the_rest()
  for _, waiting in ipairs(unplaced) do
    if native.find(waiting.location) then
      native.move(waiting.entity, waiting.location)
    else
      note_unknown(waiting.entity, waiting.place, "location", waiting.location)
    end
  end
  unplaced = {}
end

---An attribute that names several entities, as a list or with spaces between.
---@param value any
---@return Ref[]
function declaring.several(value)
  return type(value) == "string" and layers.words(value)
    or type(value) == "userdata" and { value }
    or value
end

local function spread(entity, attribute)
  local places = entity[attribute]
  for _, place in ipairs(places and declaring.several(places) or {}) do
    if native.find(place) then
      native.found_in(entity, place)
    else
      note_unknown(entity, declaring.place_of(entity), attribute, place)
    end
  end
end

function declaring.prepare()
  local first = native.declared(the.player)
  first.kind = declaring.roles[1] or "player"
  set_class(first, { first.kind })
  place_the_rest()
  raise("loaded")
  -- The list grows as entities declare others.
  for _, entity in ipairs(declaring.entities) do
    if entity.prepare then
      entity:call_all("prepare")
    end
  end
  place_the_rest()
end

local function add_words(values, id)
  for _, attribute in ipairs { "name", "words", "plural_name" } do
    if type(values[attribute]) == "string" then
      native.add_words(values[attribute], id)
    elseif values[attribute] and id then
      native.add_words("", id)
    end
  end
end

function declaring.seal()
  for name, values in pairs(kinds) do
    add_words(values)
    name_by_default(values, name)
  end
  for _, entity in ipairs(declaring.entities) do
    spread(entity, "found_in")
    spread(entity, "between")
    add_words(native.declared(entity), entity.id)
  end
end

return declaring
