-- Hearts. Every secret is a card in a hand or face down, so all of State is public.

local cards = require("cards")

local TRICKS, MOON = 13, 26
local PASSES =
  { { by = 1, way = "to the left" }, { by = 3, way = "to the right" }, { by = 2, way = "across" } }
local SIDES = { { x = 0, y = 1 }, { x = -1, y = 0 }, { x = 0, y = -1 }, { x = 1, y = 0 } }

local function seat_after(player, steps)
  return (player + steps - 1) % 4 + 1
end

local function sort_hand(player)
  local hand = Pieces.codes(player)
  table.sort(hand, cards.before)
  for _, card in ipairs(hand) do
    Pieces.find(card, player):move(player)
  end
end

local function begin_tricks()
  Game.phase = "tricks"
  Game.turn = Pieces.find("2c").owner
end

local function deal()
  local game = State.public
  game.hand, game.tricks, game.broken = game.hand + 1, 0, false
  game.taken, game.trick, game.played, game.last, game.moon = { 0, 0, 0, 0 }, {}, {}, nil, nil
  Lab.count("Hands")
  Pieces.clear()
  local deck = Pieces.add({ design = "deck/52", shuffle = true })
  deck:deal(TRICKS)
  deck:remove()
  for player = 1, 4 do
    sort_hand(player)
  end
  game.pass = Game.options.passing and PASSES[game.hand % 4] or nil
  if game.pass then
    Game.phase = "passing"
    Game.wait_for()
  else
    begin_tricks()
  end
end

function Init()
  Pieces.place("trick", { w = 356, h = 324 })
  for player, side in ipairs(SIDES) do
    local wide = side.x == 0
    Pieces.place("card" .. player, { x = side.x * 112, y = side.y * 76, outline = false })
    Pieces.place("won" .. player, {
      x = side.x * 250,
      y = side.y * 266,
      w = wide and 356 or 116,
      h = wide and 156 or 324,
      player = player,
      spread = true,
    })
  end
  State.public.scores, State.public.hand = { 0, 0, 0, 0 }, 0
  deal()
end

Moves.pass = {
  phase = "passing",
  args = { Arg.several("cards", Pieces.codes, 3, 3) },
  drag = { piece = "cards", from = "hand", to = "trick" },
  play = function(player, chosen)
    for _, card in ipairs(chosen) do
      local piece = Pieces.find(card, player):move("card" .. player, { down = true })
      Lab.use(player, "card passed", piece.name)
    end
  end,
}

local function hand_over()
  for player = 1, 4 do
    local pile, receiver = "card" .. player, seat_after(player, State.public.pass.by)
    Tell(receiver, Game.names[player] .. " passed you " .. cards.listed(Pieces.codes(pile)) .. ".")
    Pieces.move(Pieces.at(pile), receiver)
    sort_hand(receiver)
  end
  begin_tricks()
end

local function holds(player, test)
  local hand = Pieces.codes(player)
  for index = 1, #hand do
    if test(hand[index]) then
      return true
    end
  end
  return false
end

local function is_safe(card)
  return cards.points[card] == 0
end

local function is_no_heart(card)
  return cards.suit[card] ~= "h"
end

local function is_led(card)
  return cards.suit[card] == cards.suit[State.public.trick[1]]
end

local function may_play(player, card)
  local game = State.public
  local led = cards.suit[game.trick[1]]
  if not led and game.tricks == 0 then
    return card == "2c", "The two of clubs leads the first trick."
  elseif not led then
    return game.broken or is_no_heart(card) or not holds(player, is_no_heart),
      "You cannot lead a heart until one has been played."
  elseif is_led(card) then
    return true
  elseif holds(player, is_led) then
    return false, "You must follow suit: play a " .. cards.SUIT_NAMES[led] .. "."
  end
  return game.tricks > 0 or is_safe(card) or not holds(player, is_safe),
    "No points may go on the first trick."
end

---A trick lies there until the next is led. Then its points go in front of whoever took it.
local function sweep()
  for _, piece in ipairs(Pieces.at("trick")) do
    if not is_safe(piece.code) then
      piece:move("won" .. State.public.last.taker)
    end
  end
  Pieces.clear("trick")
end

local function score_hand()
  local game = State.public
  for player = 1, 4 do
    game.moon = game.taken[player] == MOON and player or game.moon
  end
  if game.moon then
    Lab.count("Moons shot", 1, game.moon)
    Say(game.moon, "shoots the moon! Everybody else scores 26.")
  end
  for player = 1, 4 do
    game.taken[player] = game.moon and MOON - game.taken[player] or game.taken[player]
    game.scores[player] = game.scores[player] + game.taken[player]
  end
  Game.phase = "scoring"
  Game.wait_for()
end

local function take_trick(last_player)
  local game = State.public
  local taker, points = seat_after(last_player, cards.taking(game.trick)), cards.total(game.trick)
  local cost = points == 0 and "" or (", and %d point%s"):format(points, points == 1 and "" or "s")
  Say(taker, "takes " .. cards.listed(game.trick) .. cost .. ".")
  Lab.count("Tricks taken", 1, taker)
  game.taken[taker] = game.taken[taker] + points
  game.last, game.trick, game.tricks = { cards = game.trick, taker = taker }, {}, game.tricks + 1
  Game.turn = taker
  if game.tricks == TRICKS then
    score_hand()
  end
end

Moves.play = {
  phase = "tricks",
  args = { Arg.choice("card", Pieces.codes) },
  drag = { piece = "card", from = "hand", to = "trick" },
  allow = may_play,
  play = function(player, card)
    local game = State.public
    if #game.trick == 0 and game.last then
      sweep()
    end
    Pieces.find(card, player):move("card" .. player)
    table.insert(game.trick, card)
    game.played[card] = true
    game.broken = game.broken or not is_no_heart(card)
    if #game.trick == 4 then
      take_trick(player)
    else
      Game.next_turn()
    end
  end,
}

Moves.ready = { phase = "scoring", label = "Next hand", play = function() end }

---The highest score wins a match, so points count against it.
local function finish()
  local scores = {}
  for player, points in ipairs(State.public.scores) do
    scores[player] = -points
  end
  Game.finish(scores)
end

function Update()
  if
    Game.phase == "scoring" and math.max(table.unpack(State.public.scores)) >= Game.options.limit
  then
    finish()
  elseif #Game.waiting == 0 and Game.phase == "passing" then
    hand_over()
  elseif #Game.waiting == 0 then
    deal()
  end
end

-- Three cannot play on.
Leave = finish

function Judge(player)
  local game = State.public
  local counted = Game.phase == "scoring" and 0 or 1
  local lead = 0
  for other = 1, 4 do
    local points = game.scores[other] + counted * game.taken[other]
    lead = lead + (other == player and -points or points / 3)
  end
  return 0.5 + lead / (2 * (math.abs(lead) + MOON))
end

Bots.careful = require("careful")
