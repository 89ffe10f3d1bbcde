-- Between a player's drags and the moves that have a `drag`.

local moves = require("toybox.script.moves")
local native = require("toybox.script.native")
local sets = require("toybox.script.sets")

local drags = {}

---Where something is: `name` is the smallest place there, and `within` has all of them.
---@class Location
---@field name string?
---@field within table<string, boolean>

---A piece that the player can take hold of. It has a code only if they know which piece it is.
---@class Grip: Location
---@field key string
---@field code string?

local Refuse = Refuse
local CANNOT_MOVE, CANNOT_GO = "You cannot move that now.", "That cannot go there."

---The place among the move's arguments of the one that this part of its drag fills.
---@return integer?
local function slot_of(move, part)
  for index, argument in ipairs(move.args) do
    if argument.name == move.drag[part] then
      return index
    end
  end
  return nil
end

---What the part must be, when it fills no argument. Nil for anything.
---@return string?
local function required(move, part, player)
  local wanted = move.drag[part]
  if type(wanted) == "function" then
    return wanted(player)
  end
  return not slot_of(move, part) and wanted or nil
end

local function takes_several(move)
  local slot = slot_of(move, "piece")
  return slot ~= nil and move.args[slot].kind == "several"
end

local function check_move(move)
  local function complain(problem)
    error(("the drag of Moves.%s %s"):format(move.name, problem), 0)
  end
  if type(move.drag) ~= "table" or not (move.drag.piece or move.drag.from or move.drag.to) then
    complain("must be a table with piece, from or to")
  end
  local filled = {}
  for part, wanted in pairs(move.drag) do
    if part ~= "piece" and part ~= "from" and part ~= "to" then
      complain(("has %q, which is not piece, from or to"):format(tostring(part)))
    elseif type(wanted) ~= "string" and type(wanted) ~= "function" then
      complain(("must have a name or a function as its %s"):format(part))
    end
    filled[slot_of(move, part) or 0] = part
  end
  for index, argument in ipairs(move.args) do
    if not filled[index] then
      complain(("gives nothing to the argument %q"):format(argument.name))
    elseif
      argument.kind ~= "choice" and (argument.kind ~= "several" or filled[index] ~= "piece")
    then
      complain(("needs the argument %q to be an Arg.choice"):format(argument.name))
    end
  end
end

---@return boolean any Whether any move is made by dragging.
function drags.check()
  local any = false
  for _, move in ipairs(moves.list) do
    if move.drag then
      check_move(move)
      any = true
    end
  end
  return any
end

---@param location Location
local function is_at(location, place)
  return place == nil or location.name == place or location.within[place] == true
end

---@param grip Grip
local function may_take(move, player, grip)
  local code = required(move, "piece", player)
  return (code == nil or grip.code == code)
    and is_at(grip, required(move, "from", player))
    and (grip.code ~= nil or not slot_of(move, "piece"))
    and (grip.name ~= nil or not slot_of(move, "from"))
end

---The values that a row of an offer allows for one part of the drag, as a set. Nil for any.
local function allowed(move, part, row)
  local set = row[slot_of(move, part)]
  if not set then
    return nil
  end
  local values = {}
  for _, value in ipairs(set.values or set.from) do
    values[value] = true
  end
  return values
end

---Adds a drag for each set of pieces that would give the move the same arguments.
local function add_row(list, offer, row, player, grips)
  local move = moves.by_name[offer.name]
  local targets = row[slot_of(move, "to")]
  local to = targets and targets.values or (move.drag.to and { required(move, "to", player) })
  if not (move.drag.piece or move.drag.from) then
    list[#list + 1] = { move = offer.name, label = offer.label, to = to }
    return
  end
  local codes, places = allowed(move, "piece", row), allowed(move, "from", row)
  local several = takes_several(move) and row[slot_of(move, "piece")] or {}
  local alike = {}
  for _, grip in ipairs(grips) do
    if
      may_take(move, player, grip)
      and (not codes or codes[grip.code])
      and (not places or places[grip.name])
    then
      local likeness = (places and grip.name or "")
        .. " "
        .. (codes and not several.max and grip.code or "")
      if not alike[likeness] then
        alike[likeness] = {
          move = offer.name,
          label = offer.label,
          items = {},
          to = to,
          min = several.min,
          max = several.max,
        }
        list[#list + 1] = alike[likeness]
      end
      table.insert(alike[likeness].items, grip.key)
    end
  end
end

---The drags that make the player's offers, as `offers.describe` gives them.
---@param grips Grip[]
function drags.list(player, described, grips)
  local list = {}
  for _, offer in ipairs(described) do
    for _, row in ipairs(moves.by_name[offer.name].drag and offer.legal or {}) do
      add_row(list, offer, row, player, grips)
    end
  end
  return list
end

---@param grips Grip[]
local function fits_pieces(move, player, grips)
  if not (move.drag.piece or move.drag.from) then
    return #grips == 0
  end
  for _, grip in ipairs(grips) do
    if not may_take(move, player, grip) then
      return false
    end
  end
  return #grips == 1 or (#grips > 1 and takes_several(move))
end

---@param target Location?
local function fits_target(move, player, target)
  if not (target and move.drag.to) then
    return not target and not move.drag.to
  end
  return target.name ~= nil and is_at(target, required(move, "to", player))
end

---@return any[] values
---@return string? misfit Why not, in the words of a drag, when an argument cannot take its value.
local function arguments_for(move, player, grips, target)
  local codes = {}
  for index, grip in ipairs(grips) do
    codes[index] = grip.code
  end
  local values, known = {}, {}
  for index, argument in ipairs(move.args) do
    local is_target, is_source = slot_of(move, "to") == index, slot_of(move, "from") == index
    if argument.kind == "several" then
      values[index] = codes
    else
      known[index] = is_target and target.name or is_source and grips[1].name or codes[1]
      values[index] = known[index]
      if not sets.has(argument.set(player, table.unpack(known, 1, index - 1)), values[index]) then
        return values, is_target and CANNOT_GO or CANNOT_MOVE
      end
    end
  end
  return values
end

---How likely it is that the drag means the move. The likeliest has the most helpful refusal.
---@return integer likelihood 0 if it cannot.
---@return string? refusal
local function weigh(move, player, grips, target)
  local _, may_move, phase = native.status(player)
  local is_offered = moves.is_on_offer(move, player, may_move, phase)
  if not fits_target(move, player, target) then
    return is_offered and move.drag.to and 2 or 0, CANNOT_GO
  elseif not is_offered then
    return (not move.phases or move.phases[phase]) and 4 or 1
  end
  local _, misfit = arguments_for(move, player, grips, target)
  return misfit == CANNOT_MOVE and 3 or misfit and 5 or 6, misfit
end

---The name and arguments of the move that a drag means, which may yet be refused.
---@param grips Grip[]
---@param target Location? Nil for a tap on a piece.
---@param wanted string? The move, if the player has said which.
function drags.resolve(player, grips, target, wanted)
  local _, may_move = native.status(player)
  local best, most = nil, 0
  local refusal = may_move and CANNOT_MOVE or "It is not your turn." ---@type string?
  for _, move in ipairs(moves.list) do
    if move.drag and (wanted or move.name) == move.name and fits_pieces(move, player, grips) then
      local likelihood, why = weigh(move, player, grips, target)
      if likelihood > most then
        best, most, refusal = move, likelihood, why
      end
    end
  end
  if refusal or not best then
    return Refuse(refusal or CANNOT_MOVE)
  end
  moves.need(player, best.name)
  return best.name, table.unpack((arguments_for(best, player, grips, target)))
end

return drags
