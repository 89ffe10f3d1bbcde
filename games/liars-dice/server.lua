local bids = require("bids")
local reveal = require("reveal")

local PAUSE_SECONDS = 4 -- to look at the dice, once they have been counted

---@param opener Player?
local function begin_round(opener)
  local public = State.public
  public.bid, public.reveal = nil, nil
  Lab.count("Rounds")
  for _, player in ipairs(Game.playing) do
    State.private[player].cup = Dice.new(public.counts[player]):roll()
  end
  Game.phase, Game.turn = "bidding", opener
end

---Everybody rolls a die in the open, and those who tie for the highest roll again.
---@return Player
local function roll_to_open()
  local rolls, rivals = {}, Game.playing
  for _, player in ipairs(rivals) do
    rolls[player] = {}
  end
  while #rivals > 1 do
    local best, leaders = 0, {}
    for _, player in ipairs(rivals) do
      local roll = math.random(6)
      table.insert(rolls[player], roll)
      if roll > best then
        best, leaders = roll, {}
      end
      if roll == best then
        table.insert(leaders, player)
      end
    end
    rivals = leaders
  end
  State.public.opening_rolls = rolls
  return rivals[1]
end

function Init()
  State.public.counts = {}
  for player = 1, Game.players do
    State.public.counts[player] = Game.options.dice
  end
  local winner = roll_to_open()
  begin_round(winner)
  Game.phase = "opening"
  Say(winner, "rolls highest, and may open or pass.")
end

Moves.bid = {
  phase = { "opening", "bidding" },
  args = {
    Arg.number("quantity", bids.least_quantity, bids.dice_in_play),
    Arg.number("face", bids.least_face, 6),
  },
  undo = true,
  play = function(player, quantity, face)
    State.public.bid = { player = player, quantity = quantity, face = face }
    State.public.opening_rolls = nil
    Lab.use(player, "face bid", face)
    Say(player, "bids " .. bids.words(quantity, face) .. ".")
    Game.phase = "bidding"
    Game.next_turn()
  end,
}

Moves.pass = {
  label = "Pass the opening",
  phase = "opening",
  undo = true,
  play = function(player)
    Game.phase = "bidding"
    Say(player, "passes the opening to " .. Game.names[Game.next_turn()] .. ".")
  end,
}

---@param loser Player
local function punish(loser)
  local counts = State.public.counts
  counts[loser] = Game.options.rounds and counts[loser] - 1 or 0
  if counts[loser] == 0 then
    Game.eliminate(loser)
  end
  if #Game.playing > 1 then
    Say(loser, counts[loser] == 0 and "is out." or "loses a die.")
    Game.phase, Game.turn = "reveal", loser
    local _, counting = reveal.plan()
    After(counting + PAUSE_SECONDS, "next_round")
  end
end

Moves.challenge = {
  phase = { "opening", "bidding" },
  when = function()
    return State.public.bid ~= nil, "There is no bid to challenge yet."
  end,
  play = function(player)
    local bid = State.public.bid
    local cups, found = {}, 0
    for _, owner in ipairs(Game.playing) do
      cups[owner] = State.private[owner].cup
      found = found + cups[owner]:count(table.unpack(bids.matching(bid.face)))
    end
    local loser = found >= bid.quantity and player or bid.player
    State.public.reveal = { challenger = player, cups = cups, found = found, loser = loser }
    local verb = found == 1 and "is " or "are "
    Say(player, "challenges, and there " .. verb .. bids.words(found, bid.face) .. ".")
    Lab.count(loser == player and "Wrong challenges" or "Right challenges", 1, player)
    punish(loser)
  end,
}

function Timers.next_round()
  begin_round(Game.turn)
end

---Their dice go with them, so the bids on those no longer stand.
function Leave(player)
  State.public.counts[player] = 0
  if #Game.playing > 1 and Game.phase ~= "reveal" then
    State.public.opening_rolls = nil
    Say("The round starts again, with fresh dice.")
    begin_round(Game.turn)
  end
end

function Imagine(me)
  for _, player in ipairs(Game.playing) do
    if player ~= me then
      State.private[player].cup = Dice.new(State.public.counts[player]):roll()
    end
  end
end

Bots.expert = require("expert")
