-- ASK, TELL, SAY and LOOK UP, whose topics are any words at all.
local answers = require "toybox.story.answers"
local common = require "toybox.story.common"
local dialogue = require "toybox.story.dialogue"

phrases {
  no_topic = {
    "{Noun} {has} nothing to say about that.",
    "{Noun} consider{s} it, but nothing comes to mind.",
  },
  no_news = "{Noun} hear{s} you out, and leave{s} it at that.",
  ask_seen = "{Actor} {has} a word with {noun}.",
  say = "{Actor} say{s}, “{words}”",
  say_to = "{Actor} say{s} to {noun}, “{words}”",
  topics = "You could ask {self} about {list}.",
  topics_none = "Nothing in particular comes to mind to ask {self} about.",
  consult = "{Noun} {has} nothing on that subject.",
  consult_nothing = "You have nothing to look that up in.",
}

---@param act Act
---@param ... string The tables to look in, in order.
---@return boolean answered
local function answer(act, ...)
  local speaker = act.noun
  for _, attribute in ipairs { ... } do
    local found = answers.for_words(speaker, attribute, act.actor, act.topic or "")
    if found then
      answers.give(found, speaker, act.actor)
      return true
    end
  end
  return false
end

---@param fallback string
---@param ... string
---@return fun(act: Act): Markup?
local function conversing(fallback, ...)
  local attributes = { ... }
  return function(act)
    local speaker = act.noun
    if speaker == act.actor or not speaker.speaker then
      return phrase(speaker == act.actor and "talk_self" or "talk")
    end
    if speaker.player then
      return phrase "talk_player"
    end
    act.actor:emit(phrase "ask_seen", { actor = act.actor, noun = speaker }, act.actor)
    if
      not (
        answer(act, table.unpack(attributes)) or common.say(speaker.no_topic, speaker, act.actor)
      )
    then
      return phrase(fallback)
    end
  end
end

verb "ask" {
  "ask/question/quiz [noun speaker] about [topic]",
  "ask about [topic]",
  "talk/speak to/with [noun speaker] about [topic]",
  "talk about [topic]",
  help = "ASK BOB ABOUT THE MAP, or TELL him about it. TOPICS suggests what to ask.",
  check = dialogue.check_listener,
  run = conversing("no_topic", "topics"),
}

verb "tell" {
  "tell/inform/warn [noun speaker] about/of [topic]",
  "tell about [topic]",
  check = dialogue.check_listener,
  run = conversing("no_news", "told", "topics"),
}

verb "ask_for" {
  "ask/beg [noun speaker] for [topic]",
  "ask/beg for [topic]",
  check = dialogue.check_listener,
  run = conversing("no_topic", "topics"),
}

---@param topic string
---@return string
local function as_speech(topic)
  local words = common.capital((topic:gsub('^"(.*)"$', "%1"):gsub("^“(.*)”$", "%1")))
  return words:find "%w$" and words .. "." or words
end

verb "say" {
  "say/answer/reply/speak/shout/yell/whisper [topic]",
  "say/answer/reply/shout/whisper [topic] to [noun speaker!]",
  "say/whisper to [noun speaker!] [topic]",
  help = "SAY, and then any words, says them aloud to whoever is there.",
  run = function(act)
    -- Unlike a report, this carries in the dark.
    act.actor:emit(phrase(act.noun and "say_to" or "say"), { words = as_speech(act.topic or "") })
    local addressed = act.noun
    act.noun = addressed or dialogue.listener(act.actor)
    if not act.noun or act.noun.player or act.noun.asleep then
      return
    end
    if not answer(act, "told", "topics") and addressed then
      common.say(addressed.no_topic or phrase "no_news", addressed, act.actor)
    end
  end,
}

-- A bare YES or NO answers whoever has an answer for it.
for _, word in ipairs { "yes", "no" } do
  verb(word) {
    check = function(act)
      local listener = dialogue.listener(act.actor)
      return listener
        and answers.for_words(listener, "told", act.actor, word)
        and common.redirect(act, { verb = "say", noun = listener, topic = word })
    end,
  }
end

---@param speaker Entity
---@param listener Entity
---@return Markup[]
local function suggestions(speaker, listener)
  local links = {}
  for _, found in ipairs(answers.available(speaker, "topics", listener)) do
    local item = found.label:find "^@" and find(found.label:sub(2))
    if not found.answer.secret and (not item or listener:knows(item)) then
      local label = item and item:get "name" or found.label
      links[#links + 1] = common.link(label, ("ask %s about %s"):format(speaker:get "name", label))
    end
  end
  return links
end

verb "topics" {
  "topics",
  "topics [noun speaker]",
  "topics for [noun speaker]",
  ticks = false,
  check = dialogue.check_listener,
  run = function(act)
    local links = suggestions(act.noun, act.actor)
    say(
      phrase(links[1] and "topics" or "topics_none", { list = common.join(links, "or") }),
      { self = act.noun }
    )
  end,
}

verb "consult" {
  "consult [noun entries] about/on [topic]",
  "look up [topic] in [noun entries]",
  "look [topic] up in [noun entries]",
  "read about [topic] in [noun entries]",
  "look up [topic]",
  "research [topic]",
  "read about [topic]",
  check = function(act)
    if act.noun then
      return act.noun.animate
          and common.redirect(act, { verb = "ask", noun = act.noun, topic = act.topic })
        or not act.actor:in_light() and phrase "read_dark"
    end
    local book = common.filter(act.actor:scope(), function(item)
      return item.entries
    end)[1]
    return book and common.redirect(act, { verb = "consult", noun = book, topic = act.topic })
      or phrase "consult_nothing"
  end,
  run = function(act)
    if not answer(act, "entries") then
      common.say(act.noun.no_topic or phrase "consult", act.noun, act.actor)
    end
  end,
}
