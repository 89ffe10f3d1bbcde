-- `Arg`: the kinds of argument, the set that each may take now, and samples of the open ones.

---@class Argument
---@field kind "number"|"choice"|"several"|"text"
---@field name string
---@field set fun(player: Player, ...: any): Set
---@field limits? fun(player: Player, ...: any): integer, integer A number's, without a table.
---@field is_fixed boolean Its set does not depend on earlier arguments.
---@field examples? Choices

local arguments = { LISTED_MAX = 500 }

local SAMPLED_NUMBERS = 16
local SAMPLED_LISTS = 1000

local type, tointeger = type, math.tointeger

---@param value any
---@return any
local function resolve(value, ...)
  if type(value) == "function" then
    return value(...)
  end
  return value
end

---@param name string
---@return integer
local function bound(name, value, ...)
  value = resolve(value, ...)
  return tointeger(value)
    or error(("the limits of '%s' must be whole numbers, not %s"):format(name, value))
end

---@param name string
---@return Choice[]
local function choices(name, list, ...)
  list = resolve(list, ...)
  if type(list) ~= "table" then
    error(("the choices for '%s' must be a list, not %s"):format(name, list))
  end
  local copy = {}
  for at = 1, #list do
    local kind = type(list[at])
    if kind ~= "string" and kind ~= "number" and kind ~= "boolean" then
      error(
        ("the choices for '%s' must be texts, numbers or booleans, not a %s"):format(name, kind)
      )
    end
    copy[at] = list[at]
  end
  return copy
end

---@param kind string
---@param name string
---@param set function
---@param ... any What the set is made from.
---@return Argument
local function declare(kind, name, set, ...)
  if type(name) ~= "string" then
    error(("Arg.%s begins with the argument's name"):format(kind))
  end
  local is_fixed = true
  for at = 1, select("#", ...) do
    is_fixed = is_fixed and type((select(at, ...))) ~= "function"
  end
  if is_fixed then
    set(0)
  end
  return { kind = kind, name = name, set = set, is_fixed = is_fixed }
end

arguments.Arg = {}

function arguments.Arg.number(name, min, max)
  local min_varies, max_varies = type(min) == "function", type(max) == "function"
  local function limits(...)
    local least, most = min, max
    if min_varies then
      least = min(...)
    end
    if max_varies then
      most = max(...)
    end
    return tointeger(least) or bound(name, least), tointeger(most) or bound(name, most)
  end
  local argument = declare("number", name, function(...)
    local least, most = limits(...)
    return { min = least, max = most }
  end, min, max)
  argument.limits = limits
  return argument
end

function arguments.Arg.choice(name, list)
  return declare("choice", name, function(...)
    return { values = choices(name, list, ...) }
  end, list)
end

function arguments.Arg.several(name, list, min, max)
  return declare("several", name, function(...)
    local from = choices(name, list, ...)
    local least = math.max(0, bound(name, min or 1, ...))
    return { from = from, min = least, max = math.min(#from, bound(name, max or #from, ...)) }
  end, list, min, max)
end

function arguments.Arg.text(name, length, examples)
  local argument = declare("text", name, function(...)
    return { length = bound(name, length or 200, ...) }
  end, length)
  argument.examples = examples
  return argument
end

---Whether its values are too many to go through one by one.
---@param set Set
---@return boolean
function arguments.is_open(set)
  return not set.values
    and (set.from ~= nil or set.length ~= nil or set.max + 0.0 - set.min >= arguments.LISTED_MAX)
end

---Adds the ways to fill `chosen` up to `size` from `from`, starting at the place `first`.
local function combine(from, size, first, chosen, found, most)
  if #chosen == size then
    found[#found + 1] = table.move(chosen, 1, size, 1, {})
    return
  end
  local tried = {}
  for at = first, #from - (size - #chosen) + 1 do
    if #found >= most then
      return
    elseif not tried[from[at]] then
      tried[from[at]] = true
      chosen[#chosen + 1] = from[at]
      combine(from, size, at + 1, chosen, found, most)
      chosen[#chosen] = nil
    end
  end
end

---Some values of an open set, for bots.
---@param argument Argument
---@param set Set
---@return any[]
function arguments.sample(argument, set, ...)
  local found = {}
  if set.length then
    return choices(argument.name, argument.examples or found, ...)
  elseif set.from then
    for size = set.min, set.max do
      local share = math.max(1, math.floor((SAMPLED_LISTS - #found) / (set.max - size + 1)))
      combine(set.from, size, 1, {}, found, #found + share)
    end
    return found
  end
  local stride = math.floor(set.max / SAMPLED_NUMBERS - set.min / SAMPLED_NUMBERS)
  for at = 1, SAMPLED_NUMBERS do
    found[at] = set.min + (at - 1) * stride
  end
  found[#found + 1] = set.max
  return found
end

return arguments
