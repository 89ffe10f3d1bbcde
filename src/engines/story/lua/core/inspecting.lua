-- An entity's attributes, for the console and for tests' expectations.
local layers = require "toybox.story.core.layers"
local native = require "toybox.story.core.native"

local DEPTH_MAX = 12

---Entities become their ids, and code is left out.
local function as_data(value, depth)
  if type(value) == "userdata" then
    return tostring(value)
  elseif type(value) == "function" then
    return nil
  elseif type(value) ~= "table" then
    return value
  end
  local copy = {}
  for key, item in pairs(depth < DEPTH_MAX and value or {}) do
    copy[key] = as_data(item, depth + 1)
  end
  return copy
end

---@param entity Entity
---@return table
return function(entity)
  local declared, names = native.declared(entity), { location = true, name = true }
  local class = declared["~class"]
  for _, source in ipairs { class.values, class.keeping, declared, declared["~keeping"] } do
    layers.merge(names, source)
  end
  local attributes = {}
  for name in pairs(names) do
    local value = entity[name]
    local is_data = type(value) ~= "table" or declared["~keeping"][name]
    if is_data and type(name) == "string" then
      attributes[name] = as_data(value, 0)
    end
  end
  return attributes
end
