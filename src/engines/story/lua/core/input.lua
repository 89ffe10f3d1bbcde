-- The one queue that every command goes through, whether it was typed or came from an action.
local actions = require "toybox.story.core.actions"
local company = require "toybox.story.core.company"
local ending = require "toybox.story.core.ending"
local exits = require "toybox.story.core.exits"
local interrupts = require "toybox.story.core.interrupts"
local layers = require "toybox.story.core.layers"
local native = require "toybox.story.core.native"
local telling = require "toybox.story.core.telling"
local ticks = require "toybox.story.core.ticks"
local turns = require "toybox.story.core.turns"
local visit = require "toybox.story.core.visit"

---@class Queued
---@field actor Entity
---@field command string|Attempt

---What became of a command.
---@class Result
---@field understood boolean
---@field ticks boolean?

local input = {}

local COMMANDS_MAX = 200

---Takes an actor's commands out of the queue.
local function withdraw(actor)
  local withdrawn = {}
  for _, name in ipairs { "queued", "queue" } do
    local others = {}
    for _, entry in ipairs(visit[name]) do
      table.insert(entry.actor == actor and withdrawn or others, entry)
    end
    visit[name] = others
  end
  for i, entry in ipairs(withdrawn) do
    withdrawn[i] = entry.command
  end
  return withdrawn
end

local function queue(actor, command)
  table.insert(visit.queued, { actor = actor, command = command })
end

extend_component "entity" { queue = queue, clear_queue = withdraw }

---@return Result
local function fail(character, line, parsed)
  local from = native.told()
  withdraw(character)
  telling.tell(character, parsed.message or "I didn't understand that.", nil, "error")
  local to = native.told()
  local instead = raise("not_understood", character, line, parsed.why)
  if type(instead) == "string" then
    telling.retract(character, from, to)
    telling.tell(character, instead)
  end
  local act = parsed.attempt or {}
  act.actor, act.understood = act.actor or character, false
  return { understood = false, ticks = actions.takes_time(act) }
end

local function perform_for_each(character, parsed)
  local attempt, takes_time = parsed.attempt, false
  attempt.actor = attempt.actor or character
  attempt.ordered_by = attempt.actor ~= character and character or nil
  for i = 1, math.max(#parsed.nouns, 1) do
    local noun = parsed.nouns[i]
    attempt.noun = noun
    if noun and (parsed.is_list or #parsed.nouns > 1) then
      attempt.in_list = true
      visit.label = { text = "{Name @" .. noun.id .. "}: " }
    end
    if not ticks.have_ended() or i == 1 then
      takes_time = actions.takes_time(actions.perform(attempt)) or takes_time
    end
    visit.label = nil
  end
  return takes_time
end

local function is_free(name)
  local known = verbs[name] or {}
  return known.ticks == false or known.meta and not known.ticks
end

---Runs a command that has been understood, unless it must wait its turn.
---@return Result?
local function obey(character, command, parsed)
  local name = parsed.attempt.verb
  if ticks.have_ended() and not (verbs[name] or {}).meta then
    withdraw(character)
    telling.tell(character, phrase("ending_over") .. " " .. phrase("ending_ways_on"), nil, "note")
    return { understood = true }
  elseif not is_free(name) and turns.blockers(character)[1] then
    turns.hold(character, { command, table.unpack(withdraw(character)) })
    return nil
  end
  if parsed.memory then
    native.keep_memory(character, parsed.memory)
  end
  if parsed.rest then
    table.insert(visit.queue, 1, { actor = character, command = parsed.rest })
  end
  telling.tell(character, parsed.message or "", nil, "note")
  return { understood = true, ticks = perform_for_each(character, parsed) }
end

---@return Result?
local function read_line(character, line)
  local answered, is_modal = interrupts.offer(character, line)
  if answered then
    if not answered.free then
      native.step()
    end
    return { understood = true, ticks = answered.ticks }
  end
  local parsed = native.parse(character, line)
  if is_modal and not (parsed.kind == "command" and verbs[parsed.attempt.verb].meta) then
    withdraw(character)
    interrupts.remind(character)
    telling.tell(character, phrase("answer_first"), nil, "error")
    return { understood = false }
  elseif parsed.kind == "command" then
    return obey(character, line, parsed)
  end
  native.keep_memory(character, parsed.memory)
  if parsed.kind == "error" then
    return fail(character, line, parsed)
  end
  withdraw(character)
  telling.tell(character, parsed.message or "")
  return { understood = true }
end

local function as_parsed(attempt)
  local copy = {}
  layers.merge(copy, attempt)
  return { attempt = copy, nouns = { copy.noun and the[copy.noun] } }
end

---Brings up to date what the players know and are being asked.
local function catch_up(rooms_before)
  if ending.conclude() and ticks.have_ended() then
    visit.queue, visit.queued = {}, {}
  end
  for _, seat in ipairs(visit.taken_seats()) do
    local character = find(seat.plays)
    if character and character.arrived then
      native.notice(character)
      exits.draw(character, rooms_before[character])
    end
    if character then
      interrupts.prompt(character)
    end
  end
end

local function let_time_pass(character, from, mode)
  native.step()
  company.retire_unplayed()
  story.turns = story.turns + 1
  if turns.spend(character, from, mode) then
    ticks.pass(character)
  end
end

local function run_for_player(character, command)
  local from, mode = native.place(character), turns.mode(character)
  visit.set_player(character)
  local result
  if type(command) == "string" then
    result = read_line(character, command)
  else
    result = obey(character, command, as_parsed(command))
  end
  if not result or visit.undoing then
    return
  elseif not result.understood then
    native.misunderstood(character)
  end
  if result.ticks and character.arrived then
    let_time_pass(character, from, mode)
  end
  ticks.run_exempt(character)
  raise("command", character, type(command) == "string" and command or "", result.understood)
  catch_up { [character] = from }
end

-- A creature's commands are part of the turn that they come up in.
local function run_for_creature(creature, command)
  local parsed = type(command) == "string" and native.parse(creature, command) or as_parsed(command)
  if parsed.kind and parsed.kind ~= "command" then
    withdraw(creature)
    return
  elseif parsed.rest then
    table.insert(visit.queue, 1, { actor = creature, command = parsed.rest })
  end
  perform_for_each(creature, parsed)
  catch_up {}
end

local function next_entry()
  table.move(visit.queue, 1, #visit.queue, #visit.queued + 1, visit.queued)
  visit.queue, visit.queued = visit.queued, {}
  return not visit.undoing and table.remove(visit.queue, 1) or nil
end

local function drain()
  for entry in next_entry do
    visit.commands = visit.commands + 1
    if visit.commands > COMMANDS_MAX then
      visit.queue = {}
      local text = "That is as much as can be done at once: %d commands."
      telling.tell(player, text:format(COMMANDS_MAX), nil, "note")
    elseif visit.seat_of(entry.actor) then
      run_for_player(entry.actor, entry.command)
    elseif not ticks.have_ended() then
      run_for_creature(entry.actor, entry.command)
    end
  end
end

local function next_to_be_released()
  for _, character in ipairs(visit.undoing and {} or players()) do
    if character.waiting_since and not turns.blockers(character)[1] then
      return character
    end
  end
end

---Runs what is queued, and then the commands whose turn has come.
function input.carry_on()
  drain()
  for character in next_to_be_released do
    for _, command in ipairs(turns.release(character)) do
      queue(character, command)
    end
    drain()
  end
  turns.set_alarm()
end

---The same, after something other than a command has happened.
function input.resume()
  catch_up {}
  input.carry_on()
end

---@param character Entity
---@param line string? Nil when it was too long.
function input.type(character, line)
  character.is_idle = false
  if line then
    queue(character, line)
  else
    local text =
      "That is too long for me: a line can have at most 1,000 characters. Try a few words."
    telling.tell(character, text, nil, "error")
    native.misunderstood(character)
  end
  input.carry_on()
end

return input
