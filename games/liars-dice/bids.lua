-- What can be bid, from what everybody knows. The rules, the screen and the bot all use this.

---@class Bid
---@field player Player
---@field quantity integer
---@field face integer

local bids = {}

local NUMBERS = { "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten" }
local FACES = { "ones", "twos", "threes", "fours", "fives", "sixes" }

---@return integer
function bids.dice_in_play()
  local total = 0
  for _, count in ipairs(State.public.counts) do
    total = total + count
  end
  return total
end

---The faces that count towards a bid on this one.
---@param face integer
---@return integer[]
function bids.matching(face)
  return Game.options.wilds and { face, 1 } or { face }
end

---@return integer
function bids.least_quantity()
  local bid = State.public.bid
  return bid and bid.quantity + (bid.face == 6 and 1 or 0) or 1
end

---@param quantity integer
---@return integer
function bids.least_face(_, quantity)
  local bid = State.public.bid
  if bid and quantity == bid.quantity then
    return bid.face + 1
  elseif bid and not Game.options.free_face then
    return bid.face
  end
  return Game.options.wilds and 2 or 1
end

---Such as "three fours".
---@param quantity integer
---@param face integer
---@return string
function bids.words(quantity, face)
  local number = quantity == 0 and "no" or NUMBERS[quantity] or quantity
  return number .. " " .. (quantity == 1 and NUMBERS[face] or FACES[face])
end

return bids
