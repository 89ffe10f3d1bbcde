-- `Moves`: taking stock of them, and checking and playing one.

local arguments = require("toybox.script.arguments")
local native = require("toybox.script.native")
local sets = require("toybox.script.sets")

---@class KnownMove : Move
---@field name string
---@field label string
---@field args Argument[]
---@field card_at? integer Which argument is a choice of card.
---@field phases? table<string, boolean>

local moves = {
  list = {}, ---@type KnownMove[] In the order in which they were written.
  by_name = {}, ---@type table<string, KnownMove>
}

local ARGUMENTS_MAX = 16
local TYPES = {
  play = "function",
  when = "function",
  allow = "function",
  args = "table",
  label = "string",
  anytime = "boolean",
  undo = "boolean",
  phase = "any",
  drag = "any",
}

local unpack, type, select = table.unpack, type, select
local written = {} ---@type string[]

---@param name string
---@param move Move
local function check_keys(name, move)
  for key, value in pairs(move) do
    if not TYPES[key] then
      error(("Moves.%s has '%s', which is no key of a move"):format(name, key))
    elseif TYPES[key] ~= "any" and type(value) ~= TYPES[key] then
      error(("Moves.%s.%s must be a %s"):format(name, key, TYPES[key]))
    end
  end
  for at, argument in ipairs(move.args or {}) do
    if type(argument) ~= "table" or not argument.set or at > ARGUMENTS_MAX then
      error(
        ("Moves.%s.args must list at most %d results of Arg's functions"):format(
          name,
          ARGUMENTS_MAX
        )
      )
    end
  end
end

---@param name any
---@param given any
---@return KnownMove
local function read(name, given)
  if type(name) ~= "string" or name == "" then
    error("a move's name must be a text")
  elseif type(given) == "function" then
    given = { play = given }
  elseif type(given) ~= "table" then
    error(("Moves.%s must be a function, or a table with the function play"):format(name))
  end
  check_keys(name, given)
  local move = { name = name, label = sets.label(name), args = {} }
  for key, value in pairs(given) do
    move[key] = value
  end
  for at, argument in ipairs(move.args) do
    if argument.name == "card" and argument.kind == "choice" then
      move.card_at = at
    end
  end
  if given.phase then
    move.phases = {}
    for _, phase in ipairs(type(given.phase) == "table" and given.phase or { given.phase }) do
      move.phases[phase] = true
    end
  end
  return move
end

---The global, which notes the order of its moves and finds a mistake on the line that has it.
moves.Moves = setmetatable({}, {
  __newindex = function(self, name, given)
    read(name, given)
    written[#written + 1] = name
    rawset(self, name, given)
  end,
})

---@param declared table<string, any> The global, which the script may have replaced.
function moves.seal(declared)
  for name in pairs(declared) do
    written[#written + 1] = name
  end
  for _, name in ipairs(written) do
    if declared[name] and not moves.by_name[name] then
      local move = read(name, declared[name])
      if not move.play then
        error(("Moves.%s has no function play"):format(name))
      end
      moves.by_name[name] = move
      moves.list[#moves.list + 1] = move
    end
  end
end

---@param move KnownMove
---@param player Player
---@param may_move boolean
---@param phase string
---@return boolean? on_offer
---@return string? why_not
function moves.is_on_offer(move, player, may_move, phase)
  if not (may_move or move.anytime) then
    return false, "It is not your turn."
  elseif move.phases and not move.phases[phase] then
    return false
  elseif move.when then
    return move.when(player)
  end
  return true
end

---Refuses unless the player is offered the move.
---@param player Player
---@param name string
---@return KnownMove
function moves.need(player, name)
  local move = moves.by_name[name]
  local is_playing, may_move, phase = native.status(player)
  if not move then
    Refuse(('There is no move called "%s".'):format(tostring(name):sub(1, 60)))
  elseif not is_playing then
    Refuse("You are out of this match.")
  end
  local on_offer, why = moves.is_on_offer(move, player, may_move, phase)
  if not on_offer then
    Refuse(why or "You cannot do that now.")
  end
  return move
end

---Refuses unless the set has the value, which it returns as the script expects it.
---@param argument Argument
---@param set Set
---@param value any
---@return any
local function check_value(argument, set, value)
  if set.length and type(value) == "string" then
    value = native.tidy(value)
  end
  if not sets.has(set, value) then
    local name = argument.name:gsub("_", " ")
    Refuse(
      sets.is_empty(set) and ("There is no %s to choose."):format(name)
        or ("The %s must be %s."):format(name, sets.describe(set))
    )
  elseif set.values then
    return set.values[sets.find(set.values, value)]
  elseif set.from then
    local copy = {}
    for at, chosen in ipairs(value) do
      copy[at] = set.from[sets.find(set.from, chosen)]
    end
    return copy
  end
  return set.length and value or math.tointeger(value)
end

---Plays a move whose arguments have been checked.
---@param move KnownMove
---@param player Player
function moves.make(move, player, ...)
  local card = move.card_at and select(move.card_at, ...)
  native.note_move(player, not move.anytime, move.undo, move.name, card)
  move.play(player, ...)
end

---Checks the arguments that `supply` gives, one at a time, and plays the move.
---@param move KnownMove
---@param player Player
---@param supply any[]|fun(at: integer, set: Set): any
function moves.check_and_make(move, player, supply)
  local count = #move.args
  local values, known = {}, {}
  for at = 1, count do
    local argument = move.args[at]
    local set = argument.set(player, unpack(known, 1, at - 1))
    if type(supply) == "table" then
      values[at] = check_value(argument, set, supply[at])
    else
      values[at] = check_value(argument, set, supply(at, set))
    end
    if at < count and not arguments.is_open(set) then
      known[at] = values[at]
    end
  end
  if move.allow then
    local allowed, why = move.allow(player, unpack(values, 1, count))
    if not allowed then
      Refuse(why or "That is not allowed.")
    end
  end
  moves.make(move, player, unpack(values, 1, count))
end

---@param player Player
---@param name string
function moves.play(player, name, ...)
  local move = moves.need(player, name)
  if select("#", ...) > #move.args then
    Refuse(
      ("%s takes %d argument%s."):format(move.label, #move.args, #move.args == 1 and "" or "s")
    )
  end
  moves.check_and_make(move, player, { ... })
end

return moves
