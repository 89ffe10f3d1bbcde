-- Taking, dropping, throwing and the inventory.
local common = require "toybox.story.common"
local rooms = require "toybox.story.rooms"

local carrying = {}

phrases {
  take = "{Actor} take{s} {noun}.",
  take_from = "{Actor} take{s} {noun} from {holder}.",
  take_listed = "Taken.",
  drop_listed = "Dropped.",
  take_self = "You pull yourself together.",
  take_animate = "{Noun} would rather stay on the ground.",
  take_already = "{Actor} already {has} {noun}.",
  take_fixed = "{Noun} {is} staying right where {they noun} {is}.",
  take_scenery = "{Noun} belong{s} here. Best leave {them noun} be.",
  take_part = "{Noun} {is} part of {holder}.",
  take_owned = "{Holder} {has} {noun}. You could always ask.",
  take_beaten = "{Holder} got to {noun} first.",
  take_inside = "Not while you are using {noun} as furniture.",
  take_not_there = "{Noun} {is}n't there.",
  take_full = "Your hands are full. You will have to put something down.",
  drop = "{Actor} put{s} {noun} down.",
  not_held = "{Actor} {has}n't got {noun}.",
  throw = "{Actor} toss{es} {noun} a short way.",
  throw_at = "{Actor} throw{s} {noun} at {second}, to no great effect.",
  throw_animate = "{Actor} throw{s} {noun} at {second}, and miss{es}.",
  inventory = "You are carrying {list}.",
  inventory_worn = "You are wearing {list}.",
  inventory_empty = "Your hands are empty.",
}

---Worn things, parts and scenery weigh nothing.
---@param holder Entity
---@param item Entity
---@return boolean
local function has_room_for(holder, item)
  if not holder.capacity then
    return true
  end
  local used = item.size or 1
  for _, other in ipairs(holder:contents()) do
    if other ~= item and not (other.worn or other.part or other.scenery) then
      used = used + (other.size or 1)
    end
  end
  return used <= holder:get "capacity"
end

extend_component "thing" { has_room_for = has_room_for }

---Why a thing cannot be picked up by anybody, if it cannot.
---@param item Entity
---@param actor Entity
---@return Markup|boolean|nil
local function why_immovable(item, actor)
  if item.animate and not item.portable then
    return phrase "take_animate"
  end
  if item.part then
    return common.refuse("take_part", { holder = item.location })
  end
  if item:get "fixed" or item:get "scenery" or item.found_in or item.between then
    return common.say(item.fixed, item, actor)
      or phrase(item.scenery and "take_scenery" or "take_fixed")
  end
end

---@param act Act
---@return Markup|boolean|nil
local function check_take(act)
  local actor, item = act.actor, act.noun
  local way = item.way_of_stairs and not act.second and item:way_of_stairs(actor)
  if way then
    return common.redirect(act, { verb = "go", direction = way })
  end
  if item == actor or item.location == actor then
    return phrase(item == actor and "take_self" or "take_already")
  end
  if act.second and not item:within(act.second) then
    return phrase "take_not_there"
  end
  if actor:within(item) then
    return phrase "take_inside"
  end
  local owner = common.carrier(item)
  if owner and owner ~= actor and not item.part then
    return common.refuse(owner.player and "take_beaten" or "take_owned", { holder = owner })
  end
  return why_immovable(item, actor)
    or item.price and phrase("take_for_sale", { price = item:price_text() })
    or not has_room_for(actor, item) and phrase "take_full"
end

verb "take" {
  "take/get/carry/hold/grab/seize/steal/collect/fetch/catch/gather/pick [noun many loose]",
  "pick up [noun many loose]",
  "take/get/remove/grab/steal/pick/pull [noun many inside] from/off [second]",
  "take/get/remove/pull [noun many inside] out/off of [second]",
  "take/get out [noun many]",
  touch = "noun",
  doing = "taking {noun}",
  help = "TAKE LAMP picks something up. You can also TAKE CUP AND PEN, TAKE TWO COINS, TAKE ALL, "
    .. "or TAKE ALL FROM BOX.",
  check = check_take,
  run = function(act)
    act.from = act.noun.location
    act.noun:move(act.actor)
    act.noun.moved = true
  end,
  report = function(act)
    if not act.from or act.from.room then
      return common.report_briefly(act, phrase "take")
    end
    local holder = ("{the @%s}"):format(act.from.id)
    return common.report_briefly(act, phrase("take_from", { holder = holder }))
  end,
}

---Gets a thing ready to leave the actor's hands, by taking it off if it is worn. True refuses.
---@param act Act
---@return Markup|boolean|nil
function carrying.check_letting_go(act)
  local item = act.noun
  if not act.actor:has(item) then
    return phrase(item == act.actor and "yourself" or "not_held")
  end
  if item.part then
    return common.refuse("take_part", { holder = item.location })
  end
  if item.worn then
    implicitly { verb = "take_off", actor = act.actor, noun = item }
  end
  return item.worn == true
end

---@param act Act
local function put_down(act)
  local holder = act.actor.location --[[@as Entity]]
  local fits = not holder.seat and has_room_for(holder, act.noun)
  act.noun:move(fits and holder or holder.location)
  act.noun.moved = true
end

verb "drop" {
  "drop/discard/release [noun many held]",
  "put/set/lay/throw down/away [noun many held]",
  touch = "noun",
  doing = "putting {noun} down",
  help = "DROP LAMP puts something down. DROP ALL BUT LAMP keeps only that.",
  check = carrying.check_letting_go,
  run = put_down,
  report = function(act)
    return common.report_briefly(act, phrase "drop")
  end,
}

verb "throw" {
  "throw/toss/hurl/fling/chuck [noun held]",
  "throw/toss/hurl/fling/chuck [noun held] at/to/against/over/through/off [second]",
  hold = "noun",
  check = carrying.check_letting_go,
  run = put_down,
  report = function(act)
    return phrase(
      not act.second and "throw" or act.second.animate and "throw_animate" or "throw_at"
    )
  end,
}

verb "inventory" {
  "inventory/i/inv/possessions",
  "take/check inventory",
  "list",
  ticks = false,
  help = "INVENTORY, or I, lists what you are carrying. It takes no time.",
  run = function(act)
    local things = rooms.visible_contents(act.actor, act.actor)
    local held, worn = {}, {}
    for _, item in ipairs(things) do
      table.insert(item.worn and worn or held, item)
    end
    say(#held > 0 and phrase("inventory", { list = list(held) }) or phrase "inventory_empty")
    if #worn > 0 then
      say(phrase("inventory_worn", { list = list(worn) }))
    end
    for _, item in ipairs(things) do
      rooms.describe_contents(item, act.actor)
    end
  end,
}

return carrying
