-- The Pacing sets `story.time_rate`. Slow, it lets anybody through the blades; fast, it gives a bean
-- its summer. The bean is planted beyond the blades, so the order is slow, fast, slow.
-- A fighter's lid stops the blades, and a dwarf walks under them.

---@class Pace
---@field rate number
---@field words string
---@field text string
---@field view string What is seen from the window.

---@type table<string, Pace>
local PACES = {
  slow = {
    rate = 0.25,
    view = "A pigeon is going past. It will be for some time.",
    words = "slow slower slowly lore low down",
    text = [[The great arm leans over, {pause}and goes on leaning. Dust hangs where it is.
      Everything but you has slowed to the pace of me explaining the elves.]],
  },
  normal = {
    rate = 1,
    view = "The marsh, at one second per second.",
    words = "normal medium middle ordinary adventure moderate",
    text = "The arm settles to a walk, and the world falls in beside it.",
  },
  fast = {
    rate = 10,
    view = "Spring. Summer. That was a nice one. Spring.",
    words = "fast faster quick quickly montage high up",
    text = [[The arm blurs. Day and night flicker in the window like a bad bulb, and from somewhere
      comes the sort of music that people get fit to.]],
  },
}

---@return string
local function pace_now()
  return story.time_rate < 1 and "slow" or story.time_rate > 1 and "fast" or "normal"
end

---@param topic string?
---@return string?
local function pace_called(topic)
  for word in (topic or ""):lower():gmatch "%a+" do
    for name, pace in pairs(PACES) do
      if (" " .. pace.words .. " "):find(" " .. word .. " ", 1, true) then
        return name
      end
    end
  end
end

---@return Markup
local function view()
  return PACES[pace_now()].view
end

room "tower_pacing" {
  region = "tower",
  name = "The Pacing",
  description = [[A [metronome] three times your height fills the room, and its [arm] sets the speed
    at which everything in the kingdom happens. There is a [dial] on the front and a narrow
    [window] behind. An [arch] leads [north](north), and the stairs go [down](down).]],
  first = "People say that my games have a problem with pacing. Well, there it is, and it's fine.",
  down = "tower_hall",
  north = "tower_blades",
  sound = "Tock. Only ever tock. The tick went years ago.",
  scent = "Oil, and a goblin who has not had a day off.",
  details = {
    ["window/pigeon"] = { view, instead = { look_through = view } },
    arch = { "There is a draught from it, in slices.", leads = "north" },
    stairs = { "Worn in the middle by very small feet.", leads = "down" },
  },

  scenery "pacing" {
    name = "metronome",
    words = "pacing dial arm keyhole time pace rate speed machine",
    saved = { "unlocked" },
    description = function(self)
      return ([[Walnut and brass. The dial goes [SLOW](set dial to slow) (Lore),
     [NORMAL](set dial to normal), [FAST](set dial to fast) (Montage), and stands at
     %s.%s]]):format(
        pace_now():upper(),
        self.unlocked and "" or " It won't turn without the key."
      )
    end,
    fit_key = function(self)
      self.unlocked = true
      the.pacing_key:move(nil)
      report [[Tock fits the key with trembling hands. “There she goes. Now you can SET THE DIAL to
        [slow](set dial to slow) or [fast](set dial to fast). It does everything but heroes.”]]
    end,
    set_pace = function(self, who, name)
      if not self.unlocked and who:has "pacing_key" then
        self:fit_key()
      end
      if not self.unlocked then
        return "The dial is locked. “Key,” says Tock wretchedly. “[Don't ask](talk to Tock).”"
      elseif not name then
        return [[It does [slow](set dial to slow), [normal](set dial to normal) and
      [fast](set dial to fast).]]
      elseif name == pace_now() then
        return "It's on that already."
      end
      story.time_rate = PACES[name].rate
      report(PACES[name].text)
    end,
    instead = {
      ["set turn use push pull switch nudge"] = function(self, act)
        return self:set_pace(act.actor, pace_called(act.topic))
      end,
      ["unlock second_put_in second_use"] = function(self, act)
        if self.unlocked or not act.actor:has "pacing_key" then
          return self.unlocked and "It's ready to SET." or "It takes a big brass key."
        end
        self:fit_key()
      end,
      pick_lock = "“Don't!” cries Tock. “Last time somebody slipped, we had February twice.”",
      oil = "“That's *my* bit,” says Tock, and does it again where you did.",
      switch_off = "“It doesn't *stop*,” says Tock, shocked. “He'd never have one that stopped.”",
      ["attack climb"] = "“That's *everybody's* afternoon,” says Tock, pulling you off.",
    },
  },
}

---@param name string
---@return fun(act: Act): string?
local function changing_pace(name)
  return function(act)
    if not act.actor:sees "pacing" then
      return "I'm going at the speed that it says in the binder."
    end
    return the.pacing:set_pace(act.ordered_by or act.actor, name)
  end
end

verb "oil" { "oil/grease/lubricate [noun]", run = "Nothing about {noun} is squeaking." }
verb "switch_off" { "stop [noun]" }

verb "slow_down" {
  "slow/slower",
  "slow down",
  "slow [noun]",
  "slow down [noun]",
  run = changing_pace "slow",
}
verb "speed_up" {
  "fast/faster",
  "speed up",
  "speed up [noun]",
  "speed [noun] up",
  run = changing_pace "fast",
}

-- The rest of the story is written for the ordinary pace, so Tock puts it back after you.
on("moved", function(who)
  if not (who.player and the.pacing.unlocked) or story.time_rate == 1 then
    return
  end
  for _, other in ipairs(players()) do
    if other:within "tower" and not (other:within "tower_scaffold" or other:within "tower_top") then
      return
    end
  end
  story.time_rate = 1
  who:tell "Behind you, Tock puts the world back to its usual speed, and wipes the dial."
end)

on("status", function(_, add)
  if the.pacing.unlocked and story.time_rate ~= 1 then
    add("Pace", pace_now())
  end
end)

---How somebody would get through the blades, if they could.
---@param who Entity
---@return string?
local function way_through(who)
  if pace_now() == "slow" then
    return "{Actor} stroll{s} between the blades. One of them has a fly on it, also strolling."
  elseif pace_now() == "fast" then
    return nil
  elseif who.race == "dwarf" or who.dog then
    return "{Actor} walk{s} underneath. {pause}I measured them against Big Alan."
  elseif who.class == "fighter" and #who:contents "lid" > 0 then
    return [[{Actor} put{s} up the lid and walk{s} through, with a noise like the end of a bank
    holiday.]]
  end
end

room "tower_blades" {
  region = "tower",
  name = "The Gallery of Blades",
  description = [[Seven crescent [blades] swing across a long [gallery], from [slots] in the
    ceiling. At the far end, [stairs] go [up](up). A [marrow] has been left on a stool, by way of
    demonstration. The Pacing is back [south](south).]],
  south = "tower_pacing",
  up = "tower_landing",
  north = "The only way on is [up](up) the stairs, beyond the blades.",
  sound = "Whup, whup, whup, exactly in time with the tock next door.",
  scent = "Marrow, thinly.",
  details = {
    ["gallery/slots slot ceiling rod"] = [[A rod runs from the slots, through the wall, towards the
    Pacing.]],
    pacing = { "You can hear it from here. You can hear it from Placeholder.", leads = "south" },
    stairs = { "Forty feet away, or about eighty slices.", leads = "up" },
    ["marrow/stool slices"] = {
      "You could read through it.",
      instead = { ["take eat"] = "You take a slice, and it blows away." },
    },
  },
  before = {
    go = function(_, act)
      if act.direction ~= "up" then
        return
      end
      local how = way_through(act.actor)
      if not how then
        return pace_now() == "fast"
            and [[At this pace they are a sort of steel fog. You'd come out as a
      drink.]]
          or [[You wait for a gap, nodding, like somebody outside a skipping rope. There isn't one.
            They would have to be going about a quarter as fast.]]
      end
      award "passed_blades"
      if not the.tower_landing:visited(act.actor) then
        report(how)
      end
    end,
  },

  scenery "tower_scythes" {
    name = "blades",
    words = "blade crescent pendulum pendulums",
    plural = true,
    leads = "up",
    description = function()
      return ({
        slow = "They drift across like cows on a lane. You could walk between them.",
        normal = [[One swing to each tock of the Pacing, and down to about the height of a dwarf's
          hat.]],
        fast = "You can't see them. You can see where the air is being upset.",
      })[pace_now()]
    end,
    instead = {
      ["dodge jump"] = function()
        try { verb = "go", direction = "up" }
        return true
      end,
      ["touch take attack cut push"] = [[Count your fingers first, so that we've something to
        compare.]],
      nudge = "One of them is now a fingernail to the left, and just as fast.",
    },
  },
}

verb "dodge" { "run/walk/dash/sneak/crawl/duck past/between/under [noun]", "pass/time [noun]" }

deed "passed_blades" { points = 5, title = "getting through the blades" }

clement_remarks {
  tower_blades = "“Afternoon,” says Clement to the blades. They cut him dead.",
}
