-- What the rules, the screen and the bot all know about the dice.
local Cave = {}

Cave.DICE = 6
Cave.FACES = { "coin", "coin", "gem", "bones", "bones", "dragon" }
Cave.DRAGONS_TO_WAKE = 3

local WORTH = { coin = 1, gem = 3 }

---One player's turn in the cave.
---@class Raid
---@field thief Player
---@field dice Dice The latest roll.
---@field dragons integer How many have been rolled, the latest included.
---@field sack integer The gold from earlier rolls.
---@field ending? "woken"|"empty"|"escaped"

---The places of the dice that show treasure, the most valuable first.
---@param dice Dice
---@return integer[]
function Cave.treasure(dice)
  local places = {}
  for _, wanted in ipairs({ "gem", "coin" }) do
    for place, face in ipairs(dice) do
      if face == wanted then
        places[#places + 1] = place
      end
    end
  end
  return places
end

---The sack's gold, with these dice added, or else all the treasure that shows.
---@param raid Raid
---@param places? integer[]
---@return integer
function Cave.haul(raid, places)
  local gold = raid.sack
  for _, place in ipairs(places or Cave.treasure(raid.dice)) do
    gold = gold + WORTH[raid.dice[place]]
  end
  return gold
end

---How many dice are rolled next, if that many go in the sack.
---@param raid Raid
---@param bagged integer
---@return integer
function Cave.dice_left(raid, bagged)
  local left = #raid.dice - raid.dice:count("dragon") - bagged
  return left > 0 and left or Cave.DICE - raid.dragons
end

---The chance of coming through a roll, and the gold that it adds on average, a failure counting 0.
---@param count integer Of dice.
---@param dragons integer Those rolled already.
---@return number chance
---@return number gold
function Cave.prospects(count, dragons)
  local chance, gold, ways = 0, 0, 1
  for more = 0, math.min(count, Cave.DRAGONS_TO_WAKE - 1 - dragons) do
    -- Each of the others shows one of five faces: two are bones, and together they are worth 5.
    local others = count - more
    local likelihood = ways * (1 / 6) ^ more * (5 / 6) ^ others
    chance = chance + likelihood * (1 - (2 / 5) ^ others)
    gold = gold + likelihood * others
    ways = ways * others / (more + 1)
  end
  return chance, gold
end

return Cave
