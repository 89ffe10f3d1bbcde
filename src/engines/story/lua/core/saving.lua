-- The verbs that reach outside the story, and what follows an undo or a load.
local company = require "toybox.story.core.company"
local declaring = require "toybox.story.core.declaring"
local ending = require "toybox.story.core.ending"
local exits = require "toybox.story.core.exits"
local interrupts = require "toybox.story.core.interrupts"
local native = require "toybox.story.core.native"
local telling = require "toybox.story.core.telling"
local ticks = require "toybox.story.core.ticks"
local turns = require "toybox.story.core.turns"
local visit = require "toybox.story.core.visit"

local saving = {}

verb "undo" {
  "undo",
  meta = true,
  help = "Takes back your last move. It can be repeated, and works after the end.",
  run = function()
    visit.undoing = native.undo()
    return not visit.undoing and "To take a move back, type UNDO by itself." or nil
  end,
}

---The client acts when the line is over, so nothing may follow.
local function ask_client(request)
  return function(act)
    local name = (act.topic or ""):gsub('^"(.*)"$', "%1")
    act.actor:clear_queue()
    native.ask_client(act.actor, request, name)
  end
end

verb "save" {
  "save",
  "save [topic]",
  "save game",
  "save as [topic]",
  meta = true,
  help = "Saves the game. Give it a name if you like: SAVE before the troll.",
  run = ask_client("save"),
}

verb "load" {
  "load/restore",
  "load/restore [topic]",
  "load/restore game",
  meta = true,
  help = "Goes back to a save: LOAD before the troll.",
  run = ask_client("load"),
}

verb "quit" { "quit/q", meta = true, help = "Stops playing.", run = ask_client("quit") }

local function forget_waiting()
  for _, character in ipairs(players()) do
    turns.release(character)
  end
  turns.set_alarm()
end

verb "restart" {
  "restart",
  meta = true,
  help = "Begins the story again. UNDO takes that back.",
  check = function()
    local is_alone = #visit.taken_seats() == 1
    return not is_alone and not visit.call.by_host and "Only the host can restart a shared story."
  end,
  run = function(act)
    forget_waiting()
    visit.queue, visit.queued, visit.destroyed = {}, {}, {}
    native.step()
    native.reset()
    visit.within({}, company.set_up)
    for i, seat in ipairs(visit.taken_seats()) do
      seat.plays = i == 1 and "player" or "player" .. i
      native.cast(seat.number, seat.plays)
    end
    for _, seat in ipairs(visit.taken_seats()) do
      visit.within({}, company.admit, seat)
    end
    visit.set_player(act.actor)
  end,
}

local function remind(character)
  interrupts.remind(character)
  interrupts.prompt(character)
  if ticks.have_ended() then
    telling.tell(character, ending.WAYS_ON, nil, "note")
  end
end

---@param seat Seat?
function saving.undone(seat)
  forget_waiting()
  local character = seat and find(seat.plays)
  if not character then
    return
  end
  visit.set_player(character)
  local room = native.place(character)
  local place = room and " (" .. escape(exits.title(character, room)) .. ")" or ""
  telling.tell(character, "Undone." .. place, nil, "note")
  raise("undo", character)
  remind(character)
end

function saving.loaded()
  company.recast()
  forget_waiting()
  for _, character in ipairs(players()) do
    visit.set_player(character)
    turns.look_round(character)
    raise("load", character)
    remind(character)
  end
end

local function is_count(value)
  return math.type(value) == "integer" and value >= 0
end

local function is_list_of(value, is_sound)
  for key, item in pairs(type(value) == "table" and value or { false }) do
    if math.type(key) ~= "integer" or type(item) ~= "table" or not is_sound(item) then
      return false
    end
  end
  return true
end

local function of_type(name)
  return function(value)
    return type(value) == name
  end
end

---What the core itself relies on.
local SOUND = {
  story = {
    clock = is_count,
    turns = is_count,
    entities_made = is_count,
    score = of_type("number"),
    time_rate = of_type("number"),
    time_owed = function(owed)
      return type(owed) == "number" and owed >= 0 and owed < 1
    end,
    outcome = function(outcome)
      return outcome == "won" or outcome == "lost"
    end,
    timers = function(timers)
      return is_list_of(timers, function(timer)
        return type(timer.due) == "number" and type(timer.owner or story) == "userdata"
      end)
    end,
  },
  name = of_type("string"),
  mapped = function(mapped)
    for _, drawn in pairs(type(mapped) == "table" and mapped or { false }) do
      if type(drawn) ~= "table" or type(drawn.exits) ~= "table" then
        return false
      end
    end
    return true
  end,
  interrupts = function(stack)
    return is_list_of(stack, function(question)
      return interrupts.exists(question.handler)
    end)
  end,
}

local function find_damage_in(entity)
  local declared = native.declared(entity)
  if
    not declaring.kind(declared.kind or "") or entity.id:find("^player%d*$") and not entity.player
  then
    return ("'%s' is of a kind that this story does not have"):format(entity)
  end
  for name in pairs(native.stored_names(entity)) do
    local is_sound = entity == story and SOUND.story[name] or name ~= "story" and SOUND[name]
    if name:sub(1, 1) ~= "~" and declared["~keeping"][name] ~= "saved" then
      return ("this story does not save %s.%s"):format(entity, name)
    elseif is_sound and not is_sound(entity[name]) then
      return ("%s.%s makes no sense"):format(entity, name)
    end
  end
end

---@return string?
function saving.find_damage()
  for _, entity in ipairs(native.every()) do
    local damage = find_damage_in(entity)
    if damage then
      return damage
    end
  end
end

return saving
