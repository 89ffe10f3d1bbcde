-- Verbs, and the way of an action through the rules.
local layers = require "toybox.story.core.layers"
local native = require "toybox.story.core.native"
local telling = require "toybox.story.core.telling"
local visit = require "toybox.story.core.visit"
local voice = require "toybox.story.core.voice"

local actions = {}

local SLOTS = { "noun", "second" }
local OTHER_PARTS = { "second", "actor" }
local NONE = {}

verbs = {}

function verb(name)
  return function(definition)
    visit.need_loading("a verb")
    local known = verbs[name] or { name = name, place = native.where() }
    verbs[name] = known
    for key, value in pairs(definition) do
      if type(key) == "number" then
        native.add_line(name, value)
        known[#known + 1] = value
      else
        known[key] = value
      end
    end
  end
end

function current_act()
  return visit.frame.act
end

---Text stands for a function that returns it, and a list for one that returns each in turn.
local function result_of(handler, ...)
  if type(handler) == "function" then
    return handler(...)
  end
  return type(handler) == "table" and voice.in_turn(handler) or handler
end

---Says the result if it is text. True when it is text or true.
local function stops(result)
  if type(result) == "string" then
    say(result)
  end
  return result == true or type(result) == "string"
end

local function add_rules(found, subject, phase, key)
  local by_layer = layers.gather(subject, phase, key)
  for i = #by_layer, 1, -1 do
    for _, rule in ipairs(by_layer[i]) do
      found[#found + 1] = { subject = subject, rule = rule }
    end
  end
end

---Those whose rules apply, from the noun outwards, and the prefixes of their rules' keys.
local function subjects_of(act)
  local subjects, prefixes = {}, {}
  if act.noun and not act.noun.room then
    subjects[1] = act.noun
  end
  for _, part in ipairs(OTHER_PARTS) do
    if act[part] then
      subjects[#subjects + 1] = act[part]
      prefixes[#subjects] = part .. "_"
    end
  end
  local place = act.room
  while place do
    subjects[#subjects + 1] = place
    place = place.location
  end
  subjects[#subjects + 1] = story
  return subjects, prefixes
end

local function rules_for(phase, act, meta)
  local found = {}
  if meta then
    add_rules(found, story, phase, act.verb)
    return found
  end
  local subjects, prefixes = subjects_of(act)
  for i = 1, #subjects do
    local at = phase == "before" and #subjects + 1 - i or i
    local prefix = prefixes[at] or ""
    add_rules(found, subjects[at], phase, prefix .. act.verb)
    add_rules(found, subjects[at], phase, prefix .. "any")
  end
  return found
end

---Runs a phase's rules until `ends`, given a result and whether the rule spoke, is true.
local function run_rules(phase, act, meta, ends)
  for _, found in ipairs(rules_for(phase, act, meta)) do
    local ended = visit.within({ act = act, names = { self = found.subject } }, function()
      local said = visit.said
      local result = result_of(found.rule, found.subject, act)
      return ends(result, visit.said > said)
    end)
    if ended then
      return true
    end
  end
  return false
end

local function replaces(result, has_spoken)
  return stops(result) or has_spoken and result ~= false
end

local function names_slot(slots, slot)
  return slots and slots:find(slot, 1, true)
end

local function is_out_of_reach(act, known)
  for _, slot in ipairs(SLOTS) do
    local wanted = names_slot(known.touch, slot) or names_slot(known.hold, slot)
    local barrier = wanted and act[slot] and native.barrier(act.actor, act[slot])
    if barrier then
      local values = { it = act[slot], barrier = barrier }
      say(phrase("out_of_reach"), values)
      return true
    end
  end
  return false
end

local function is_portable(object)
  return not (object:get("fixed") or object:get("scenery") or object:get("animate"))
end

local function fails_to_take(act, object)
  if not verbs.take then
    say(phrase("not_holding"), { it = object })
    return true
  end
  implicitly("take", object)
  return object.location ~= act.actor
end

-- What plainly cannot be carried is tried last, so that its own rules have their say first.
local function fails_to_hold(act, known, portable)
  for _, slot in ipairs(SLOTS) do
    local object = names_slot(known.hold, slot) and act[slot]
    if object and object.location ~= act.actor and is_portable(object) == portable then
      if fails_to_take(act, object) then
        return true
      end
    end
  end
  return false
end

local function is_unready(act, known)
  if known.light and not act.actor:in_light() then
    say(phrase("too_dark"))
    return true
  end
  return is_out_of_reach(act, known) or fails_to_hold(act, known, true)
end

local function refuses_order(act)
  if not act.ordered_by or act.implicit then
    return false
  elseif act.actor.player then
    say(phrase("order_player"))
    return true
  end
  local answer = not verbs[act.verb].meta and act.actor:get("obeys", act)
  if answer ~= true then
    local frame = { act = act, names = { self = act.actor } }
    visit.within(frame, say, answer or phrase("order_refused"))
  end
  return answer ~= true
end

local function give_report(act, known)
  local text = result_of(known.report, act)
  if type(text) == "string" then
    report(text)
  end
end

local function carry_out(act, known)
  stops(result_of(known.run, act))
  act.done = true
  local from = native.told()
  local hushed = (act.silent or act.implicit) and telling.listener(act) or nil
  visit.within({ act = act, hushed = hushed }, give_report, act, known)
  local to = native.told()
  run_rules("after", act, known.meta, function(result)
    if type(result) == "string" then
      telling.retract(telling.listener(act), from, to)
      say(result)
    end
  end)
end

local function run_stages(act, known, is_order)
  local is_stopped = is_order and refuses_order(act)
    or run_rules("before", act, known.meta, stops)
    or is_unready(act, known)
    or run_rules("instead", act, known.meta, replaces)
    or stops(result_of(known.check, act))
    or fails_to_hold(act, known, false)
  if not is_stopped then
    carry_out(act, known)
  end
  raise("action", act)
end

local function present_actor()
  local act, ticking = visit.frame.act, visit.frame.ticking
  return act and act.actor or ticking and ticking.animate and ticking or player
end

---@param attempt string|Attempt
---@return Act
local function new_act(attempt, noun, second)
  local act = { verb = attempt, noun = noun, second = second }
  if type(attempt) == "table" then
    layers.merge(act, attempt)
  end
  if not verbs[act.verb] then
    error(("there is no verb called '%s'"):format(act.verb), 0)
  end
  act.noun, act.second = act.noun and the[act.noun], act.second and the[act.second]
  act.actor = the[act.actor or present_actor()]
  act.room, act.understood, act.done = act.actor:place(), true, nil
  return act
end

local function perform(act)
  local is_order, outer = act.ordered_by ~= nil, visit.frame.act
  if outer and outer.actor == act.actor then
    act.ordered_by, is_order = outer.ordered_by, false
  end
  visit.within({ act = act }, run_stages, act, verbs[act.verb], is_order)
  return act
end

---@param attempt Attempt
---@return Act
function actions.perform(attempt)
  return perform(new_act(attempt))
end

function try(attempt, noun, second)
  return perform(new_act(attempt, noun, second)).done == true
end

function implicitly(attempt, noun, second)
  local act = new_act(attempt, noun, second)
  act.implicit = true
  local doing = verbs[act.verb].doing or ("trying to %s {noun}"):format((act.verb:gsub("_", " ")))
  visit.within({ act = act }, function()
    telling.tell(act.actor, phrase("first_doing", { doing = doing }), nil, "note")
  end)
  return perform(act).done == true
end

---Whether a command takes time, by the four layers.
---@param act Act|{verb: string?, understood: boolean, ticks: boolean?}
---@return boolean
function actions.takes_time(act)
  local known, ticks = verbs[act.verb] or NONE, act.understood
  if known.ticks ~= nil then
    ticks = known.ticks
  elseif known.meta then
    ticks = false
  end
  local verdict = act.ticks
  if verdict == nil and known.timing then
    verdict = known.timing(act, ticks)
  end
  if verdict == nil then
    return ticks
  end
  return verdict
end

---@param attempt Attempt
---@param slot string
---@param candidate Entity
---@return integer
function actions.prefer(attempt, slot, candidate)
  local prefer = verbs[attempt.verb].prefer
  local liking = prefer and prefer(attempt, candidate, slot)
  if type(liking) ~= "number" then
    liking = liking and 1 or prefer and liking == false and -1 or 0
  end
  liking = liking + (candidate.salience or 0)
  return liking > 0 and math.ceil(liking) or math.floor(liking)
end

---@param attempt Attempt
---@param slot string
---@return Entity?
function actions.infer(attempt, slot)
  local infer = verbs[attempt.verb].infer
  return infer and infer(attempt, slot)
end

return actions
