-- A bot that rolls on while that pays on average, and plays the last round to win.
local Cave = require("cave")

---The best hoard among the others.
---@param player Player
---@return integer
local function best_rival(player)
  local best = 0
  for _, other in ipairs(Game.playing) do
    if other ~= player then
      best = math.max(best, State.public.hoards[other])
    end
  end
  return best
end

---The dice to bag before rolling on, and the haul to expect of that.
---@param raid Raid
---@return integer[] places
---@return number haul
local function best_gamble(raid)
  local treasure = Cave.treasure(raid.dice)
  local best, best_haul = {}, -1
  for count = 1, #treasure do
    local places = table.move(treasure, 1, count, 1, {})
    local chance, gold = Cave.prospects(Cave.dice_left(raid, count), raid.dragons)
    local haul = chance * Cave.haul(raid, places) + gold
    if haul > best_haul then
      best, best_haul = places, haul
    end
  end
  return best, best_haul
end

---@param player Player
---@return string move
---@return integer[]? places
return function(player)
  if Game.phase == "entering" then
    return "enter"
  end
  local raid = State.public.raid
  local places, expected = best_gamble(raid)
  local hoard, rival = State.public.hoards[player] + Cave.haul(raid), best_rival(player)
  local would_lose = rival >= Game.options.goal and hoard < rival
  local would_lead_home = hoard >= Game.options.goal and hoard > rival
  if would_lose or (expected > Cave.haul(raid) and not would_lead_home) then
    return "roll_on", places
  end
  return "sneak_out"
end
