-- What the standard modules share.
local layers = require "toybox.story.core.layers"
local voice = require "toybox.story.core.voice"

local common = {}

---What an attribute that may be text, a list of texts or a function has to say now.
---@param value any
---@param owner Entity
---@param about (Entity|Act)? A function's second argument.
---@return Markup?
function common.text(value, owner, about)
  if type(value) == "function" then
    value = value(owner, about)
  end
  if type(value) == "table" then
    value = voice.in_turn(value)
  end
  return type(value) == "string" and value ~= "" and value or nil
end

---Says such an attribute to whoever is acting. True if there was anything to say.
---@param value any
---@param owner Entity
---@param viewer Entity?
---@param parts table<string, Markup>? What to put for each `{name}`, as in a phrase.
---@return boolean
function common.say(value, owner, viewer, parts)
  local text = common.text(value, owner, viewer)
  if text then
    say(parts and (text:gsub("{([%w_]+)}", parts)) or text, { self = owner, player = viewer })
  end
  return text ~= nil
end

---Tells it to one player, with or without an action under way.
---@param value any
---@param owner Entity
---@param viewer Entity
---@return boolean
function common.tell(value, owner, viewer)
  local text = common.text(value, owner, viewer)
  if text then
    viewer:tell(text, { self = owner, actor = viewer, player = viewer })
  end
  return text ~= nil
end

---Tells it to everybody who is with its owner.
---@param value any
---@param owner Entity
---@param viewer Entity?
function common.emit(value, owner, viewer)
  local text = common.text(value, owner, viewer)
  if text then
    owner:emit(text, { actor = viewer, player = viewer })
  end
end

---A condition that was left out holds.
---@param condition any
---@param owner Entity
---@param viewer Entity?
---@return boolean
function common.holds(condition, owner, viewer)
  if type(condition) == "function" then
    return condition(owner, viewer) and true or false
  end
  return condition ~= false
end

---For a verb's `check`: refuses with a phrase that needs values.
---@param name string
---@param values Values
---@return true
function common.refuse(name, values)
  say(phrase(name), values)
  return true
end

---A phrase as a verb's `run` or `report`, looked up when it is needed.
---@param name string
---@return fun(): Markup
function common.phrased(name)
  return function()
    return phrase(name)
  end
end

---A report for a verb that takes lists. Beside each thing's name, a word is enough for the actor.
---@param act Act
---@param text Markup
---@return Markup?
function common.report_briefly(act, text)
  if not act.in_list or not act.actor.player then
    return text
  end
  act.actor:emit(text, nil, act.actor)
  say(phrase(act.verb .. "_listed"))
end

---For a verb's `check`: does another action in this one's place.
---@param act Act
---@param attempt Attempt
---@return true
function common.redirect(act, attempt)
  attempt.actor = act.actor
  try(attempt)
  return true
end

---A `check` for a verb such as SWIM: with no noun, it means the one thing here with a rule for it.
---@param act Act
---@return true?
function common.try_the_obvious(act)
  local obvious = not act.noun
    and common.only(act.actor:scope(), function(item)
      return item.thing
        and not item:within(act.actor)
        and layers.gather(item, "instead", act.verb)[1]
    end)
  return obvious and common.redirect(act, { verb = act.verb, noun = obvious }) or nil
end

---Opens a thing first, if need be. A story's rule may be what opens it.
---@param actor Entity
---@param item Entity
---@return boolean
function common.open_first(actor, item)
  if item.open == false then
    implicitly { verb = "open", actor = actor, noun = item }
  end
  return item.open ~= false
end

---Takes a thing first, if need be. For verbs that should turn down the wrong thing before that.
---@param actor Entity
---@param item Entity
---@return boolean
function common.take_first(actor, item)
  if item.location ~= actor then
    implicitly { verb = "take", actor = actor, noun = item }
  end
  return item.location == actor
end

---@generic T
---@param items T[]
---@param wanted fun(item: T): any
---@return T[]
function common.filter(items, wanted)
  local kept = {}
  for _, item in ipairs(items) do
    if wanted(item) then
      kept[#kept + 1] = item
    end
  end
  return kept
end

---The one item that is wanted; nil when there are none or several.
---@generic T
---@param items T[]
---@param wanted fun(item: T): any
---@return T?
function common.only(items, wanted)
  local kept = common.filter(items, wanted)
  return #kept == 1 and kept[1] or nil
end

---@param value any An entity, ids with spaces between, a list or nil.
---@return any[]
function common.refs(value)
  if type(value) ~= "string" then
    return type(value) == "table" and value or { value }
  end
  local ids = {}
  for id in value:gmatch "[^%s,]+" do
    ids[#ids + 1] = id
  end
  return ids
end

---"a, b and c".
---@param texts string[]
---@param conjunction? string
---@return string
function common.join(texts, conjunction)
  if #texts < 2 then
    return texts[1] or ""
  end
  return ("%s %s %s"):format(
    table.concat(texts, ", ", 1, #texts - 1),
    conjunction or "and",
    texts[#texts]
  )
end

---@param text string
---@return string
function common.capital(text)
  return (text:gsub("^{?%l", string.upper))
end

---The words of a text, in lower case. Letters of any script count.
---@param text string?
---@return string[]
function common.words(text)
  local words = {}
  for word in (text or ""):lower():gsub("’", "'"):gmatch "[%w\128-\255]+" do
    words[#words + 1] = word
  end
  return words
end

---@param item Entity
---@return string[]
function common.words_for(item)
  local texts = { item:get "name" or "", item:get "words" or "", item:get "plural_name" or "" }
  return common.words(table.concat(texts, " "))
end

---@param words string With spaces between.
---@param word string
---@return boolean
function common.among(words, word)
  return (" " .. words .. " "):find(" " .. word .. " ", 1, true) ~= nil
end

---@param label string
---@param command? string By default the label.
---@return Markup
function common.link(label, command)
  return ("[%s](%s)"):format(label, ((command or label):gsub("[()]", "")))
end

---@param count integer
---@param unit string
---@return string
function common.counted(count, unit)
  return ("%d %s%s"):format(count, unit, count == 1 and "" or "s")
end

---The creature that is carrying a thing, at any depth.
---@param item Entity
---@return Entity?
function common.carrier(item)
  local holder = item.location
  while holder and not holder.animate do
    holder = holder.location
  end
  return holder
end

---@param item Entity
---@return Entity[]
function common.players_with(item)
  local here = item:place()
  return common.filter(players(), function(other)
    return here and other:place() == here
  end)
end

---@param viewer Entity
---@param places Ref|Ref[]|nil Rooms or regions; nil is anywhere.
---@return boolean
function common.is_in(viewer, places)
  for _, place in ipairs(common.refs(places)) do
    if viewer:within(place) then
      return true
    end
  end
  return places == nil
end

---For a `check` hook: reports the ids in an attribute that name nothing.
---@param owner Entity
---@param problem Problem
---@param label string
---@param ids any
function common.check_ids(owner, problem, label, ids)
  for _, id in ipairs(common.refs(ids)) do
    if type(id) == "string" and not find(id) then
      problem(
        owner,
        ("the %s of '%s' names '%s', which does not exist"):format(label, owner.id, id)
      )
    end
  end
end

---Lets a kind be declared with texts in its list, which the core would take for contents.
---@param declare Declare
---@return Declare
function common.with_lines(declare)
  return function(id)
    return function(definition)
      local lines = {}
      for index, line in ipairs(definition) do
        lines[index], definition[index] = line, nil
      end
      definition.lines = definition.lines or lines
      return declare(id)(definition)
    end
  end
end

---@param noun Entity?
---@param actor Entity
---@return string?
local function variant_for(noun, actor)
  if not noun then
    return "_alone"
  end
  return noun == actor and "_self"
    or noun.animate and "_animate"
    or (noun:get "fixed" or noun:get "scenery") and "_fixed"
    or nil
end

---The reply of a verb that does nothing by default. One that begins with the actor is a deed, which
---the whole room sees.
---@param act Act
function common.stock_reply(act)
  local name = act.verb
  local variant = variant_for(act.noun, act.actor)
  if variant == "_self" and not voice.has(name .. variant) and voice.has(name .. "_animate") then
    return say(phrase "yourself")
  end
  local text = phrase(variant and voice.has(name .. variant) and name .. variant or name)
  if text:find "^{Actor}" then
    report(text)
  else
    say(text)
  end
end

---Declares such a verb.
---@param name string
---@return fun(definition: Verb)
function common.stock_verb(name)
  return function(definition)
    definition.run = common.stock_reply
    verb(name)(definition)
  end
end

phrases {
  yourself = {
    "You have enough to put up with already.",
    "Be kind to yourself. You will be needing you.",
  },
}

return common
