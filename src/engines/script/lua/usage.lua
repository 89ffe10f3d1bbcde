-- Offers as lines that say what to type.

local sets = require("toybox.script.sets")

---Whether they are several whole numbers, each one more than the last.
---@param values Choice[]
---@return boolean
local function is_a_run(values)
  for at, value in ipairs(values) do
    if math.type(value) ~= "integer" or value ~= values[1] + at - 1 then
      return false
    end
  end
  return #values > 2
end

---All the values that the rows have for one argument.
---@param rows Set[][]
---@param at integer
---@return Set
local function union(rows, at)
  local values, seen, min, max = {}, {}, nil, nil
  for _, row in ipairs(rows) do
    local set = row[at]
    if set.from or set.length then
      return set
    end
    for _, value in ipairs(set.values or { set.min, set.max }) do
      if not seen[value] then
        seen[value], values[#values + 1] = true, value
      end
    end
    local least, most = set.min, set.max
    if least and most then
      min, max = math.min(min or least, least), math.max(max or most, most)
    end
  end
  if is_a_run(values) then
    return { min = values[1], max = values[#values] }
  end
  return min and { min = min, max = max } or { values = values }
end

---@param offer table As in the `offers` item.
---@return string
return function(offer)
  local words, notes = { offer.name }, {}
  for at, argument in ipairs(offer.args) do
    words[at + 1] = argument.name:upper()
    notes[at] = argument.name .. ": " .. sets.describe(union(offer.legal, at))
  end
  return table.concat(words, " ") .. (notes[1] and " (" .. table.concat(notes, "; ") .. ")" or "")
end
