-- The sets of values that an argument may take, as docs/script-view.md gives them.

---@class Set
---@field values? Choice[]
---@field from? Choice[]
---@field min? integer
---@field max? integer
---@field length? integer

local sets = {}

---@param list Choice[]
---@param value any
---@param used? table<integer, boolean> Places to pass over.
---@return integer?
function sets.find(list, value, used)
  for at = 1, #list do
    if list[at] == value and not (used and used[at]) then
      return at
    end
  end
end

---@param list Choice[]
---@param chosen any[]
---@return boolean
local function has_all(list, chosen)
  local used = {}
  for _, value in ipairs(chosen) do
    local at = sets.find(list, value, used)
    if not at then
      return false
    end
    used[at] = true
  end
  return true
end

---@param set Set
---@param value any
---@return boolean
function sets.has(set, value)
  if set.values then
    return sets.find(set.values, value) ~= nil
  elseif set.from then
    return type(value) == "table"
      and #value >= set.min
      and #value <= set.max
      and has_all(set.from, value)
  elseif set.length then
    return type(value) == "string" and value ~= "" and (utf8.len(value) or math.huge) <= set.length
  end
  return type(value) == "number" and value % 1 == 0 and value >= set.min and value <= set.max
end

---@param set Set
---@return boolean
function sets.is_empty(set)
  if set.values then
    return #set.values == 0
  end
  return not set.length and set.min > set.max
end

---@param list Choice[]
---@return string
local function join(list)
  local MOST = 20
  local words = {}
  for at = 1, math.min(#list, MOST) do
    words[at] = tostring(list[at])
  end
  return table.concat(words, ", ") .. (#list > MOST and ", …" or "")
end

---Follows "must be".
---@param set Set
---@return string
function sets.describe(set)
  if set.values then
    return (#set.values > 1 and "one of " or "") .. join(set.values)
  elseif set.length then
    return "a text of 1 to " .. set.length .. " characters"
  elseif set.from then
    return (set.min == set.max and set.min or set.min .. " to " .. set.max)
      .. " of "
      .. join(set.from)
  end
  return set.min == set.max and tostring(set.min) or "from " .. set.min .. " to " .. set.max
end

---`roll_again` as `Roll again`.
---@param name string
---@return string
function sets.label(name)
  return (name:gsub("_", " "):gsub("^%l", string.upper))
end

return sets
