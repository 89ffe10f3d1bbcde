-- Finds and gives the answer that a table such as `topics` has for some words or a thing.
local common = require "toybox.story.common"
local dialogue = require "toybox.story.dialogue"

local answers = {}

local FILLER = "a an the of my your his her their some s"

---The words that matter, with plurals made to match their singulars.
---@param words string[]
---@return string[]
local function stems(words)
  local kept = {}
  for _, word in ipairs(words) do
    if not common.among(FILLER, word) then
      kept[#kept + 1] = #word > 3 and word:gsub("s$", "") or word
    end
  end
  return kept
end

---How many of the typed words one phrase accounts for; 0 if it does not match.
---@param alternative string
---@param typed string
---@return integer
local function fit(alternative, typed)
  local item = alternative:find "^@" and find(alternative:sub(2))
  local words = stems(item and common.words_for(item) or common.words(alternative))
  local matched = #common.filter(words, function(word)
    return common.among(typed, word)
  end)
  return (item or matched == #words) and matched or 0
end

---@param given Text|Answer
---@return Answer
local function as_answer(given)
  return type(given) == "table" and given or { given }
end

---@class Found
---@field key string What it is remembered by.
---@field label string Its first phrase.
---@field answer Answer

---The answers in one of a speaker's tables that are on offer now.
---@param speaker Entity
---@param attribute string
---@param listener Entity
---@return (Found|{phrases: string})[]
function answers.available(speaker, attribute, listener)
  local merged, found = {}, {}
  for _, declared in ipairs(speaker:gather(attribute)) do
    for alternatives, given in pairs(declared) do
      merged[alternatives] = as_answer(given)
    end
  end
  for alternatives, answer in pairs(merged) do
    local label = alternatives:match "^[^/]*"
    local key = answer.id or attribute .. "/" .. label
    if dialogue.is_open(speaker, listener, key, answer) then
      found[#found + 1] = { key = key, label = label, phrases = alternatives, answer = answer }
    end
  end
  return found
end

---@param speaker Entity
---@param attribute string
---@param listener Entity
---@param rate fun(alternative: string): integer
---@return Found?
local function best(speaker, attribute, listener, rate)
  local winner, most = nil, 0
  for _, found in ipairs(answers.available(speaker, attribute, listener)) do
    for alternative in found.phrases:gmatch "[^/]+" do
      local rating = rate(alternative)
      if rating > most then
        winner, most = found, rating
      end
    end
  end
  return winner
end

---@param speaker Entity
---@param attribute string
---@param listener Entity
---@param topic string
---@return Found?
function answers.for_words(speaker, attribute, listener, topic)
  local meant = listener.player and listener:pronouns()[topic:lower()]
  local words = meant and meant[1] and common.words_for(meant[1]) or common.words(topic)
  local typed = table.concat(stems(words), " ")
  return best(speaker, attribute, listener, function(alternative)
    return fit(alternative, typed)
  end)
end

---@param speaker Entity
---@param attribute string
---@param listener Entity
---@param item Entity
---@return Found?
function answers.for_thing(speaker, attribute, listener, item)
  return best(speaker, attribute, listener, function(alternative)
    local name = alternative:gsub("^@", "")
    return name == item.id and 2 or item[name] == true and 1 or 0
  end)
end

---@param found Found
---@param speaker Entity
---@param listener Entity
function answers.give(found, speaker, listener)
  local answer = found.answer
  local heard = dialogue.times_heard(speaker, listener, found.key)
  dialogue.record(speaker, listener, found.key, answer)
  common.say(answer[math.min(heard + 1, #answer)], speaker, listener)
  common.say(answer.effect, speaker, listener)
  local to = dialogue.destination(answer, speaker, listener)
  if to == "end" then
    listener:dismiss "dialogue"
  elseif to and listener.player then
    speaker:converse(listener, to)
  end
end

-- Books answer too, so any thing may have to remember what it has said.
extend_component "thing" {
  saved = { said = {} },
  check = function(self, problem)
    for _, attribute in ipairs { "topics", "told", "entries" } do
      for alternatives in pairs(self[attribute] or {}) do
        for id in alternatives:gmatch "@([%w_]+)" do
          common.check_ids(self, problem, attribute, id)
        end
      end
    end
  end,
}

return answers
