-- The verbs that reach outside the story, and what follows an undo or a load.
local company = require "toybox.story.core.company"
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
    return not visit.undoing and phrase("undo_in_chain") or nil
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
    telling.tell(character, phrase("ending_ways_on"), nil, "note")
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
  local place = room and escape(exits.title(character, room)) or "Nowhere"
  telling.tell(character, phrase("undone", { place = place }), nil, "note")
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

return saving
