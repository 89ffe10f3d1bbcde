-- A bot that ducks what it can, and gets rid of its dangerous cards when it cannot follow suit.

local cards = require("cards")
local rank, suit, QUEEN = cards.rank, cards.suit, cards.QUEEN

---@param worth fun(card: string): number
local function best(list, worth)
  local chosen = list[1]
  for _, card in ipairs(list) do
    chosen = worth(card) > worth(chosen) and card or chosen
  end
  return chosen
end

---How glad it would be to lose the card. Low spades guard against the queen.
local function danger(card, hand)
  if suit[card] == "s" and not State.public.played[QUEEN] then
    return card == QUEEN and 100 or rank[card] > rank[QUEEN] and 50 + rank[card] or rank[card] - 15
  end
  return rank[card] + (suit[card] == "h" and 3 or 0) - #cards.of_suit(hand, suit[card])
end

local function pass(hand)
  local ranked = { table.unpack(hand) }
  table.sort(ranked, function(a, b)
    return danger(a, hand) > danger(b, hand)
  end)
  return { table.unpack(ranked, 1, 3) }
end

---How many of its suit the others still hold, below it and above it.
local function rivals(card, held)
  local below, above = 0, 0
  for other, its_suit in pairs(suit) do
    if its_suit == suit[card] and not held[other] and not State.public.played[other] then
      below, above =
        below + (rank[other] < rank[card] and 1 or 0), above + (rank[other] > rank[card] and 1 or 0)
    end
  end
  return below, above
end

local function lead(legal, hand)
  local held = {}
  for _, card in ipairs(hand) do
    held[card] = true
  end
  local hunting = not (State.public.played[QUEEN] or held[QUEEN] or held.ks or held.as)
  return best(legal, function(card)
    local below, above = rivals(card, held)
    local is_risky = suit[card] == "s"
      and rank[card] >= rank[QUEEN]
      and not State.public.played[QUEEN]
    return (above == 0 and -20 or -2 * below)
      + (is_risky and -40 or 0)
      + (hunting and suit[card] == "s" and 7 or 0)
      - #cards.of_suit(hand, suit[card])
  end)
end

local function follow(legal)
  local game = State.public
  local to_beat = rank[game.trick[cards.taking(game.trick)]]
  local is_last = #game.trick == 3
  local is_free = game.tricks == 0
    or (is_last and cards.total(game.trick) == 0 and suit[legal[1]] ~= "h")
  return best(legal, function(card)
    if card == QUEEN then
      return rank[card] < to_beat and 100 or -100
    elseif is_free or rank[card] < to_beat then
      return 20 + rank[card]
    end
    return is_last and rank[card] or -rank[card]
  end)
end

return function(player)
  local hand, trick = Pieces.codes(player), State.public.trick
  if Game.phase == "passing" then
    return "pass", pass(hand)
  elseif Game.phase == "scoring" then
    return "ready"
  end
  local legal = {}
  for index, offer in ipairs(Game.offers(player)) do
    legal[index] = offer[2]
  end
  if #trick == 0 then
    return "play", lead(legal, hand)
  elseif suit[legal[1]] == suit[trick[1]] then
    return "play", follow(legal)
  end
  return "play", best(legal, function(card)
    return danger(card, hand)
  end)
end
