-- Dragon's Nap: roll for treasure, and stop in time. Nothing is secret.
local Cave = require("cave")

-- Long enough for everybody to see how a raid ended.
local PAUSE_SECONDS = { escaped = 1.5, woken = 3, empty = 3 }

function Init()
  State.public.hoards = {}
  for player = 1, Game.players do
    State.public.hoards[player] = 0
  end
  State.public.first = (Game.match - 1) % Game.players + 1
  Game.turn = State.public.first
  Game.phase = "entering"
end

---@param raid Raid
---@param ending "woken"|"empty"|"escaped"
---@param news string
local function end_raid(raid, ending, news)
  raid.ending = ending
  Lab.use(raid.thief, "end of raid", ending)
  Say(raid.thief, news)
  Game.phase = "leaving"
  Game.wait_for({})
  After(PAUSE_SECONDS[ending], "next_thief")
end

---@param raid Raid
---@param count integer
local function roll(raid, count)
  raid.dice = Dice.new(count, Cave.FACES):roll()
  raid.dragons = raid.dragons + raid.dice:count("dragon")
  local loss = raid.sack > 0 and (", and drops " .. raid.sack .. " gold.") or "."
  if raid.dragons >= Cave.DRAGONS_TO_WAKE then
    end_raid(raid, "woken", "wakes the dragon" .. loss)
  elseif #Cave.treasure(raid.dice) == 0 then
    end_raid(raid, "empty", "finds no treasure" .. loss)
  else
    Say(raid.thief, "rolls " .. table.concat(raid.dice, ", ") .. ".")
    Game.phase = "choosing"
  end
end

Moves.enter = {
  phase = "entering",
  play = function(player)
    State.public.raid = { thief = player, dragons = 0, sack = 0 }
    roll(State.public.raid, Cave.DICE)
  end,
}

Moves.roll_on = {
  phase = "choosing",
  args = {
    Arg.several("dice", function()
      return Cave.treasure(State.public.raid.dice)
    end),
  },
  play = function(_, places)
    local raid = State.public.raid
    raid.sack = Cave.haul(raid, places)
    roll(raid, Cave.dice_left(raid, #places))
  end,
}

Moves.sneak_out = {
  phase = "choosing",
  play = function(player)
    local raid, hoards = State.public.raid, State.public.hoards
    hoards[player] = hoards[player] + Cave.haul(raid)
    Lab.count("Gold", Cave.haul(raid), player)
    end_raid(raid, "escaped", "sneaks out with " .. Cave.haul(raid) .. " gold.")
  end,
}

---How far round the table a player sits from the one who began.
---@param player Player
local function place_in_round(player)
  return (player - State.public.first) % Game.players
end

---@param last Player Whose raid is over.
local function pass_on(last)
  local following = Game.after(last)
  if State.public.last_round and place_in_round(following) <= place_in_round(last) then
    return Game.finish(State.public.hoards)
  end
  State.public.raid = nil
  Game.turn = following
  Game.phase = "entering"
end

function Timers.next_thief()
  local thief = State.public.raid.thief
  if State.public.hoards[thief] >= Game.options.goal then
    State.public.last_round = true
  end
  pass_on(thief)
end

function Leave(player)
  local raid = State.public.raid
  if not Game.result and raid and raid.thief == player and not raid.ending then
    pass_on(player)
  end
end

function Judge(player)
  local hoards, lead = State.public.hoards, math.huge
  for _, other in ipairs(Game.playing) do
    if other ~= player then
      lead = math.min(lead, hoards[player] - hoards[other])
    end
  end
  return math.max(0, math.min(1, 0.5 + lead / (2 * Game.options.goal)))
end

function Debug()
  local raid = State.public.raid
  for count = 1, Cave.DICE do
    local chance, gold = Cave.prospects(count, raid and raid.dragons or 0)
    print(string.format("%d dice: %.0f%% safe, %.1f gold", count, chance * 100, gold))
  end
end

Bots.expert = require("expert")
