-- Food and drink, and vessels to fill and empty.
local common = require "toybox.story.common"
local rooms = require "toybox.story.rooms"

phrases {
  eat = "{Actor} eat{s} {noun}, down to the last crumb.",
  eat_some = "{Actor} eat{s} some of {noun}.",
  eat_cannot = "You are not that hungry.",
  eat_animate = "{Noun} {is} company, not lunch.",
  drink = "{Actor} drink{s} {noun}, down to the last drop.",
  drink_some = "{Actor} take{s} a sip of {noun}.",
  drink_liquid = "{Actor} drink{s} some {liquid} from {noun}.",
  drink_cannot = "There is nothing to drink in {noun}.",
  vessel_full = "{Self} {is} full of {liquid}.",
  fill = "{Actor} fill{s} {noun} with {liquid}.",
  fill_cannot = "{Noun} {is}n't much good for filling.",
  fill_already = "{Noun} {is} full already.",
  fill_no_source = "There is nothing here to fill {noun} from.",
  empty_liquid = "{Actor} pour{s} the {liquid} away.",
  empty_over = "{Actor} pour{s} the {liquid} over {second}.",
  empty_into = "{Actor} pour{s} the {liquid} into {second}.",
  empty_already = "There is nothing in {noun} to tip out.",
}

component "consumable" { is = "thing", saved = { portions = 1 } }
food = component "food" { is = "consumable" }
beverage = component "beverage" { is = "consumable" }

vessel = component "vessel" {
  is = "thing",
  saved = { "liquid" },
  words = function(self)
    return self.liquid
  end,
  note = function(self)
    return self.liquid
  end,
  state_text = function(self)
    return self.liquid and phrase("vessel_full", { liquid = self.liquid })
  end,
}

---@param act Act
local function consume(act)
  local item = act.noun
  item.portions = item.portions - 1
  if item.heals then
    act.actor:heal(item.heals)
  end
  if item.portions <= 0 then
    item:move(nil)
  end
end

---@param act Act
---@return boolean
local function cannot_get_hold(act)
  local item = act.noun
  return not (item.fixed or item.scenery or common.take_first(act.actor, item))
end

verb "eat" {
  "eat/devour/consume/munch [noun food]",
  touch = "noun",
  help = "EAT and DRINK do you good, now and then.",
  check = function(act)
    if act.noun.beverage then
      return common.redirect(act, { verb = "drink", noun = act.noun })
    end
    if not act.noun.food then
      return phrase(
        act.noun == act.actor and "yourself" or act.noun.animate and "eat_animate" or "eat_cannot"
      )
    end
    return cannot_get_hold(act)
  end,
  run = consume,
  report = function(act)
    return phrase(act.noun.portions > 0 and "eat_some" or "eat")
  end,
}

verb "drink" {
  "drink/sip/swallow/quaff [noun]",
  "drink/sip from [noun]",
  touch = "noun",
  prefer = function(_, item)
    return (item.beverage or item.liquid or item.source) ~= nil
  end,
  check = function(act)
    local item = act.noun
    if item.food then
      return common.redirect(act, { verb = "eat", noun = item })
    end
    act.liquid = item.liquid or item.source
    return not (item.beverage or act.liquid) and phrase "drink_cannot" or cannot_get_hold(act)
  end,
  run = function(act)
    if act.noun.beverage then
      consume(act)
    elseif act.noun.liquid then
      act.noun.liquid = nil
    end
  end,
  report = function(act)
    if act.noun.beverage then
      return phrase(act.noun.portions > 0 and "drink_some" or "drink")
    end
    return phrase("drink_liquid", { liquid = act.liquid })
  end,
}

verb "fill" {
  "fill/refill [noun vessel]",
  "fill/refill [noun vessel] with/from/at/in [second source]",
  "dip [noun vessel] in/into [second source]",
  touch = "noun second",
  check = function(act)
    if not act.noun.vessel or act.noun.liquid then
      return phrase(act.noun.vessel and "fill_already" or "fill_cannot")
    end
    act.from = act.second
      or common.filter(act.actor:scope(), function(item)
        return item.source and not item.distant and act.actor:reaches(item)
      end)[1]
    return not (act.from and (act.from.source or act.from.liquid)) and phrase "fill_no_source"
      or cannot_get_hold(act)
  end,
  run = function(act)
    act.noun.liquid = act.from.source or act.from.liquid
    if not act.from.source then
      act.from.liquid = nil
    end
  end,
  report = function(act)
    return phrase("fill", { liquid = act.noun.liquid })
  end,
}

---@param act Act
local function pour(act)
  local liquid, target = act.noun.liquid, act.second
  local caught = target and target.vessel and not target.liquid
  act.noun.liquid = nil
  if target and caught then
    target.liquid = liquid
  end
  act.told = phrase(
    caught and "empty_into" or target and "empty_over" or "empty_liquid",
    { liquid = liquid }
  )
end

---Moves each thing by its own action, so that no rule about it is got round.
---@param act Act
local function tip_out(act)
  local target = act.second
  local putting = not target and "drop" or target.supporter and "put_on" or "put_in"
  for _, item in ipairs(rooms.visible_contents(act.noun, act.actor)) do
    if try { verb = "take", actor = act.actor, noun = item, silent = true } then
      try { verb = putting, actor = act.actor, noun = item, second = target }
    end
  end
end

verb "empty" {
  "empty/pour/spill/tip [noun]",
  "empty/pour/tip out [noun]",
  "empty/pour/spill/tip [noun] in/into/on/onto/over [second]",
  touch = "noun second",
  prefer = function(_, item, slot)
    return slot == "noun" and (item.liquid or item.container) ~= nil
  end,
  check = function(act)
    local item = act.noun
    if item.liquid then
      return cannot_get_hold(act)
    end
    if item.container and not common.open_first(act.actor, item) then
      return true
    end
    local holds_things = (item.container or item.supporter)
      and rooms.visible_contents(item, act.actor)[1]
    return not holds_things and phrase "empty_already"
  end,
  run = function(act)
    (act.noun.liquid and pour or tip_out)(act)
  end,
  report = function(act)
    return act.told
  end,
}
