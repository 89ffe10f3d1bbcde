-- Each player's stack of questions and menus, which see a line before the parser does.
local layers = require "toybox.story.core.layers"
local telling = require "toybox.story.core.telling"
local visit = require "toybox.story.core.visit"

local interrupts = {}

local STACK_MAX = 50

---@type table<string, Interrupt>
local handlers = {}

function interrupt(name)
  return function(definition)
    visit.need_loading("an interrupt")
    assert(type(definition.answer) == "function", "an interrupt needs an `answer` function")
    handlers[name] = definition
  end
end

---@param name any
---@return boolean
function interrupts.exists(name)
  return handlers[name] ~= nil
end

---Has the topmost question put again when the command ends.
---@param character Entity
function interrupts.remind(character)
  visit.prompts[character.id] = visit.prompts[character.id] or {}
end

local function ask(self, handler, question)
  question = question or {}
  assert(handlers[handler], ("there is no interrupt called '%s'"):format(handler))
  assert(#self.interrupts < STACK_MAX, "too many interrupts are open at once")
  local asked = { handler = handler, data = question.data, modal = question.modal }
  asked.prompt = question.prompt and plain(question.prompt, nil, self)
  for i, choice in ipairs(question.choices or {}) do
    asked.choices = asked.choices or {}
    asked.choices[i] = plain(choice, nil, self)
  end
  table.insert(self.interrupts, asked)
  visit.prompts[self.id] = { question = asked, text = question.prompt, frame = visit.frame }
end

local function asked(self, handler)
  local stack = self.interrupts or {}
  for i = #stack, 1, -1 do
    if not handler or stack[i].handler == handler then
      return stack[i]
    end
  end
end

local function remove(stack, question)
  for i = #stack, 1, -1 do
    if stack[i] == question then
      table.remove(stack, i)
    end
  end
end

local function dismiss(self, handler)
  while asked(self, handler) do
    remove(self.interrupts, asked(self, handler))
    interrupts.remind(self)
  end
end

extend_component "entity" { asked = asked, dismiss = dismiss }
extend_component "player" { saved = { interrupts = {} }, ask = ask }

---Puts the topmost question, if it is new or has come back to the top.
---@param character Entity
function interrupts.prompt(character)
  local due, question = visit.prompts[character.id], asked(character)
  visit.prompts[character.id] = nil
  if not due or not question then
    return
  end
  if due.question == question and due.text then
    visit.within(
      { act = due.frame.act, names = due.frame.names },
      telling.tell,
      character,
      due.text
    )
  elseif question.prompt then
    telling.tell(character, escape(question.prompt))
  end
  for i, choice in ipairs(question.choices or {}) do
    telling.tell(character, ("[%d. %s](%d)"):format(i, escape(choice), i), nil, "choice")
  end
end

-- U+2000 to U+203F in UTF-8: curly quotes, which phones type, and dashes and the ellipsis.
local TYPESET_PUNCTUATION = "\xE2\x80."

local function simplified(text)
  local bare = text:lower():gsub("%p", " "):gsub(TYPESET_PUNCTUATION, " ")
  return table.concat(layers.words(bare), " ")
end

---True of YES or NO, and a choice such as “Yes, please.”
local function opens_with_answer(choice, typed)
  return (typed == "yes" or typed == "no") and choice:lower():find("^" .. typed .. "%p") ~= nil
end

-- Part of a choice will do where the line could not be meant for the parser, or from three words.
local function choice_named(question, line)
  local typed, choices = simplified(line), question.choices or {}
  local number = typed:find("^%d+$") and math.tointeger(tonumber(typed))
  if number and choices[number] then
    return number
  end
  local partial = {}
  local may_be_part = question.modal or typed:find(" .+ ")
  for i, choice in ipairs(typed == "" and {} or choices) do
    local words = simplified(choice)
    if words == typed then
      return i
    end
    local is_part = may_be_part and (" " .. words .. " "):find(" " .. typed .. " ", 1, true)
    if is_part or opens_with_answer(choice, typed) then
      partial[#partial + 1] = i
    end
  end
  return #partial == 1 and partial[1] or nil
end

---Offers a line to the player's interrupts, from the top down.
---@param character Entity
---@param line string
---@return Interrupt? # The one that took it.
---@return boolean? # True when a modal one has passed it on.
function interrupts.offer(character, line)
  for i = #character.interrupts, 1, -1 do
    local question = table.remove(character.interrupts, i)
    local handler = question and handlers[question.handler]
    if handler then
      local reply = { line = line, choice = choice_named(question, line), data = question.data }
      local result = handler.answer(character, reply)
      if result ~= false then
        telling.tell(character, type(result) == "string" and result or "")
        interrupts.remind(character)
        return handler
      end
      table.insert(character.interrupts, math.min(i, #character.interrupts + 1), question)
      if question.modal then
        return nil, true
      end
    end
  end
end

return interrupts
