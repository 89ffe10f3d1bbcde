-- What the prelude holds while the engine is calling it. None of it outlasts the call.
local native = require "toybox.story.core.native"

---@class Frame
---@field act Act?
---@field names {self: Entity?}? For messages.
---@field ticking Entity?
---@field hushed Entity? Who is not to be told anything.

---@class Call
---@field seat integer
---@field time integer
---@field by_host boolean
---@field line string?
---@field person string?

---@class Visit
---@field call Call
---@field frame Frame
---@field names {player: Entity?, actor: Entity?} For messages.
---@field said integer Messages so far, whether or not anybody heard.
---@field label {text: Markup, at: integer?}? Goes before the player's next message.
---@field opening table[]? What is said before anybody has joined.
---@field seats Seat[]?
---@field queue Queued[]
---@field queued Queued[] By the command that is running.
---@field commands integer
---@field prompts table<string, {text: Markup?, frame: Frame?, question: Question?}> By player.
---@field destroyed table<string, boolean>
---@field ending {text: Markup?, frame: Frame}?
---@field undoing boolean
local visit = {}

---@param character Entity?
function visit.set_player(character)
  visit.names = { player = character, actor = character }
  native.set_player(character)
end

---@param call Call?
function visit.begin(call)
  visit.call = call or { seat = -1, time = 0, by_host = false }
  visit.frame, visit.said, visit.commands, visit.undoing = {}, 0, 0, false
  visit.queue, visit.queued, visit.prompts, visit.destroyed = {}, {}, {}, {}
  visit.label, visit.opening, visit.seats, visit.ending = nil, nil, nil, nil
  visit.set_player(native.find("player"))
end

---Calls `work` with `frame` as the present one.
---@param frame Frame
---@param work function
---@return any
function visit.within(frame, work, ...)
  local outer = visit.frame
  visit.frame = frame
  local result = work(...)
  visit.frame = outer
  return result
end

---@return Seat[]
function visit.taken_seats()
  visit.seats = visit.seats or native.seats()
  return visit.seats
end

---@return Entity[]
function players()
  local found = {}
  for _, seat in ipairs(visit.taken_seats()) do
    local character = native.find(seat.plays)
    if character and character.arrived then
      found[#found + 1] = character
    end
  end
  return found
end

---@param character Entity
---@return Seat?
function visit.seat_of(character)
  for _, seat in ipairs(visit.taken_seats()) do
    if seat.plays == character.id then
      return seat
    end
  end
end

---Raises unless the files are still loading.
---@param what string
function visit.need_loading(what)
  if not native.loading() then
    error(what .. " can be declared only while the files load", 0)
  end
end

visit.begin()
return visit
