-- Containers and supporters, and putting things in and on them.
local carrying = require "toybox.story.carrying"
local common = require "toybox.story.common"

phrases {
  put_in = "{Actor} put{s} {noun} in {second}.",
  put_on = "{Actor} put{s} {noun} on {second}.",
  put_in_listed = "Done.",
  put_on_listed = "Done.",
  put_itself = "You can't put {noun} inside {themselves noun}. People have tried.",
  put_on_itself = "{Noun} can't very well rest on {themselves noun}.",
  put_loop = "Not while {second} {is} inside {noun}.",
  put_not_container = "{Second} won't hold {noun}.",
  put_not_supporter = "{Noun} wouldn't stay on {second}.",
  put_animate = "{Second} might prefer to be given {noun}.",
  put_already = "{Noun} {is} there already.",
  put_full = "There is no room for {noun} there.",
}

container = component "container" { is = "thing closure", open = true }
supporter = component "supporter" { is = "thing", fixed = true }

---@param act Act
---@param kind "container"|"supporter"
---@return Markup|boolean|nil
local function why_not_there(act, kind)
  local item, target = act.noun, act.second
  if item == target then
    return phrase(kind == "container" and "put_itself" or "put_on_itself")
  end
  if target:within(item) then
    return phrase "put_loop"
  end
  if not target[kind] then
    return phrase(target.animate and "put_animate" or "put_not_" .. kind)
  end
  if item.location == target then
    return phrase "put_already"
  end
  return not target:has_room_for(item) and phrase "put_full"
end

---@param kind "container"|"supporter"
---@return fun(act: Act): Markup|boolean|nil
local function check_put(kind)
  return function(act)
    local actor, target = act.actor, act.second
    if kind == "supporter" and target == actor then
      return common.redirect(act, { verb = "wear", noun = act.noun })
    end
    return why_not_there(act, kind)
      or not common.take_first(actor, act.noun)
      or carrying.check_letting_go(act)
      or not common.open_first(actor, target)
  end
end

---@param act Act
local function put(act)
  act.noun:move(act.second)
  act.noun.moved = true
end

---@param act Act
---@return Markup?
local function report_put(act)
  return common.report_briefly(act, phrase(act.verb))
end

---Keeps the target, and what is in it already, out of ALL.
---@param act Attempt
---@param item Entity
---@param slot string
---@return integer?
local function prefer_others(act, item, slot)
  if slot == "noun" and act.second and (item == act.second or item:within(act.second)) then
    return -1
  end
end

verb "put_on" {
  "put/place/set/lay/drop/leave/rest [noun many held] on/onto/upon/over [second supporter]",
  "hang/drape [noun many held] on/onto/upon/over/from [second supporter]",
  "hang up [noun many held] on [second supporter]",
  "hang/put [noun many held] up/down on [second supporter]",
  touch = "noun second",
  prefer = prefer_others,
  infer = function(act, slot)
    return slot == "second"
        and common.only(act.actor:scope(), function(item)
          return item.supporter and item ~= act.noun
        end)
      or nil
  end,
  check = check_put "supporter",
  run = put,
  report = report_put,
}

verb "put_in" {
  "put/place/insert/drop/stuff/stow/throw/hide [noun many held] in/into/inside [second container]",
  touch = "noun second",
  help = "PUT COIN IN BOX and PUT CUP ON TABLE do as they say. So does PUT ALL IN SACK.",
  prefer = prefer_others,
  check = check_put "container",
  run = put,
  report = report_put,
}
