-- Cards by their codes, such as "qs" and "10h".

local cards = {}

cards.QUEEN = "qs"
cards.SUIT_NAMES = { c = "club", d = "diamond", s = "spade", h = "heart" }

local SIGNS = { c = "♣", d = "♦", s = "♠", h = "♥" }
local RANKS = { "2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a" }

---@type table<string, string>, table<string, integer>, table<string, integer>
cards.suit, cards.rank, cards.points = {}, {}, {}
local order = {}
for place, suit in ipairs({ "c", "d", "s", "h" }) do
  for index, rank in ipairs(RANKS) do
    local card = rank .. suit
    cards.suit[card], cards.rank[card] = suit, index + 1
    cards.points[card] = card == cards.QUEEN and 13 or suit == "h" and 1 or 0
    order[card] = place * #RANKS + index
  end
end

---The order of a sorted hand.
function cards.before(a, b)
  return order[a] < order[b]
end

---Such as "Q♠".
function cards.short(card)
  return card:sub(1, -2):upper() .. SIGNS[cards.suit[card]]
end

---@param list string[]
function cards.listed(list)
  local words = {}
  for index, card in ipairs(list) do
    words[index] = cards.short(card)
  end
  return table.concat(words, " ")
end

---@param list string[]
---@param test fun(card: string): boolean
---@return string[]
function cards.those(list, test)
  local kept = {}
  for _, card in ipairs(list) do
    kept[#kept + 1] = test(card) and card or nil
  end
  return kept
end

---@param list string[]
function cards.of_suit(list, suit)
  return cards.those(list, function(card)
    return cards.suit[card] == suit
  end)
end

---The place in the trick of the card that is taking it.
---@param trick string[]
function cards.taking(trick)
  local best = 1
  for index, card in ipairs(trick) do
    if cards.suit[card] == cards.suit[trick[1]] and cards.rank[card] > cards.rank[trick[best]] then
      best = index
    end
  end
  return best
end

---@param list string[]
function cards.total(list)
  local points = 0
  for _, card in ipairs(list) do
    points = points + cards.points[card]
  end
  return points
end

return cards
