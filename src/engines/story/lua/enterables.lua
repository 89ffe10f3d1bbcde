-- Things to get in or on, and things such as stairs that lead somewhere.
local common = require "toybox.story.common"

phrases {
  enter_on = "{Actor} get{s} onto {noun}.",
  enter_in = "{Actor} climb{s} into {noun}.",
  enter_seat = "{Actor} settle{s} on {noun}.",
  enter_already = "You are there already.",
  enter_held = "You would have to put {noun} down first.",
  enter_full = "There is no room for you there.",
  enter = "{Noun} {was}n't made for that.",
  enter_alone = "There is nothing obvious to get into here.",
  enter_animate = "{Noun} would object.",
  exit_off = "{Actor} get{s} off {holder}.",
  exit_out = "{Actor} climb{s} out of {holder}.",
  exit_not_in = "You aren't in {noun}.",
  exit_which = "Which way? {Exits} would tell you the choices.",
  stand = "You are on your feet already.",
  sit = "{Actor} sit{s} on the ground for a moment, and get{s} up again.",
  climb = "You wouldn't get far up {noun}.",
  climb_alone = "There is nothing obvious to climb.",
  climb_animate = "{Noun} {is} not a ladder.",
  ride = "{Noun} {is}n't going to take you anywhere.",
}

enterable = component "enterable" { is = "thing", fixed = true }
seat = component "seat" { is = "supporter enterable" }
vehicle = component "vehicle" { is = "container enterable" }

local STAIRS = "stairs staircase stairway steps"

---Stairs that do not say where they lead go the room's one way up or down.
---@param item Entity
---@param actor Entity
---@return string?
local function way_of_stairs(item, actor)
  local words = common.words(item:get "name")
  if item.enterable or not item:get "scenery" or not common.among(STAIRS, words[#words] or "") then
    return nil
  end
  local way = common.only(actor:place():exits(actor), function(exit)
    return exit.direction == "up" or exit.direction == "down"
  end)
  return item:get("leads", actor) or way and way.direction
end

extend_component "thing" { way_of_stairs = way_of_stairs }

---The direction that a door or a stair leads in from here.
---@param actor Entity
---@param item Entity
---@return string?
local function way_through(actor, item)
  for _, exit in ipairs(item.between and actor:place():exits(actor) or {}) do
    if exit.door == item then
      return exit.direction
    end
  end
  return item:get("leads", actor) or way_of_stairs(item, actor)
end

---@param act Act
---@param attribute string
---@return Entity?
local function only_one(act, attribute)
  return common.only(act.actor:scope(), function(item)
    return item[attribute] and not act.actor:within(item)
  end)
end

---@param act Act
---@return true
local function enter_whatever_is_here(act)
  if act.actor:place():exit("inside", act.actor) then
    return common.redirect(act, { verb = "go", direction = "inside" })
  end
  local target = common.only(act.actor:scope(), function(item)
    return item.enterable and item.container and not act.actor:within(item)
  end) or only_one(act, "door")
  if target then
    return common.redirect(act, { verb = "enter", noun = target })
  end
  common.stock_reply(act)
  return true
end

---@param actor Entity
---@param target Entity
---@return Markup|boolean|nil
local function check_getting_in(actor, target)
  if actor:within(target) then
    return phrase "enter_already"
  end
  if actor:has(target) then
    return phrase "enter_held"
  end
  if target.capacity and not target:has_room_for(actor) then
    return phrase "enter_full"
  end
  if not actor.location.room and not target:within(actor.location) then
    if not implicitly { verb = "exit", actor = actor } then
      return true
    end
  end
  return not common.open_first(actor, target)
end

verb "enter" {
  "enter/board",
  "get in/on",
  "enter/cross/board/mount [noun enterable]",
  "get/go/climb/step/jump/hop/walk/crawl in/into/inside/on/onto/through [noun enterable]",
  "sit/lie/stand/sleep/rest on/in/at [noun enterable]",
  "sit/lie down on/in [noun enterable]",
  "go/walk across/over/along/up/down [noun leads]",
  touch = "noun",
  doing = "getting into {noun}",
  check = function(act)
    if not act.noun then
      return enter_whatever_is_here(act)
    end
    local way = way_through(act.actor, act.noun)
    if way then
      return common.redirect(act, { verb = "go", direction = way })
    end
    if not act.noun.enterable then
      common.stock_reply(act)
      return true
    end
    return check_getting_in(act.actor, act.noun)
  end,
  run = function(act)
    act.actor:move(act.noun)
  end,
  report = function(act)
    return phrase(act.noun.seat and "enter_seat" or act.noun.supporter and "enter_on" or "enter_in")
  end,
}

---@param act Act
---@return Markup|true
local function leave_room(act)
  local here = act.actor:place() --[[@as Entity]]
  local way = here:exit("outside", act.actor)
    or common.only(here:exits(act.actor), function(exit)
      return exit.to
    end)
  return way and common.redirect(act, { verb = "go", direction = way.direction })
    or phrase("exit_which", { Exits = common.link("EXITS", "exits") })
end

verb "exit" {
  "exit/leave/dismount/disembark",
  "get/climb/step out/off/down",
  "exit/leave/dismount [noun enterable]",
  "exit/leave room",
  "get/climb/step/jump off/from [noun enterable]",
  "get/climb/step/jump out/off of [noun enterable]",
  doing = "getting up",
  check = function(act)
    local actor, holder = act.actor, act.actor.location --[[@as Entity]]
    ---@cast holder Entity
    if act.noun and actor:has(act.noun) then
      return common.redirect(act, { verb = "drop", noun = act.noun })
    end
    if act.noun and not actor:within(act.noun) then
      return phrase "exit_not_in"
    end
    if holder.room then
      return leave_room(act)
    end
    act.holder = holder
    return not common.open_first(actor, holder)
  end,
  run = function(act)
    act.actor:move(act.holder.location)
  end,
  report = function(act)
    return phrase(
      act.holder.supporter and "exit_off" or "exit_out",
      { holder = ("{the @%s}"):format(act.holder.id) }
    )
  end,
}

common.stock_verb "stand" {
  "stand/rise",
  "stand/get up",
  check = function(act)
    return not act.actor.location.room and common.redirect(act, { verb = "exit" })
  end,
}

common.stock_verb "sit" {
  "sit/lie/kneel",
  "sit/lie/kneel down",
  check = function(act)
    if act.actor.location.seat then
      return phrase "enter_already"
    end
    local target = only_one(act, "seat")
    return target and common.redirect(act, { verb = "enter", noun = target })
      or common.try_the_obvious(act)
  end,
}

---@param act Act
---@return true?
local function enter_if_it_can_be(act)
  if act.noun and (act.noun.enterable or way_through(act.actor, act.noun)) then
    return common.redirect(act, { verb = "enter", noun = act.noun })
  end
end

common.stock_verb "climb" {
  "climb/scale",
  "climb/scale/ascend/descend [noun leads]",
  "climb up/down/over [noun leads]",
  touch = "noun",
  check = function(act)
    if not act.noun and act.actor:place():exit("up", act.actor) then
      return common.redirect(act, { verb = "go", direction = "up" })
    end
    return enter_if_it_can_be(act)
  end,
}

common.stock_verb "ride" {
  "ride/drive/row/sail [noun vehicle]",
  touch = "noun",
  check = enter_if_it_can_be,
}
