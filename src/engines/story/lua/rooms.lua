-- Describing a room and what is in it: LOOK and EXITS.
local common = require "toybox.story.common"

local rooms = {}

phrases {
  dark_heading = "Darkness",
  dark = "It is too dark to see a thing.",
  room_things = "You can see {list} here.",
  room_people = "{List} {be} here.",
  room_exits = "Ways out: {exits}.",
  things_on = "On {holder} {be} {list}.",
  things_in = "In {holder} {be} {list}.",
  exits = "From here you can go {exits}.",
  exits_none = "There is no obvious way out.",
}

extend_component "thing" { saved = { "moved" } }

extend_component "room" {
  saved = { visitors = {} },
  proper = function(self)
    return self:get("name"):find "^The " ~= nil or self:get("name"):find "^An? " ~= nil
  end,
  visited = function(self, visitor)
    if visitor then
      return self.visitors[visitor.id] == true
    end
    return next(self.visitors) ~= nil
  end,
}

---@param things Entity[]
---@return table<string, Markup>
local function list_parts(things)
  local listed = list(things)
  local several = #things > 1 or things[1]:get "plural"
  return { list = listed, List = common.capital(listed), be = several and "are" or "is" }
end

---@param item Entity
---@param viewer Entity
---@return Markup?
local function own_paragraph(item, viewer)
  return not item.moved and common.text(item.initial, item, viewer)
    or common.text(item.presence, item, viewer)
end

---@param item Entity
---@return boolean
local function is_listed(item)
  return not (item.part or item.between or item:get "scenery")
end

---What can be seen in or on something, leaving out its parts.
---@param holder Entity
---@param viewer Entity
---@return Entity[]
function rooms.visible_contents(holder, viewer)
  local things, seen = holder:contents(), {}
  for _, item in ipairs(things[1] and viewer:scope() or {}) do
    seen[item] = true
  end
  return common.filter(things, function(item)
    return seen[item] and item ~= viewer and is_listed(item)
  end)
end

---@param holder Entity
---@param things Entity[]
local function say_contents(holder, things)
  say(
    phrase(holder.supporter and "things_on" or "things_in", list_parts(things)),
    { holder = holder }
  )
end

---Says what is in or on something, at any depth. True if there is anything.
---@param holder Entity
---@param viewer Entity
---@return boolean
function rooms.describe_contents(holder, viewer)
  local things = (holder.container or holder.supporter) and rooms.visible_contents(holder, viewer)
    or {}
  if #things > 0 then
    say_contents(holder, things)
  end
  for _, item in ipairs(things) do
    rooms.describe_contents(item, viewer)
  end
  return #things > 0
end

---The room, or the shut thing that keeps the viewer from seeing it.
---@param viewer Entity
---@return Entity
local function surroundings(viewer)
  local holder = viewer.location --[[@as Entity]]
  while
    not holder.room
    and holder.location
    and (holder:get "open" ~= false or holder.transparent)
  do
    holder = holder.location --[[@as Entity]]
  end
  return holder
end

---@param things Entity[]
local function list_loose_things(things)
  local people, others = {}, {}
  for _, item in ipairs(things) do
    table.insert(item.animate and not item.plural_name and people or others, item)
  end
  if #others > 0 then
    say(phrase("room_things", list_parts(others)))
  end
  return people
end

---Gives things their own paragraphs, and sorts the rest by what they are in or on.
---@param viewer Entity
---@param here Entity
---@return Entity[] holders
---@return table<string, Entity[]> held
local function introduce_things(viewer, here)
  local holders, held = {}, { [here.id] = {} }
  for _, item in ipairs(viewer:scope()) do
    if item ~= viewer and item ~= here and not common.carrier(item) then
      local holder = item.location or here
      if
        not common.say(own_paragraph(item, viewer), item, viewer)
        and is_listed(item)
        and not viewer:within(item)
      then
        if not held[holder.id] then
          held[holder.id] = {}
          holders[#holders + 1] = holder
        end
        table.insert(held[holder.id], item)
      end
    end
  end
  return holders, held
end

---@param viewer Entity
---@param here Entity
local function describe_things(viewer, here)
  local holders, held = introduce_things(viewer, here)
  local people = list_loose_things(held[here.id])
  for _, holder in ipairs(holders) do
    say_contents(holder, held[holder.id])
  end
  if #people > 0 then
    say(phrase("room_people", list_parts(people)))
  end
end

---The ways out as links, or nil if there are none.
---@param viewer Entity
---@param conjunction string
---@param in_full? boolean With where each is known to lead.
---@return Markup?
function rooms.exit_list(viewer, conjunction, in_full)
  local ways = {}
  for _, exit in ipairs(viewer:place():exits(viewer)) do
    if exit.to then
      local way = common.link(exit.direction)
      if in_full and exit.to:visited(viewer) then
        way = ("%s to %s"):format(way, escape(exit.to:get "name"))
      end
      if exit.door and viewer:sees(exit.door) then
        way = ("%s ({name @%s})"):format(way, exit.door.id)
      end
      ways[#ways + 1] = way
    end
  end
  return ways[1] and common.join(ways, conjunction)
end

---@param viewer Entity
---@param here Entity
---@return Markup
local function heading(viewer, here)
  local title = "# " .. escape(common.capital(here:get "name"))
  local holder = viewer.location
  if not holder or holder == here then
    return title
  end
  return ("%s (%s {the @%s})"):format(title, holder.supporter and "on" or "in", holder.id)
end

---@param viewer Entity
---@param briefly boolean
local function describe_room(viewer, briefly)
  local here = surroundings(viewer)
  local first = here.room and not here:visited(viewer)
  say(heading(viewer, here))
  if here.room and (first or not briefly) then
    common.say(here.description, here, viewer)
  end
  if first then
    here.visitors[viewer.id] = true
    common.say(here.first, here, viewer)
  end
  describe_things(viewer, here)
  local exits = here.room and story.lists_exits ~= false and rooms.exit_list(viewer, "and")
  if exits then
    common.say(phrase("room_exits", { exits = exits }), here, viewer)
  end
end

---An attribute of the viewer's room, or of the nearest region that has it.
---@param viewer Entity
---@param attribute string
---@param parts table<string, Markup>? As for `common.say`.
---@return boolean said
function rooms.say_local(viewer, attribute, parts)
  local place = viewer:place()
  while place and not common.say(place[attribute], place, viewer, parts) do
    place = place.location
  end
  return place ~= nil
end

verb "look" {
  "look/l",
  "look/l around/round/about/here",
  "look/l at room/surroundings",
  "examine/x room/surroundings/here",
  "see/scan/survey",
  help = "LOOK, or L, describes where you are, what is there and the ways out.",
  run = function(act)
    local viewer = act.actor
    if not viewer.player or not viewer:place() then
      return
    end
    if viewer:in_light() then
      return describe_room(viewer, act.briefly)
    end
    say("# " .. phrase "dark_heading")
    if not rooms.say_local(viewer, "darkness") then
      say(phrase "dark")
    end
  end,
}

extend_component "player" { saved = { "welcomed" } }

on("action", function(act)
  if act.verb == "look" and act.actor.player and not act.actor.welcomed then
    act.actor.welcomed = true
    raise("welcome", act.actor)
  end
end)

verb "exits" {
  "exits/ways/directions/map",
  "list exits",
  ticks = false,
  help = "EXITS lists the ways out, and where those that you have tried lead.",
  run = function(act)
    local exits = rooms.exit_list(act.actor, "or", true)
    return exits and phrase("exits", { exits = exits }) or phrase "exits_none"
  end,
}

return rooms
