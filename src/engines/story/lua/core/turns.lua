-- How players in one room share time. Waiting is kept, so that it is no undo step.
local native = require "toybox.story.core.native"
local telling = require "toybox.story.core.telling"
local visit = require "toybox.story.core.visit"

local turns = {}

story { idle_seconds = 20, kept = { "wake_at" } }

extend_component "player" {
  saved = { has_acted = false },
  kept = { "held_commands", "waiting_since", is_idle = false },
}

---@param character Entity
---@return Mode
function turns.mode(character)
  if story.is_open then
    return "free"
  end
  local place = native.place(character)
  while place and not place:get("mode") do
    place = place.location
  end
  return (place or story):get("mode") or "turns"
end

---@param character Entity
---@return "away"|"idle"|"busy"|"acted"|"ready"
function turns.state(character)
  return visit.seat_of(character).away and "away"
    or character.is_idle and "idle"
    or character:asked() and "busy"
    or character.has_acted and "acted"
    or "ready"
end

local function players_in(room)
  local found = {}
  for _, other in ipairs(room and players() or {}) do
    if native.place(other) == room then
      found[#found + 1] = other
    end
  end
  return found
end

local function others_ready(character)
  local found = {}
  for _, other in ipairs(players_in(native.place(character))) do
    if other ~= character and turns.state(other) == "ready" then
      found[#found + 1] = other
    end
  end
  return found
end

local function guide_of(character)
  for _, other in ipairs(players_in(native.place(character))) do
    local state = turns.state(other)
    if other == character or state == "ready" or state == "acted" then
      return other ~= character and other or nil
    end
  end
end

---Those who must act before this player can take time.
---@param character Entity
---@return Entity[]
function turns.blockers(character)
  local mode = turns.mode(character)
  if mode == "guided" then
    return { guide_of(character) }
  end
  return mode == "turns" and character.has_acted and others_ready(character) or {}
end

---Makes a player wait, with the commands that are to run when their turn comes.
---@param character Entity
---@param commands (string|Attempt)[]
function turns.hold(character, commands)
  local names = list(turns.blockers(character), "the")
  character.waiting_since = character.waiting_since or visit.call.time
  if turns.mode(character) == "guided" then
    telling.tell(character, phrase("turn_guided", { names = names }), nil, "note")
  else
    character.held_commands = commands
    telling.tell(character, phrase("turn_waiting", { names = names }), nil, "note")
  end
end

---@param character Entity
---@return (string|Attempt)[]
function turns.release(character)
  local held = character.held_commands or {}
  character.held_commands, character.waiting_since = nil, nil
  return held
end

local function lead(guide, from)
  local to = native.place(guide)
  for _, follower in ipairs(players_in(from)) do
    turns.release(follower)
    if to and to ~= from then
      follower:move(to)
      telling.tell(follower, phrase("turn_led"), { guide = guide })
      turns.look_round(follower)
    end
  end
end

---@param character Entity
function turns.look_round(character)
  local outer = player
  visit.set_player(character)
  if verbs.look then
    visit.within({}, try, { verb = "look", actor = character })
  end
  visit.set_player(outer)
end

---Notes a command that took time. True when it ends a round, so that the world ticks.
---@param character Entity
---@param from Entity? The room in which it began.
---@param mode Mode That room's.
---@return boolean
function turns.spend(character, from, mode)
  local room = native.place(character)
  if mode == "guided" then
    lead(character, from)
  end
  if room ~= from or mode ~= "turns" then
    character.has_acted = false
    return true
  elseif #others_ready(character) > 0 then
    character.has_acted = true
    return false
  end
  for _, other in ipairs(players_in(room)) do
    other.has_acted = false
  end
  return true
end

---When those who keep this player waiting are passed over.
---@param character Entity
---@return integer?
function turns.due_time(character)
  return character.waiting_since and character.waiting_since + math.ceil(story.idle_seconds * 1000)
end

---Passes over those who have kept somebody waiting too long.
function turns.pass_the_idle()
  for _, waiter in ipairs(players()) do
    local due = turns.due_time(waiter)
    for _, idler in ipairs(due and due <= visit.call.time and turns.blockers(waiter) or {}) do
      idler.is_idle = true
      telling.tell(idler, phrase("turn_passed"), nil, "note")
    end
  end
end

function turns.set_alarm()
  local soonest
  for _, waiter in ipairs(players()) do
    local due = turns.due_time(waiter)
    soonest = due and math.min(due, soonest or due) or soonest
  end
  story.wake_at = soonest
end

return turns
