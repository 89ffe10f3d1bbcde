-- Looking closely, and the other senses.
local common = require "toybox.story.common"
local rooms = require "toybox.story.rooms"

phrases {
  examine = {
    "{Noun} {is} just what {they noun} seem{s} to be.",
    "You look {noun} over, and find no surprises.",
  },
  examine_self = "You look much as you remember.",
  examine_animate = "{Noun} look{s} back at you.",
  examine_shut = "{Noun} {is} shut.",
  examine_open = "{Noun} {is} open.",
  examine_carrying = "{Noun} {has} {list}.",
  read = "There is nothing written on {noun}.",
  read_animate = "{Noun} {is} hard to read.",
  read_dark = "It is too dark to read.",
  search = "You go over {noun} carefully, and turn up nothing.",
  search_alone = "You cast about, but nothing new turns up. Try searching one thing at a time.",
  search_animate = "{Noun} would have views about that.",
  search_empty = "There is nothing in {noun}.",
  search_bare = "There is nothing on {noun}.",
  look_under = "Nothing is hiding under {noun}.",
  look_behind = "Nothing is lurking behind {noun}.",
  look_through = "You learn nothing new by peering through {noun}.",
  look_way = "That way lies {place}.",
  examine_here = "It is all round you. Have a [look](look).",
  examine_next_door = "You would get a better view by going {way}.",
  look_way_unknown = "You would have to go and see.",
  look_way_none = "Nothing that way catches your eye.",
  examine_floor = "Whatever is underfoot is holding you up nicely.",
  examine_above = "You look up. Nothing there needs your attention.",
  examine_walls = "You look all round, and find nothing that you had missed.",
  found = "{Actor} find{s} {a found}.",
  find_here = "{Noun} {is} right here.",
  find_held = "You have {noun} with you.",
  find = "Not here, at any rate. You could {go} and look.",
  count = "You count {list}, and get the same answer twice.",
  listen = "{Noun} {has} nothing to tell you.",
  listen_alone = "You hold still and listen. Nothing out of the way.",
  smell = "{Noun} smell{s} much as you would expect.",
  smell_alone = "You sniff the air. It is air.",
  smell_self = "You have smelled worse.",
  smell_animate = "There is no polite way to do that.",
  taste = "You decide that you can live without knowing.",
  taste_animate = "You don't know {noun} nearly well enough.",
  touch = "{Noun} feel{s} just as {they noun} look{s}.",
  touch_self = "Still all there.",
  touch_animate = "{Noun} might prefer to be asked first.",
  distant = "{Self} {is} too far away.",
}

---@param act Act
local function examine(act)
  local noun, viewer = act.noun, act.actor
  local said = common.say(noun.description or noun.text, noun, viewer)
  if noun.openable and (not noun.open or noun.door) then
    local state = phrase(noun.open and "examine_open" or "examine_shut")
    said = common.say(state, noun, viewer) or said
  end
  said = rooms.describe_contents(noun, viewer) or said
  for _, state in ipairs(noun:gather "state_text") do
    said = common.say(state, noun, viewer) or said
  end
  if not said then
    common.stock_reply(act)
  end
  local carried = noun.animate and noun ~= viewer and rooms.visible_contents(noun, viewer) or {}
  if #carried > 0 then
    say(phrase("examine_carrying", { list = list(carried) }))
  end
end

verb "examine" {
  "examine/x/check/describe/watch/inspect/study/regard/observe/view/see/scan [noun]",
  "look/l/peer/stare/gaze at [noun]",
  "look/l [noun]",
  "look/l/peer at [noun] through/with [second]",
  "look/l/peer through [second] at [noun]",
  "examine/x [noun] through/with [second]",
  help = "EXAMINE LAMP, or X LAMP, looks closely at something. Try it on anything that is "
    .. "mentioned.",
  run = examine,
}

verb "read" {
  "read/peruse [noun]",
  prefer = function(_, item)
    return item.text ~= nil or item.entries ~= nil
  end,
  check = function(act)
    if not act.actor:in_light() then
      return phrase "read_dark"
    end
    if not act.noun.text and act.noun.description and not act.noun.animate then
      return common.redirect(act, { verb = "examine", noun = act.noun })
    end
  end,
  run = function(act)
    if not common.say(act.noun.text, act.noun, act.actor) then
      common.stock_reply(act)
    end
  end,
}

---@param value any
---@return boolean
local function is_id(value)
  return type(value) == "string" and value:find "^[%w_]+$" ~= nil
end

---Brings out what an attribute such as `under` hides. True if there was anything.
---@param act Act
---@param attribute string
---@return boolean
local function discover(act, attribute)
  local cover = act.noun
  if not is_id(cover[attribute]) then
    return common.say(cover[attribute], cover, act.actor)
  end
  local found = the[cover[attribute]]
  if found.discovered or found.location and not found.hidden then
    return false
  end
  found.discovered, found.hidden = true, false
  found.location = found.location or act.actor:place()
  report(phrase "found", { found = found })
  act.actor:mention(found)
  return true
end

---@param act Act
---@return Markup?
local function search(act)
  local noun = act.noun
  if not noun then
    return common.stock_reply(act)
  end
  if noun.container and not noun.transparent and not common.open_first(act.actor, noun) then
    return
  end
  local listed = rooms.describe_contents(noun, act.actor)
  if discover(act, "within_it") or discover(act, "under") or discover(act, "behind") or listed then
    return
  end
  if noun.container or noun.supporter then
    return phrase(noun.supporter and "search_bare" or "search_empty")
  end
  common.stock_reply(act)
end

verb "search" {
  "search",
  "search/frisk/explore [noun]",
  "look/l/peer/search/rummage in/inside/into/on [noun]",
  help = "SEARCH SACK looks in or through something. LOOK UNDER and LOOK BEHIND may also pay.",
  run = search,
}

---@param attribute string
---@return fun(act: Act)
local function look_for(attribute)
  return function(act)
    if not discover(act, attribute) then
      common.stock_reply(act)
    end
  end
end

verb "look_under" {
  "look/l/peer/search/check under/beneath/underneath [noun]",
  run = look_for "under",
}
verb "look_behind" { "look/l/peer/search/check behind [noun]", run = look_for "behind" }
common.stock_verb "look_through" { "look/l/peer through/out [noun]", "look/l/peer out of [noun]" }

verb "look_way" {
  "look/l [direction]",
  run = function(act)
    local exit = act.actor:place():exit(act.direction, act.actor)
    if not (exit and exit.to) then
      return phrase "look_way_none"
    end
    if exit.to:visited(act.actor) then
      return phrase("look_way", { place = escape(exit.to:get "name") })
    end
    return phrase "look_way_unknown"
  end,
}

---The words after EXAMINE, if that is how the line begins.
---@param line string
---@return string[]?
local function words_examined(line)
  local typed = table.concat(common.words(line), " ")
  local rest = typed:match "^x (.+)" or typed:match "^examine (.+)" or typed:match "^look at (.+)"
  return rest and common.words((rest:gsub("^the ", "")))
end

---@param room Entity
---@param words string[]
---@return boolean
local function is_called(room, words)
  local names = table.concat(common.words_for(room), " ")
  return #common.filter(words, function(word)
    return common.among(names, word)
  end) == #words
end

-- Descriptions name the rooms next door, which are out of scope but should not be denied.
on("not_understood", function(viewer, line, why)
  local here, words = viewer:place(), (why == "absent" or why == "other") and words_examined(line)
  if not (words and here and viewer:in_light()) then
    return
  elseif is_called(here, words) then
    return phrase "examine_here"
  end
  for _, exit in ipairs(here:exits(viewer)) do
    if exit.to and is_called(exit.to, words) then
      return phrase("examine_next_door", { way = common.link(exit.direction) })
    end
  end
end)

-- The parser gives this for a floor, walls or sky that the story has no thing for.
verb "look_about" {
  ticks = false,
  run = function(act)
    return phrase("examine_" .. act.topic)
  end,
}

verb "find" {
  "find/locate/seek [noun known]",
  "look/search for [noun known]",
  "where is/are [noun known]",
  ticks = false,
  run = function(act)
    if act.actor:has(act.noun) then
      return phrase "find_held"
    end
    if act.actor:sees(act.noun) or act.actor:within(act.noun) then
      return phrase "find_here"
    end
    return phrase("find", { go = common.link("go", "go to " .. act.noun:get "name") })
  end,
}

verb "count" {
  "count [noun]",
  run = function(act)
    local name = act.noun:get "name"
    local alike = common.filter(act.actor:scope(), function(item)
      return item:get "name" == name
    end)
    return phrase("count", { list = list(alike) })
  end,
}

---@param attribute string
---@return fun(act: Act)
local function sense(attribute)
  return function(act)
    local noun = act.noun
    if noun and common.say(noun[attribute], noun, act.actor) then
      return
    end
    if noun or not rooms.say_local(act.actor, attribute) then
      common.stock_reply(act)
    end
  end
end

verb "listen" { "listen/hear", "listen to/at [noun]", "hear [noun]", run = sense "sound" }
verb "smell" { "smell/sniff/breathe", "smell/sniff [noun]", run = sense "smell" }
verb "taste" { "taste/lick [noun]", touch = "noun", run = sense "taste" }
verb "touch" { "touch/feel/poke/prod/tap/scratch [noun]", touch = "noun", run = sense "feel" }

---An `instead` rule, so that a distant thing's own rules come first.
---@param slot string
---@return Rule
local function out_of_reach(slot)
  return function(self, act)
    if self.distant and common.among(verbs[act.verb].touch or "", slot) then
      return self:get "distant" and (common.text(self.distant, self, act.actor) or phrase "distant")
    end
  end
end

extend_component "thing" {
  saved = { "discovered" },
  instead = { any = out_of_reach "noun", second_any = out_of_reach "second" },
  check = function(self, problem)
    for _, attribute in ipairs { "under", "behind", "within_it" } do
      if is_id(self[attribute]) then
        common.check_ids(self, problem, attribute, self[attribute])
      end
    end
  end,
}
