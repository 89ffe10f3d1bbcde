-- Giving, showing and buying.
local answers = require "toybox.story.answers"
local carrying = require "toybox.story.carrying"
local common = require "toybox.story.common"
local dialogue = require "toybox.story.dialogue"

phrases {
  give = "{Actor} give{s} {noun} to {second}.",
  give_self = "How thoughtful. Just what you wanted.",
  give_thing = "{Second} {is} in no position to accept.",
  give_full = "{Second} can't carry any more.",
  no_gift = "{Second} politely decline{s} {noun}.",
  show = "{Actor} show{s} {noun} to {second}.",
  show_thing = "{Second} {is} hard to impress.",
  no_interest = "{Second} take{s} a polite look at {noun}, and that is all.",
  take_for_sale = "{Noun} cost{s} {price}. You could BUY {them noun}.",
  for_sale = "The price is {price}.",
  buy = "{Actor} buy{s} {noun} for {price}.",
  buy_cannot = "{Noun} {is}n't for sale.",
  buy_poor = "{Noun} cost{s} {price}, which is more than you have.",
  sell = "Nobody here is buying.",
}

---@param act Attempt
---@param slot string
---@return Entity?
local function infer_listener(act, slot)
  return slot == "second" and dialogue.listener(act.actor --[[@as Entity]]) or nil
end

---@param act Act
---@return Markup|boolean|nil
local function check_gift(act)
  local actor, taker = act.actor, act.second
  if taker == actor or not taker.speaker then
    return phrase(taker == actor and "give_self" or "give_thing")
  end
  if taker.asleep then
    return common.refuse("asleep", { self = taker })
  end
  act.found = answers.for_thing(taker, "gifts", actor, act.noun)
  if act.found and act.found.answer.refuse then
    answers.give(act.found, taker, actor)
    return true
  end
  if not (act.found or taker.player or find(taker.following) == actor) then
    return common.say(taker.no_gift, taker, actor) or phrase "no_gift"
  end
  return not taker:has_room_for(act.noun) and phrase "give_full" or carrying.check_letting_go(act)
end

verb "give" {
  "give/offer/feed/pay/hand [noun many held] to [second speaker]",
  "give/offer/feed/pay/hand [second speaker!] [noun many held]",
  "feed/pay [second speaker] with [noun held]",
  hold = "noun",
  touch = "second",
  help = "GIVE COIN TO BOB hands it over, if he wants it. SHOW COIN TO BOB only lets him look.",
  infer = infer_listener,
  check = check_gift,
  run = function(act)
    act.noun:move(act.second)
    act.noun.moved = true
    if act.found then
      act.actor:emit(
        phrase "give",
        { actor = act.actor, noun = act.noun, second = act.second },
        act.actor
      )
      answers.give(act.found, act.second, act.actor)
    end
  end,
  report = function(act)
    return not act.found and phrase "give" or nil
  end,
}

verb "show" {
  "show/display/present [noun held] to [second speaker]",
  "show/display/present [second speaker!] [noun held]",
  infer = infer_listener,
  check = function(act)
    if act.second == act.actor then
      return common.redirect(act, { verb = "examine", noun = act.noun })
    end
    return not act.second.speaker and phrase "show_thing"
      or act.second.asleep and common.refuse("asleep", { self = act.second })
  end,
  run = function(act)
    local item, viewer = act.noun, act.second
    if viewer.player then
      report(phrase "show")
      common.tell(item.description, item, viewer)
      return
    end
    local found = answers.for_thing(viewer, "shown", act.actor, item)
      or answers.for_words(viewer, "topics", act.actor, item:get "name")
    if not found then
      return phrase "no_interest"
    end
    answers.give(found, viewer, act.actor)
  end,
}

---@param amount integer
---@return string
local function money_text(amount)
  local currency = story.currency or "coins"
  return ("%d %s"):format(amount, amount == 1 and currency:gsub("s$", "") or currency)
end

extend_component "thing" {
  saved = { "price" },
  price_text = function(self)
    return money_text(self.price)
  end,
  state_text = function(self)
    return self.price and phrase("for_sale", { price = self:price_text() })
  end,
}

extend_component "creature" { saved = { "money" } }

on("status", function(viewer, add)
  if viewer.money then
    add("Money", money_text(viewer.money))
  end
end)

verb "buy" {
  "buy/purchase/order [noun price]",
  "buy/purchase/order [noun price] from [second speaker]",
  "pay for [noun price]",
  check = function(act)
    local item = act.noun
    if not item.price then
      return phrase "buy_cannot"
    end
    act.cost = item:price_text()
    return (act.actor.money or 0) < item.price and phrase("buy_poor", { price = act.cost })
      or not act.actor:has_room_for(item) and phrase "take_full"
  end,
  run = function(act)
    act.actor.money = (act.actor.money or 0) - act.noun.price
    act.noun.price, act.noun.moved = false, true
    act.noun:move(act.actor)
  end,
  report = function(act)
    return phrase("buy", { price = act.cost })
  end,
}

common.stock_verb "sell" {
  "sell/trade [noun held]",
  "sell/trade [noun held] to/with [second speaker]",
}
