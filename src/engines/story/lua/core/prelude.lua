-- Loads the core notation, and returns the functions that the engine calls.
local visit = require "toybox.story.core.visit"
require "toybox.story.core.events"
require "toybox.story.core.entities"
require "toybox.story.core.wording"

local actions = require "toybox.story.core.actions"
local babble = require "toybox.story.core.babble"
local company = require "toybox.story.core.company"
local declaring = require "toybox.story.core.declaring"
local input = require "toybox.story.core.input"
local panels = require "toybox.story.core.panels"
local saving = require "toybox.story.core.saving"
local turns = require "toybox.story.core.turns"

---Each of these is given a Call.
local calls = { set_up = company.set_up, carry_on = input.resume, loaded = saving.loaded }

function calls.join(call)
  company.admit(assert(company.seat(call.seat)))
  input.resume()
end

function calls.leave(call)
  company.retire_unplayed(call.person)
  input.resume()
end

function calls.type(call)
  local said = visit.said
  local character = company.admit(assert(company.seat(call.seat)))
  if visit.said > said then
    input.resume()
  end
  input.type(character, call.line)
end

function calls.time_out()
  turns.pass_the_idle()
  input.resume()
end

function calls.undone(call)
  saving.undone(company.seat(call.seat))
end

local questions = {
  prepare = declaring.prepare,
  check = require "toybox.story.core.checks",
  inspect = require "toybox.story.core.inspecting",
  outline = require "toybox.story.core.outlining",
  panels = panels.draw_all,
  find_damage = require "toybox.story.core.damage",
}

function questions.seal(pack)
  declaring.seal()
  local most = math.tointeger(story.max_players)
  assert(most and most >= 1 and most <= company.SEATS_MAX, "max_players must be from 1 to 32")
  return {
    title = tostring(story.title or pack),
    about = tostring(story.about or ""),
    max_players = most,
    private = story.private == true,
  }
end

function questions.narrate()
  return { ticks = story.clock, score = story.score, outcome = story.outcome }
end

function questions.babble(number)
  local seat = company.seat(number)
  local character = seat and find(seat.plays)
  visit.set_player(character)
  return { text = babble(character) }
end

-- The parser calls these two in the middle of a visit.
local hooks = { prefer = actions.prefer, infer = actions.infer }

for name, handler in pairs(calls) do
  hooks[name] = function(call)
    visit.begin(call)
    handler(call)
  end
end

for name, handler in pairs(questions) do
  hooks[name] = function(subject)
    visit.begin()
    return handler(subject)
  end
end

visit.begin()
return hooks
