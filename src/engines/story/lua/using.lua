-- USE, for newcomers: it does the obvious thing, or says how to be more exact.
local common = require "toybox.story.common"

phrases {
  use = "How? Try saying what you want to do with {noun}, such as PUSH, OPEN or GIVE.",
  use_on = "How? Try saying what you want to do, such as PUT it IN, TIE it TO or CUT it WITH.",
  use_animate = "{Noun} would rather be talked to than used.",
}

---The verb for each kind, the likeliest first.
local OBVIOUS = {
  { "leads", "enter" },
  { "door", "enter" },
  { "device", "switch" },
  { "food", "eat" },
  { "beverage", "drink" },
  { "clothing", "wear" },
  { "enterable", "enter" },
  { "text", "read" },
  { "openable", "open" },
  { "vessel", "fill" },
}

---@param act Act
---@return Attempt?
local function use_on(act)
  local tool, target = act.noun, act.second
  if target.locked then
    return { verb = "unlock", noun = target, second = tool }
  elseif target.animate and tool.weapon then
    return { verb = "attack", noun = target, second = tool }
  end
  local name = target.animate and "give"
    or tool.vessel and (tool.liquid and "empty" or "fill")
    or target.container and "put_in"
    or target.supporter and "put_on"
  return name and { verb = name, noun = tool, second = target } or nil
end

---@param act Act
---@return Attempt?
local function use_alone(act)
  local tool = act.noun
  if tool.use then
    return { verb = tool:get "use", noun = tool }
  end
  for _, other in ipairs(act.actor:scope()) do
    if other.locked and other:key_held_by(act.actor) == tool then
      return { verb = "unlock", noun = other, second = tool }
    elseif tool.weapon and other:get("hostile", act.actor) then
      return { verb = "attack", noun = other, second = tool }
    end
  end
  for _, row in ipairs(OBVIOUS) do
    if tool[row[1]] then
      return { verb = row[2], noun = tool }
    end
  end
end

verb "use" {
  "use/operate/try/work [noun]",
  "use/try/apply [noun held] on/with/in/to [second]",
  help = "USE does the obvious thing, if there is one. A more exact verb will get you further.",
  check = function(act)
    local attempt = (act.second and use_on or use_alone)(act)
    if attempt then
      return common.redirect(act, attempt)
    end
    act.ticks = false
    return phrase(act.second and "use_on" or act.noun.animate and "use_animate" or "use")
  end,
}

extend_component "thing" {
  check = function(self, problem)
    if type(self.use) == "string" and (self.use == "use" or not verbs[self.use]) then
      problem(
        self,
        ("the use of '%s' must be another verb's name, not '%s'"):format(self.id, self.use)
      )
    end
  end,
}
