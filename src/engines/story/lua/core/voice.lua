-- Every standard reply has a name, so that a story can say it in its own narrator's voice.
local voice_module = {}

---@type table<string, Phrase>
local defaults = {}
---@type table<string, Phrase>
local replaced = {}
---@type table<string, Place?>
local replaced_at = {}

local VARIANTS = { self = true, animate = true, alone = true, fixed = true }

function phrases(declared)
  for name, text in pairs(declared) do
    defaults[name] = text
  end
end

function voice(replacements)
  for name, text in pairs(replacements) do
    replaced[name] = text
    replaced_at[name] = source_place()
  end
end

---Goes by the turn rather than the dice, which a free command must leave alone.
---@param texts Markup[]
---@return Markup
function voice_module.in_turn(texts)
  return texts[story.turns % #texts + 1]
end

---@param name string
---@return boolean
function voice_module.has(name)
  return (replaced[name] or defaults[name]) ~= nil
end

function phrase(name, parts)
  local text = replaced[name] or defaults[name]
  if not text then
    error(("there is no phrase called '%s'"):format(name), 2)
  end
  if type(text) == "function" then
    text = text(current_act()) or defaults[name] or ""
  end
  if type(text) == "table" then
    text = voice_module.in_turn(text)
  end
  return parts and (text:gsub("{([%w_]+)}", parts)) or text
end

on("check", function(problem)
  for name in pairs(replaced) do
    local stem, variant = name:match "^(.+)_(%a+)$"
    if not defaults[name] and not (VARIANTS[variant] and verbs[stem]) then
      problem(replaced_at[name], ("there is no phrase called '%s' to replace"):format(name))
    end
  end
end)

return voice_module
