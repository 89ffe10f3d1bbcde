local native = require "toybox.story.core.native"
local telling = require "toybox.story.core.telling"
local visit = require "toybox.story.core.visit"

local ending = {}

local VERDICTS = { won = "ending_won", lost = "ending_lost" }

story { saved = { "outcome", is_open = false } }

function finish(outcome, text)
  assert(VERDICTS[outcome], 'the outcome must be "won" or "lost"')
  visit.said = visit.said + 1
  if not story.outcome then
    story.outcome = outcome
    visit.ending = { text = text, frame = { act = visit.frame.act, names = visit.frame.names } }
  elseif text and not visit.ending then
    announce(text)
  end
end

local function tell_everybody(text, style)
  for _, character in ipairs(players()) do
    telling.tell(character, text, nil, style)
  end
end

---Tells of an ending, once the command that brought it has had its say. True if there was one.
---@return boolean
function ending.conclude()
  local due = visit.ending
  if not due then
    return false
  end
  visit.ending = nil
  native.step()
  for _, character in ipairs(players()) do
    character.interrupts = {}
  end
  visit.within(due.frame, announce, due.text or "")
  tell_everybody(phrase(VERDICTS[story.outcome]), "ending")
  raise("finish", story.outcome)
  if story:get("open_world") then
    story.is_open = true
    tell_everybody(phrase("ending_open"), "note")
    raise("open")
  else
    tell_everybody(phrase("ending_ways_on"), "note")
  end
  return true
end

return ending
