-- What a player may do now: one by one for bots, and as rows of sets for browsers.

local arguments = require("toybox.script.arguments")
local moves = require("toybox.script.moves")
local native = require("toybox.script.native")
local sets = require("toybox.script.sets")

---Offers that differ only in their last argument: its values are the numbers from `first` on, or
---are at those places in `listed`. The earlier arguments are in the list part.
---@class Stretch
---@field move KnownMove
---@field before integer How many offers come before it.
---@field first integer
---@field listed? any[]

---It is used again and again, since making tables would be most of the cost of a bot's move.
---@class OfferList
---@field count integer
---@field size integer How many of the stretches are in use.
---@field tries integer
---@field stretches Stretch[]
---@field values any[] The arguments so far.
---@field known any[] The same, with nil for the open ones.

local offers = {}

local TRIES_MAX = 20000
local ROWS_MAX = 5000

local unpack = table.unpack

---@return OfferList
function offers.new_list()
  return { count = 0, size = 0, tries = 0, stretches = {}, values = {}, known = {} }
end

---@param list OfferList
---@param move KnownMove
---@param depth integer
local function add_stretch(list, move, depth, first, last, listed)
  if last < first then
    return
  end
  local size, values = list.size + 1, list.values
  local stretch = list.stretches[size] or {}
  stretch.move, stretch.before, stretch.first, stretch.listed = move, list.count, first, listed
  for at = 1, depth - 1 do
    stretch[at] = values[at]
  end
  list.stretches[size], list.size, list.count = stretch, size, list.count + last - first + 1
end

---@param listed? any[]
---@param at integer
---@return any
local function value_at(listed, at)
  if listed then
    return listed[at]
  end
  return at
end

---@param list OfferList
---@param move KnownMove
---@param player Player
---@param depth integer
local function add_allowed(list, move, player, depth, first, last, listed)
  local values, allowed = list.values, {}
  for at = first, last do
    values[depth] = value_at(listed, at)
    if move.allow(player, unpack(values, 1, depth)) then
      allowed[#allowed + 1] = values[depth]
    end
  end
  list.tries = list.tries + last - first
  add_stretch(list, move, depth, 1, #allowed, allowed)
end

---The values to go through, as a stretch has them, and whether they are only a sample.
---@param argument Argument
---@return integer first, integer last, any[]? listed, boolean? is_open
local function span(argument, ...)
  local set
  if argument.limits then
    local min, max = argument.limits(...)
    if max + 0.0 - min < arguments.LISTED_MAX then
      return min, max
    end
    set = { min = min, max = max }
  else
    set = argument.set(...)
  end
  local listed = set.values or arguments.sample(argument, set, ...)
  return 1, #listed, listed, not set.values
end

---@param list OfferList
---@param move KnownMove
---@param player Player
---@param depth integer
local function expand(list, move, player, depth)
  local args, known = move.args, list.known
  local first, last, listed, is_open = span(args[depth], player, unpack(known, 1, depth - 1))
  list.tries = list.tries + 1
  if depth == #args and move.allow and first <= last then
    return add_allowed(list, move, player, depth, first, last, listed)
  elseif depth == #args then
    return add_stretch(list, move, depth, first, last, listed)
  end
  for at = first, last do
    if list.tries > TRIES_MAX then
      return
    end
    local value = value_at(listed, at)
    list.values[depth], known[depth] = value, value
    if is_open then
      known[depth] = nil
    end
    expand(list, move, player, depth + 1)
  end
end

---Leaves out the moves that can be made at any time, which a bot would make for ever.
---@param list OfferList
---@param player Player
---@return integer count
function offers.fill(list, player)
  local _, may_move, phase = native.status(player)
  list.count, list.size = 0, 0
  for at = 1, may_move and #moves.list or 0 do
    local move = moves.list[at]
    if not move.anytime and moves.is_on_offer(move, player, true, phase) then
      list.tries = 0
      if move.args[1] then
        expand(list, move, player, 1)
      elseif not move.allow or move.allow(player) then
        add_stretch(list, move, 0, 1, 1)
      end
    end
  end
  return list.count
end

---@param list OfferList
---@param index integer
---@return KnownMove move
---@return any ...
function offers.get(list, index)
  local low, high = 1, list.size
  while low < high do
    local middle = math.ceil((low + high) / 2)
    if list.stretches[middle].before < index then
      low = middle
    else
      high = middle - 1
    end
  end
  local stretch = list.stretches[low]
  local count = #stretch.move.args
  stretch[count] = value_at(stretch.listed, stretch.first + index - stretch.before - 1)
  return stretch.move, unpack(stretch, 1, count)
end

---Whether somebody who may move has no move to make. A game without such moves is played with
---its pieces, and waits for them all the same.
---@param player Player
---@return boolean
function offers.is_idle(player)
  local _, _, phase = native.status(player)
  local has_moves = false
  for at = 1, #moves.list do
    local move = moves.list[at]
    if not move.anytime then
      has_moves = true
      if moves.is_on_offer(move, player, true, phase) then
        return false
      end
    end
  end
  return has_moves
end

---One move being described.
---@class Describing
---@field move KnownMove
---@field player Player
---@field row Set[]
---@field known any[]
---@field rows Set[][]
---@field tries integer

---@param set Set Not an open one.
---@return any[]
local function values_of(set)
  local values = set.values or {}
  for number = set.min or 1, set.max or 0 do
    values[#values + 1] = number
  end
  return values
end

---Whether anything after this argument can depend on its value.
---@param move KnownMove
---@param depth integer
---@param checks boolean
local function matters_later(move, depth, checks)
  for at = depth + 1, #move.args do
    if not move.args[at].is_fixed then
      return true
    end
  end
  return checks
end

---@param job Describing
---@param depth integer
---@param set Set
---@return Set
local function allowed_of(job, depth, set)
  local allowed = {}
  for _, value in ipairs(values_of(set)) do
    job.known[depth] = value
    job.tries = job.tries + 1
    if job.move.allow(job.player, unpack(job.known, 1, depth)) then
      allowed[#allowed + 1] = value
    end
  end
  return { values = allowed }
end

---@param job Describing
---@param depth integer
---@param checks boolean Whether `allow` can be asked, which takes a value for every argument.
local function add_rows(job, depth, checks)
  local move = job.move
  job.tries = job.tries + 1
  if #job.rows > ROWS_MAX or job.tries > 10 * TRIES_MAX then
    error(
      ("Moves.%s has too many combinations of arguments to list; make it two moves"):format(
        move.name
      )
    )
  elseif depth > #move.args then
    job.rows[#job.rows + 1] = table.move(job.row, 1, #move.args, 1, {})
    return
  end
  local set = move.args[depth].set(job.player, unpack(job.known, 1, depth - 1))
  local is_open = arguments.is_open(set)
  if checks and not is_open and depth == #move.args then
    set = allowed_of(job, depth, set)
  end
  if sets.is_empty(set) then
    return
  elseif is_open or depth == #move.args or not matters_later(move, depth, checks) then
    job.row[depth], job.known[depth] = set, nil
    return add_rows(job, depth + 1, checks and not is_open)
  end
  for _, value in ipairs(values_of(set)) do
    job.row[depth], job.known[depth] = { values = { value } }, value
    add_rows(job, depth + 1, checks)
  end
end

---@param move KnownMove
---@param player Player
---@return table? offer
local function describe(move, player)
  local job = { move = move, player = player, row = {}, known = {}, rows = {}, tries = 0 }
  if move.args[1] or not move.allow or move.allow(player) then
    add_rows(job, 1, move.allow ~= nil)
  end
  local args = {}
  for at, argument in ipairs(move.args) do
    args[at] = { name = argument.name, kind = argument.kind }
  end
  return job.rows[1] and { name = move.name, label = move.label, args = args, legal = job.rows }
end

---The `moves` of the player's `offers` item.
---@param player Player
---@return table[]
function offers.describe(player)
  local is_playing, may_move, phase = native.status(player)
  local described = {}
  for _, move in ipairs(is_playing and moves.list or {}) do
    if moves.is_on_offer(move, player, may_move, phase) then
      described[#described + 1] = describe(move, player)
    end
  end
  return described
end

return offers
