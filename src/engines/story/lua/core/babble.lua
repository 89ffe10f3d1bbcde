-- The `random` bot, which types what a player might and what nobody would, to shake out faults.
local native = require "toybox.story.core.native"
local ticks = require "toybox.story.core.ticks"

-- These would have the tool that is playing leave the story.
local AVOIDED = { save = true, load = true, quit = true, restart = true, undo = true }

local ODDITIES = {
  "",
  "again",
  "oops lamp",
  "it",
  "all",
  "take all but me",
  "drop all",
  "xyzzy plugh",
  "0",
  "99999999999999999999",
  "{actor} [x](y) *z* %s \\",
  "взять 灯 🙂",
  "...,,, and and then",
}

local function any_noun(character)
  if chance(10) then
    return pick { "it", "them", "him", "her", "me", "all", "everything", "unicorn" }
  end
  local name = pick(character:scope()):get("name")
  return chance(50) and name or name:match("(%S+)%s*$") or name
end

local function fill(line, character)
  local words = line:gsub("%b[]", function(slot)
    return (slot:gsub("%s", ":"))
  end)
  return (
    words:gsub("%S+", function(word)
      local slot = word:match("^%[(%a+)")
      if slot == "direction" then
        return pick(directions).name
      elseif slot == "number" then
        return tostring(math.random(0, 12))
      elseif slot then
        return any_noun(character)
      end
      local alternatives = {}
      for alternative in word:gmatch("[^/]+") do
        alternatives[#alternatives + 1] = alternative
      end
      return pick(alternatives)
    end)
  )
end

local function any_command(character)
  local usable = {}
  for name, known in pairs(verbs) do
    usable[#usable + 1] = known[1] and not AVOIDED[name] and known or nil
  end
  return usable[1] and fill(pick(pick(usable)), character) or ""
end

local function plausible(character)
  local room = native.place(character)
  local ways = room and room:exits(character) or {}
  if ways[1] and chance(25) then
    return pick(ways).direction
  elseif chance(20) then
    return pick { "take ", "take ", "examine ", "open ", "talk to " } .. any_noun(character)
  elseif chance(5) then
    return any_noun(character) .. ", " .. any_command(character)
  end
  return any_command(character)
end

---@param character Entity?
---@return string
return function(character)
  local question = character and character:asked()
  if not character then
    return "look"
  elseif ticks.have_ended() or chance(1) then
    return ticks.have_ended() and chance(30) and "restart" or "undo"
  elseif question and question.choices and chance(80) then
    return tostring(math.random(#question.choices))
  elseif chance(5) then
    return pick(ODDITIES)
  elseif chance(5) then
    return plausible(character) .. pick { ". ", " then ", " and ", " " } .. plausible(character)
  end
  return plausible(character)
end
