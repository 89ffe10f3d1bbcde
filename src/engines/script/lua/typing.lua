-- A move as somebody types it: `bid 2 3`, `roll again`, `discard ace, king`, `say hello there`.

local moves = require("toybox.script.moves")
local sets = require("toybox.script.sets")

local typing = {}

---What follows `phrase` at the start of `line`, or nil. Case and underscores do not matter.
---@param line string
---@param phrase string
---@return string?
local function after(line, phrase)
  local function plain(text)
    return (text:lower():gsub("_", " "))
  end
  local rest = line:sub(#phrase + 1)
  if phrase ~= "" and plain(line:sub(1, #phrase)) == plain(phrase) and not rest:find("^[^ ,]") then
    return (rest:gsub("^[ ,]+", ""))
  end
end

---The move with the longest name or label that begins the line, and the rest of the line.
---@param line string
---@return KnownMove?, string?
function typing.find_move(line)
  local found, least
  for _, move in ipairs(moves.list) do
    for _, phrase in ipairs({ move.name, move.label }) do
      local rest = after(line, phrase)
      if rest and (not least or #rest < #least) then
        found, least = move, rest
      end
    end
  end
  return found, least
end

---@param line string
---@return string word Or all that is between quotes.
---@return string rest
local function take_word(line)
  local quoted, rest = line:match('^"([^"]*)"[ ,]*(.*)')
  if quoted then
    return quoted, rest
  end
  return line:match("^([^ ,]*)[ ,]*(.*)")
end

---The longest choice that begins the line; failing that its first word, which will be refused.
---@param line string
---@param choices Choice[]
---@return Choice, string
local function take_choice(line, choices)
  local found, least
  for _, choice in ipairs(choices) do
    local rest = after(line, tostring(choice))
    local is_exact = rest and line:sub(1, #tostring(choice)) == tostring(choice)
    if rest and (not least or #rest < #least or (#rest == #least and is_exact)) then
      found, least = choice, rest
    end
  end
  if least then
    return found, least
  end
  return take_word(line)
end

---Takes as many as it can, but leaves to later arguments what is no choice of its own.
---@param line string
---@param set Set
---@param is_last boolean
---@return Choice[], string
local function take_several(line, set, is_last)
  local chosen = {}
  while line ~= "" and (is_last or #chosen < set.max) do
    local choice, rest = take_choice(line, set.from)
    if not is_last and not sets.find(set.from, choice) then
      break
    end
    chosen[#chosen + 1], line = choice, rest
  end
  return chosen, line
end

---@param line string
---@param set Set
---@param is_last boolean
---@return any value
---@return string rest
local function take_value(line, set, is_last)
  if set.values then
    return take_choice(line, set.values)
  elseif set.from then
    return take_several(line, set, is_last)
  elseif set.length and is_last then
    return line:match('^"([^"]*)"$') or line, ""
  end
  local word, rest = take_word(line)
  return set.length and word or tonumber(word, 10), rest
end

---@param player Player
---@param line string It begins with a move.
function typing.play(player, line)
  local found, after_name = typing.find_move(line)
  local rest = after_name or ""
  local move = moves.need(player, assert(found).name)
  local function refuse_more()
    if rest ~= "" then
      Refuse(('"%s" is more than that move takes.'):format(rest))
    end
  end
  if not move.args[1] then
    refuse_more()
  end
  moves.check_and_make(move, player, function(at, set)
    local value
    value, rest = take_value(rest, set, at == #move.args)
    if at == #move.args then
      refuse_more()
    end
    return value
  end)
end

return typing
