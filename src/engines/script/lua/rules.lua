-- The globals of server.lua that are written in Lua, and the functions that the engine calls.

local arguments = require("toybox.script.arguments")
local moves = require("toybox.script.moves")
local offers = require("toybox.script.offers")
local typing = require("toybox.script.typing")
local usage = require("toybox.script.usage")

local CALLBACKS =
  { "Init", "Update", "Close", "Debug", "Join", "Leave", "Imagine", "Judge", "Allow", "React" }

local rules = {
  play = moves.play,
  type = typing.play,
  describe = offers.describe,
  is_idle = offers.is_idle,
}

local listed = offers.new_list()
local bot_names = {} ---@type string[]

---@param move KnownMove
---@return string, any ...
local function named(move, ...)
  return move.name, ...
end

Arg = arguments.Arg
Moves = moves.Moves
Timers = {}
Bots = setmetatable({}, {
  __newindex = function(self, name, bot)
    bot_names[#bot_names + 1] = name
    rawset(self, name, bot)
  end,
})

rawset(Game, "play", moves.play)
rawset(Game, "offers", function(player)
  local list, found = offers.new_list(), {}
  for index = 1, offers.fill(list, player) do
    found[index] = { named(offers.get(list, index)) }
  end
  return found
end)

---The names of the pack's bots, in the order in which they were written.
---@return string[]
local function list_bots()
  local names, seen = {}, {}
  for name in pairs(Bots) do
    bot_names[#bot_names + 1] = name
  end
  for _, name in ipairs(bot_names) do
    if Bots[name] ~= nil and not seen[name] then
      if type(name) ~= "string" or not name:find("^[%w_-]+$") or type(Bots[name]) ~= "function" then
        error(("Bots.%s must be a function, with a name of letters and digits"):format(name))
      end
      seen[name], names[#names + 1] = true, name
    end
  end
  return names
end

---Takes stock once server.lua has loaded.
---@return table<string, boolean> callbacks
---@return string[] bots
---@return table<string, boolean> moves
function rules.seal()
  moves.seal(Moves)
  local defined = {}
  for _, name in ipairs(CALLBACKS) do
    if _G[name] ~= nil and type(_G[name]) ~= "function" then
      error(name .. " must be a function")
    end
    defined[name] = _G[name] and true
  end
  local names = {}
  for name in pairs(moves.by_name) do
    names[name] = true
  end
  return defined, list_bots(), names
end

---@return string? warning
---@return function? misnamed
function rules.find_misnamed()
  if type(_G.Draw) == "function" then
    return "Draw is never called here: it belongs in run.lua.", _G.Draw
  end
  for _, name in ipairs(CALLBACKS) do
    local misnamed = _G[name:lower()]
    if type(misnamed) == "function" and not _G[name] then
      return ("Toybox calls %s, with a capital, and not %s."):format(name, name:lower()), misnamed
    end
  end
end

---@param player Player
---@return integer count
function rules.list(player)
  return offers.fill(listed, player)
end

---@param index integer Into the last list.
function rules.offer(index)
  return named(offers.get(listed, index))
end

---@param player Player
---@param move KnownMove
local function make(player, move, ...)
  moves.make(move, player, ...)
end

---@param player Player
---@param index integer Into the last list.
function rules.take(player, index)
  make(player, offers.get(listed, index))
end

---A bot may also return one of `Game.offers` as it is.
---@param bot string
---@param player Player
function rules.choose(bot, player)
  local chosen = table.pack(Bots[bot](player))
  if type(chosen[1]) == "table" then
    chosen = table.pack(table.unpack(chosen[1]))
  end
  if not moves.by_name[chosen[1]] then
    error(
      ("Bots.%s must return the name of a move and then its arguments, not %s"):format(
        bot,
        chosen[1]
      )
    )
  end
  return table.unpack(chosen, 1, chosen.n)
end

---A timer from a save, or from an earlier version of the pack, may have no function.
---@param name string
function rules.fire(name, data)
  if Timers[name] then
    Timers[name](data)
  end
end

---@param line string
---@return boolean
function rules.names_a_move(line)
  return typing.find_move(line) ~= nil
end

---@param player Player
---@return string
function rules.help(player)
  local lines = {}
  for at, offer in ipairs(offers.describe(player)) do
    lines[at] = "  " .. usage(offer) .. "\n"
  end
  return lines[1] and "You can type:\n" .. table.concat(lines) or "You have no move to make now.\n"
end

return rules
