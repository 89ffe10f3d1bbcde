-- A bot that reckons the odds of every bid from its own dice, and now and then bluffs.

local bids = require("bids")

local BLUFF_CHANCE = 0.2
local CALLED_CHANCE = 0.7 -- that a false bid is challenged at once
local LAST_RESORT = 0.02 -- favours a challenge over a raise that is no likelier to hold

---The chance that at least `wanted` of `count` dice match, when each does with `chance`.
---@param wanted integer
---@param count integer
---@param chance number
---@return number
local function at_least(wanted, count, chance)
  local exactly, fewer = 1.0, 0.0
  for _ = 1, count do
    exactly = exactly * (1 - chance)
  end
  for hits = 0, math.min(wanted - 1, count) do
    fewer = fewer + exactly
    exactly = exactly * (count - hits) / (hits + 1) * chance / (1 - chance)
  end
  return math.max(0, 1 - fewer)
end

---The chance that a bid is true.
---@param cup Dice
---@param quantity integer
---@param face integer
---@return number
local function odds(cup, quantity, face)
  local faces = bids.matching(face)
  local unseen = bids.dice_in_play() - #cup
  return at_least(quantity - cup:count(table.unpack(faces)), unseen, #faces / 6)
end

---The raise most likely to hold. Of those that are as safe, it is the highest, which leaves the
---next player the least room. A bluff is reckoned as if one more of its dice showed that face.
---@param player Player
---@param bluff integer?
---@return { quantity: integer, face: integer, odds: number }?
local function best_raise(player, bluff)
  local cup = State.private[player].cup
  local best, best_appeal
  for quantity = bids.least_quantity(), bids.dice_in_play() do
    for face = bids.least_face(player, quantity), 6 do
      local chance = odds(cup, quantity, face)
      local claimed = face == bluff and odds(cup, quantity - 1, face) or chance
      local appeal = math.min(claimed, 0.85) + (quantity * 6 + face) / 1000
      if not best or appeal > best_appeal then
        best, best_appeal = { quantity = quantity, face = face, odds = chance }, appeal
      end
    end
  end
  return best
end

---@param player Player
return function(player)
  local bid = State.public.bid
  local raise = best_raise(player, math.random() < BLUFF_CHANCE and math.random(2, 6) or nil)
  if not raise then
    return "challenge"
  elseif bid then
    local is_false = 1 - odds(State.private[player].cup, bid.quantity, bid.face)
    local survives = 1 - (1 - raise.odds) * CALLED_CHANCE
    if is_false + LAST_RESORT > survives * CALLED_CHANCE then
      return "challenge"
    end
  end
  return "bid", raise.quantity, raise.face
end
