-- A story may give a standard verb a shorter line, or `try` it with a part left out. This keeps
-- each verb's own code from running without the things that all of its standard lines supply.
local common = require "toybox.story.common"

phrases {
  incomplete = "You will have to say a little more than that.",
}

---@param declared Verb
---@param slot string
---@return boolean
local function always_has(declared, slot)
  for _, line in ipairs(declared) do
    if not line:find("[" .. slot, 1, true) then
      return false
    end
  end
  return #declared > 0
end

---@param act Act
---@param slot string
---@return Markup|true
local function supply(act, slot)
  local infer = verbs[act.verb].infer
  local attempt = { verb = act.verb, noun = act.noun, second = act.second, topic = act.topic }
  attempt[slot] = (slot == "noun" or slot == "second") and infer and infer(act, slot) or nil
  if attempt[slot] then
    return common.redirect(act, attempt)
  end
  act.ticks = false
  return phrase "incomplete"
end

for _, declared in pairs(verbs) do
  local check = declared.check
  local needed = common.filter({ "noun", "second", "direction" }, function(slot)
    return always_has(declared, slot)
  end)
  if #needed > 0 and (check or declared.run ~= common.stock_reply) then
    declared.check = function(act)
      for _, slot in ipairs(needed) do
        if not act[slot] then
          return supply(act, slot)
        end
      end
      return check and check(act)
    end
  end
end
