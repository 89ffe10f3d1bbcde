-- Things that switch on and off, and lamps.
local common = require "toybox.story.common"

phrases {
  switch_on = "{Actor} switch{es} {noun} on.",
  switch_off = "{Actor} switch{es} {noun} off.",
  switch_on_already = "{Noun} {is} on already.",
  switch_off_already = "{Noun} {is} off already.",
  switch_cannot = "{Noun} {has} no switch.",
  device_on = "{Self} {is} on.",
  device_off = "{Self} {is} off.",
  lamp_lit = "{Actor} light{s} {noun}.",
  lamp_out = "{Actor} put{s} {noun} out.",
  lamp_spent = "{Noun} {has} nothing left to give.",
  lamp_low = "{Self} {is} growing dim.",
  lamp_dies = "{Self} flicker{s} and go{es} out.",
  darkness_falls = "The dark closes in.",
}

local LOW_FUEL = 5

device = component "device" {
  is = "thing",
  saved = { on = false },
  state_text = function(self)
    return phrase(self.on and "device_on" or "device_off")
  end,
  note = function(self)
    return self.on and "on" or nil
  end,
}

lamp = component "lamp" {
  is = "device",
  saved = { "fuel" },
  lit = function(self)
    return self.on
  end,
  note = function(self)
    return self.on and "lit" or nil
  end,
  prepare = function(self)
    -- `lit = true` is the natural way to start one burning, but must not outlast the switch.
    if self.lit == true then
      self.on = true
      self.lit = function()
        return self.on
      end
    end
    self.active = self.active or self.fuel ~= nil
  end,
  tick = function(self)
    if not (self.on and self.fuel) then
      return
    end
    self.fuel = self.fuel - 1
    if self.fuel <= 0 then
      self:emit(phrase "lamp_dies")
      self.on = false
    elseif self.fuel == LOW_FUEL then
      self:emit(phrase "lamp_low")
    end
  end,
}

---@param wanted boolean
---@return fun(act: Act): Markup|boolean|nil
local function check_switch(wanted)
  return function(act)
    local item = act.noun
    if not item.device then
      return phrase "switch_cannot"
    end
    if item.on == wanted then
      return phrase(wanted and "switch_on_already" or "switch_off_already")
    end
    return wanted and item.fuel and item.fuel <= 0 and phrase "lamp_spent"
  end
end

verb "switch_on" {
  "switch/turn on [noun device]",
  "activate/start [noun device]",
  touch = "noun",
  doing = "switching {noun} on",
  help = "TURN ON LAMP and TURN OFF LAMP work anything with a switch.",
  check = check_switch(true),
  run = function(act)
    act.noun.on = true
  end,
  report = function(act)
    return phrase(act.noun.lamp and "lamp_lit" or "switch_on")
  end,
}

verb "switch_off" {
  "switch/turn/shut off [noun on]",
  "put/blow out [noun on]",
  "deactivate/extinguish/douse/snuff [noun on]",
  touch = "noun",
  doing = "switching {noun} off",
  check = check_switch(false),
  run = function(act)
    act.noun.on = false
  end,
  report = function(act)
    return phrase(act.noun.lamp and "lamp_out" or "switch_off")
  end,
}

verb "switch" {
  "switch/toggle/flip/flick [noun device]",
  touch = "noun",
  check = function(act)
    local other = not act.noun.device and "turn" or act.noun.on and "switch_off" or "switch_on"
    return common.redirect(act, { verb = other, noun = act.noun })
  end,
}

verb "burn" {
  check = function(act)
    return act.noun.lamp and common.redirect(act, { verb = "switch_on", noun = act.noun })
  end,
}

-- However the light comes or goes, each player is shown the difference.
extend_component "player" { saved = { "benighted" } }

---@param viewer Entity
local function note_light(viewer)
  local dark = not viewer:in_light() or nil
  if viewer.benighted ~= dark then
    viewer.benighted = dark
  end
end

on("action", function(act)
  if act.verb == "look" and act.actor.player then
    note_light(act.actor)
  end
end)

on("command", function()
  for _, viewer in ipairs(players()) do
    if viewer:place() and (viewer.benighted or false) == viewer:in_light() then
      note_light(viewer)
      if viewer.benighted then
        viewer:tell(phrase "darkness_falls")
      else
        try { verb = "look", actor = viewer, arriving = true }
      end
    end
  end
end)
