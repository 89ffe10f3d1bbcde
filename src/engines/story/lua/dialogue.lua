-- Dialogue trees. Where a conversation has got to is held in the player's interrupt, and what has
-- been said is held by the speaker under the player's id, so no conversation can touch another.
local common = require "toybox.story.common"

local dialogue = {}

phrases {
  talk = "{Noun} {is} good at listening, but that is as far as it goes.",
  talk_animate = "{Noun} {has} nothing much to say just now.",
  talk_self = "You have heard it all before.",
  talk_alone = "There is nobody in particular to talk to.",
  talk_player = "To speak to {noun}, type SAY and then your words.",
  talk_seen = "{Actor} {is} talking to {self}.",
  dialogue_choice = "*{choice}*",
  dialogue_number = "Pick a number from 1 to {count}, or say [goodbye](bye).",
  dialogue_gone = "The moment for that has passed.",
  bye = "You take your leave of {self}.",
  bye_alone = "You aren't talking to anybody. To stop playing, type QUIT.",
}

local END = "end"
---Nodes that hand on to each other without a choice must not do so for ever.
local LONGEST_RUN = 50

---These leave a conversation open, as does anything that takes no time.
local ASIDES = "look examine read ask tell ask_for say show give talk bye yes no"

---@param speaker Entity
---@param listener Entity
---@param key string
---@return integer
function dialogue.times_heard(speaker, listener, key)
  return speaker.said[listener.id .. " " .. key] or 0
end

---@param speaker Entity
---@param listener Entity
---@param key string
---@param option Choice|DialogueNode
function dialogue.record(speaker, listener, key, option)
  speaker.said[listener.id .. " " .. key] = dialogue.times_heard(speaker, listener, key) + 1
  if option.once == "ever" then
    speaker.said[key] = 1
  end
end

---@param speaker Entity
---@param listener Entity
---@param key string
---@param option Choice
---@return boolean
function dialogue.is_open(speaker, listener, key, option)
  if option.once and (speaker.said[key] or dialogue.times_heard(speaker, listener, key) > 0) then
    return false
  end
  return common.holds(option.when, speaker, listener)
end

---@param listener Entity
---@return Entity?
function dialogue.partner(listener)
  local question = listener.player and listener:asked "dialogue"
  return question and find(question.data.speaker) or nil
end

---@param option Choice|DialogueNode
---@param speaker Entity
---@param listener Entity
---@return string?
function dialogue.destination(option, speaker, listener)
  local to = option.to
  if type(to) == "function" then
    return to(speaker, listener)
  end
  return to
end

---@param speaker Entity
---@param listener Entity
---@return boolean
local function can_go_on(speaker, listener)
  local together = speaker:place() == listener:place() or listener:sees(speaker)
  return together and not (speaker.asleep or speaker.dead)
end

---@param name string
---@param index integer
---@param choice Choice
---@return string
local function key_of(name, index, choice)
  return choice.id or name .. "/" .. index
end

---@param node DialogueNode
---@return integer
local function first_choice(node)
  return type(node[1]) == "table" and 1 or 2
end

---@param choice Choice
---@param speaker Entity
---@param listener Entity
---@return Markup
local function label_of(choice, speaker, listener)
  local text = common.text(choice[1], speaker, listener) or "…"
  return escape(plain(text, { self = speaker }, listener))
end

---Offers a node's choices. False if it has none to offer.
---@param speaker Entity
---@param listener Entity
---@param name string
---@return boolean
local function offer(speaker, listener, name)
  local node = speaker.dialogue[name]
  local labels, indexes = {}, {}
  for index = first_choice(node), #node do
    if dialogue.is_open(speaker, listener, key_of(name, index, node[index]), node[index]) then
      labels[#labels + 1] = label_of(node[index], speaker, listener)
      indexes[#indexes + 1] = index
    end
  end
  if #labels > 0 then
    local data = { speaker = speaker.id, node = name, indexes = indexes }
    listener:ask("dialogue", { choices = labels, modal = node.modal, data = data })
  end
  return #labels > 0
end

---@param speaker Entity
---@param listener Entity
---@param name string
local function recite(speaker, listener, name)
  local node = speaker.dialogue[name]
    or error(("'%s' has no dialogue node '%s'"):format(speaker.id, name), 0)
  local again = dialogue.times_heard(speaker, listener, name) > 0 and node.again
  dialogue.record(speaker, listener, name, node)
  common.tell(again or first_choice(node) == 2 and node[1], speaker, listener)
  common.tell(node.effect, speaker, listener)
end

---Goes on from a node until the player has a choice to make, or the conversation is over.
---@param speaker Entity
---@param listener Entity
---@param name string?
---@param recited boolean? The first node's text has been heard just now.
local function proceed(speaker, listener, name, recited)
  for _ = 1, LONGEST_RUN do
    -- An effect may have begun another conversation, which then has the floor.
    if not name or name == END or dialogue.partner(listener) then
      return
    end
    if not recited then
      recite(speaker, listener, name)
    end
    if
      dialogue.partner(listener)
      or not can_go_on(speaker, listener)
      or offer(speaker, listener, name)
    then
      return
    end
    name, recited = dialogue.destination(speaker.dialogue[name], speaker, listener), false
  end
  error(("the dialogue of '%s' goes round and round at '%s'"):format(speaker.id, name), 0)
end

---@param speaker Entity
---@param listener Entity
---@param name string
---@param index integer
local function take_choice(speaker, listener, name, index)
  local choice = speaker.dialogue[name][index]
  local key = choice and key_of(name, index, choice)
  if not (choice and dialogue.is_open(speaker, listener, key, choice)) then
    listener:tell(phrase "dialogue_gone")
    return proceed(speaker, listener, name, true)
  end
  local label = label_of(choice, speaker, listener)
  common.tell(phrase("dialogue_choice", { choice = label }), speaker, listener)
  if choice.once or choice.id then
    dialogue.record(speaker, listener, key, choice)
  end
  for part = 2, #choice do
    common.tell(choice[part], speaker, listener)
  end
  common.tell(choice.effect, speaker, listener)
  local to = dialogue.destination(choice, speaker, listener)
  proceed(speaker, listener, to or name, not to)
end

interrupt "dialogue" {
  answer = function(listener, reply)
    local data = reply.data
    local speaker = find(data.speaker)
    if not reply.choice and not reply.line:find "^%d+$" then
      return false
    end
    if
      not (
        speaker
        and speaker.dialogue
        and speaker.dialogue[data.node]
        and can_go_on(speaker, listener)
      )
    then
      return phrase "dialogue_gone"
    end
    if reply.choice then
      take_choice(speaker, listener, data.node, data.indexes[reply.choice])
    else
      listener:tell(phrase "dialogue_number", { count = #data.indexes })
      proceed(speaker, listener, data.node, true)
    end
    return true
  end,
}

extend_component "speaker" {
  saved = { "opening" },
  heard = function(self, listener, id)
    return dialogue.times_heard(self, listener, id) > 0
  end,
  in_conversation = function(self)
    for _, other in ipairs(players()) do
      if dialogue.partner(other) == self then
        return true
      end
    end
    return false
  end,
  converse = function(self, listener, name)
    listener:dismiss "dialogue"
    listener:mention(self)
    listener:emit(phrase "talk_seen", { actor = listener, self = self }, listener)
    proceed(self, listener, name or self:get("opening", listener) or "start")
  end,
  check = require "toybox.story.dialogue_check",
}

extend "story" {
  before = {
    any = function(_, act)
      local partner = dialogue.partner(act.actor)
      if not partner or verbs[act.verb].ticks == false then
        return
      end
      local addressed = act.second or act.noun
      local to_another = addressed
        and addressed.speaker
        and addressed ~= partner
        and act.verb ~= "examine"
      if to_another or not common.among(ASIDES, act.verb) then
        act.actor:dismiss "dialogue"
      end
    end,
  },
}

on("command", function()
  for _, listener in ipairs(players()) do
    local partner = dialogue.partner(listener)
    if partner and not can_go_on(partner, listener) then
      listener:dismiss "dialogue"
    end
  end
end)

---Whom the actor must mean, when they name nobody.
---@param actor Entity
---@return Entity?
function dialogue.listener(actor)
  local function is_other(item)
    return item.speaker and not item.player and item ~= actor
  end
  local speakers = common.filter(actor:scope(), is_other)
  return dialogue.partner(actor)
    or #speakers == 1 and speakers[1]
    or common.only(speakers, function(item)
      return item.animate and find(item.following) ~= actor
    end)
end

---For a `check`: turns to the obvious listener, or refuses when there is none or they are asleep.
---@param act Act
---@return Markup|boolean|nil
function dialogue.check_listener(act)
  if act.noun then
    return act.noun.asleep and common.refuse("asleep", { self = act.noun })
  end
  local listener = dialogue.listener(act.actor)
  return listener and common.redirect(act, { verb = act.verb, noun = listener, topic = act.topic })
    or phrase "talk_alone"
end

verb "talk" {
  "talk/t/speak/chat/hello/hi/greet",
  "talk/speak/chat to/with [noun speaker]",
  "talk/t/greet/hello/hi [noun speaker]",
  "say hello/hi",
  "say hello/hi to [noun speaker]",
  help = "TALK TO somebody, and pick what to say by its number. BYE, or walking off, ends it. "
    .. "You can also give an order: BOB, TAKE THE AXE.",
  check = dialogue.check_listener,
  run = function(act)
    local other = act.noun
    if other.dialogue and act.actor.player then
      other:converse(act.actor)
    elseif other.player and other ~= act.actor then
      return phrase "talk_player"
    elseif
      not common.say(other.chatter, other, act.actor)
      and not (other.topics and try("topics", other))
    then
      common.stock_reply(act)
    end
  end,
}

verb "bye" {
  "bye/goodbye/farewell",
  "say bye/goodbye/farewell",
  run = function(act)
    local partner = dialogue.partner(act.actor)
    act.actor:dismiss "dialogue"
    say(phrase(partner and "bye" or "bye_alone"), { self = partner })
  end,
}

return dialogue
