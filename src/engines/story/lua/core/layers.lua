-- A layer is one declaration or extension. A class is the layers of a list of components, merged.
local native = require "toybox.story.core.native"

---@class Layer
---@field values table<any, any>
---@field keeping table<string, "saved"|"kept">?
---@field before table<string, Rule[]>?
---@field instead table<string, Rule[]>?
---@field after table<string, Rule[]>?
---@field place Place?

---@class Class
---@field names string[]
---@field has table<string, boolean>
---@field layers Layer[]
---@field values table<any, any>
---@field keeping table<string, "saved"|"kept">
---@field inherit table The metatable for its entities' values.

local layers = {}

layers.PHASES = { "before", "instead", "after" }

local NAME_MAX = 19
local NONE = {}
local NOT_ATTRIBUTES = { is = true, id = true, location = true, region = true }

---@type table<string, {bases: string[], layers: Layer[]}>
layers.components = {}

---@type table<string, Class>
local classes = {}

---@param text string?
---@return string[]
function layers.words(text)
  local words = {}
  for word in string.gmatch(text or "", "[^%s,]+") do
    words[#words + 1] = word
  end
  return words
end

local function add_changeable(layer, keeping, attributes)
  layer.keeping = layer.keeping or {}
  for key, value in pairs(attributes) do
    local name = type(key) == "number" and value or key
    if type(name) ~= "string" or #name > NAME_MAX or not name:find("^[%w_]+$") then
      local rule = "'%s' cannot be %s: a name is at most %d letters, digits and _"
      error(rule:format(name, keeping, NAME_MAX), 0)
    end
    layer.keeping[name] = keeping
    if name == key and layer.values[name] == nil then
      layer.values[name] = value
    end
  end
end

local function index_rules(phase, rules)
  if type(rules) ~= "table" then
    error(("`%s` must be a table of rules by verb"):format(phase), 0)
  end
  local by_key = {}
  for keys, rule in pairs(rules) do
    for _, key in ipairs(layers.words(keys)) do
      by_key[key] = by_key[key] or {}
      table.insert(by_key[key], rule)
    end
  end
  return by_key
end

local function check_names(values)
  for _, key in ipairs { "name", "words", "plural_name" } do
    local kind = type(values[key])
    if kind == "table" or kind == "number" then
      local example = key == "words" and ', such as words = "crate case"' or ""
      error(("`%s` must be text%s"):format(key, example), 0)
    end
  end
end

---@param definition Definition
---@return Layer
function layers.new(definition)
  if type(definition) ~= "table" then
    error("a declaration needs a table after its name", 0)
  end
  local layer = { values = {}, place = native.where() }
  for key, value in pairs(definition) do
    if key == "saved" or key == "kept" then
      add_changeable(layer, key, value)
    elseif key == "before" or key == "instead" or key == "after" then
      layer[key] = index_rules(key, value)
    elseif not NOT_ATTRIBUTES[key] then
      layer.values[key] = value
    end
  end
  check_names(layer.values)
  return layer
end

---@param into table
---@param from table?
function layers.merge(into, from)
  for key, value in pairs(from or NONE) do
    into[key] = value
  end
end

local function include(class, name)
  local found = layers.components[name]
  if not found then
    error(("there is no component called '%s'"):format(name), 0)
  end
  if class.has[name] then
    return
  end
  class.has[name] = true
  for _, base in ipairs(found.bases) do
    include(class, base)
  end
  class.values[name] = true
  for _, layer in ipairs(found.layers) do
    table.insert(class.layers, layer)
    layers.merge(class.values, layer.values)
    layers.merge(class.keeping, layer.keeping)
  end
end

-- Entities already point at its tables, and extending only ever adds to them.
local function fill(class)
  class.has, class.layers = {}, {}
  for _, name in ipairs(class.names) do
    include(class, name)
  end
end

---@param names string[]
---@return Class
function layers.class_of(names)
  local key = table.concat(names, " ")
  if not classes[key] then
    local class = { names = names, keeping = {} }
    class.values = { ["~class"] = class, ["~keeping"] = class.keeping }
    class.inherit = { __index = class.values }
    fill(class)
    classes[key] = class
  end
  return classes[key]
end

---Brings up to date the classes that have a component.
---@param name string
function layers.refresh(name)
  for _, class in pairs(classes) do
    if class.has[name] then
      fill(class)
    end
  end
end

---An entity's components' layers, and then its own.
---@param entity Entity
---@return Layer[], Layer[]
function layers.of(entity)
  local values = native.declared(entity)
  return values["~class"].layers, values["~own"] or NONE
end

local function collect(entity, field, key)
  local found = {}
  for _, some in ipairs { layers.of(entity) } do
    for _, layer in ipairs(some) do
      found[#found + 1] = (layer[field] or NONE)[key]
    end
  end
  return found[1] ~= nil and found or NONE
end

---What each of an entity's layers has for a key, in order. The list is shared, and not to be changed.
---@param entity Entity
---@param field "values"|"before"|"instead"|"after"
---@param key any
---@return any[]
function layers.gather(entity, field, key)
  if native.loading() then
    return collect(entity, field, key)
  end
  -- Layers are fixed once the files have loaded.
  local values = native.declared(entity)
  local gathered = rawget(values, "~gathered") or {}
  values["~gathered"] = gathered
  gathered[field] = gathered[field] or {}
  local found = gathered[field][key] or collect(entity, field, key)
  gathered[field][key] = found
  return found
end

return layers
