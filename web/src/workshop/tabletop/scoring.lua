-- Players take turns to play a card, score it and draw another.
-- The highest score wins. Change any of it: the test table follows.
local cards = require("cards")

local SCORED = "Points" -- a column of the spreadsheet
local HAND, ROUNDS = 3, 4

-- A score is a whole number. A card that has no row scores its value.
local function points(card)
  local row = cards[card.code] or {}
  return math.floor(tonumber(row[SCORED]) or card.value or 0)
end

function Init()
  local deck = Pieces.find("deck") or error("the set-up has no deck")
  deck:recall():shuffle():deal(HAND)
  Pieces.place("played", { x = deck.x + 200, y = deck.y, label = "Played" })
  State.public.deck, State.public.turns = deck, 0
  State.public.scores = {}
  for player = 1, Game.players do
    State.public.scores[player] = 0
  end
  Game.turn = 1
end

Moves.play = {
  args = { Arg.choice("card", Pieces.codes) },
  drag = { piece = "card", from = "hand", to = "played" },
  play = function(player, code)
    local game = State.public
    local card = Pieces.find(code, player):move("played")
    game.scores[player] = game.scores[player] + points(card)
    Say(player, "plays " .. card.name .. " for " .. points(card) .. ".")
    game.deck:deal(1, player)
    game.turns = game.turns + 1
    Game.next_turn()
  end,
}

function Update()
  local game = State.public
  if game.turns >= ROUNDS * Game.players or Pieces.count(Game.turn) == 0 then
    Game.finish(game.scores)
  end
end
