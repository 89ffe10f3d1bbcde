-- The Pacing sets `story.time_rate`. Slow, it lets anybody through the blades; fast, it gives a bean
-- its summer. The bean is planted beyond the blades, so the order is slow, fast, slow.
-- A fighter's lid stops the blades, and a dwarf walks under them.

---@class Pace
---@field rate number
---@field words string
---@field text string

---@type table<string, Pace>
local PACES = {
  slow = {
    rate = 0.25,
    words = "slow slower slowly lore low down",
    text = [[The great arm leans over, {pause}and goes on leaning. Dust hangs where it is.
      Everything but you has slowed to the pace of me explaining the elves.]],
  },
  normal = {
    rate = 1,
    words = "normal medium middle ordinary adventure moderate",
    text = "The arm settles to a walk, and the world falls in beside it.",
  },
  fast = {
    rate = 10,
    words = "fast faster quick quickly montage high up",
    text = [[The arm blurs. Day and night flicker in the window like a bad bulb, and from somewhere
      comes the sort of music that people get fit to.]],
  },
}

-- Ticks of fast time. At any other pace a summer is longer than anybody would wait.
local SUMMER = 30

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
    window = function()
      return ({
        slow = "A pigeon is going past. It will be for some time.",
        normal = "The marsh, at one second per second.",
        fast = "Spring. Summer. That was a nice one. Spring.",
      })[pace_now()]
    end,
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

verb "dodge" { "run/walk/dash/sneak/crawl/duck past/between/under [noun]", "pass/cross [noun]" }

deed "passed_blades" { points = 5, title = "getting through the blades" }

room "tower_landing" {
  region = "tower",
  name = "Where the Stairs Stop",
  description = [[The [stairs] go up three more steps and end in fresh air, at a [notice]. Ninety
   feet overhead is the underside of some [scaffolding], with one bare [pole] reaching down to a
   stone [trough] in the sun. The way back is [down](down); the blades are blunt from this side.]],
  down = "tower_blades",
  up = {
    to = "tower_scaffold",
    when = function()
      return the.tower_trough.growth >= SUMMER
    end,
    refusal = [[You climb all three steps. It's a start. The rest wants something growing up that
    pole.]],
  },
  sound = "Wind, blowing through where the fourth floor will be.",
  smell = "Warm stone and old compost.",
  scent = "That trough wants digging. It wants it so much.",
  details = {
    ["stairs/steps step air"] = "I was going to do them on the Thursday.",
    ["notice/sign"] = { "STAIRS TO FOLLOW.", text = "STAIRS TO FOLLOW." },
    ["scaffolding/underside sun"] = {
      "Somebody up there has put out a milk bottle.",
      distant = true,
    },
    ["blades"] = { "I only sharpened the fronts.", distant = true },
    pole = {
      "Too smooth for you. A climbing plant would think it was Christmas.",
      instead = {
        climb = function()
          try { verb = "go", direction = "up" }
          return true
        end,
      },
    },
  },
  before = {
    dig = function(_, act)
      return the.tower_trough:till(act.actor) or true
    end,
  },
}

scenery "tower_trough" {
  location = "tower_landing",
  name = "trough",
  words = function(self)
    local is_waiting = self.sown and self.growth < SUMMER
    return "stone soil earth crust compost planter furrow" .. (is_waiting and " bean seed" or "")
  end,
  active = true,
  saved = { "tilled", "sown", growth = 0 },
  description = function(self)
    return self.growth >= SUMMER and "It is mostly root."
      or self.sown and [[The bean is in. All it needs now is about three months, and I've only got
        till eleven.]]
      or self.tilled and "Fine, dark and crumbly, and ready for a seed."
      or [[It's full of soil, baked as hard as a plate. It would have to be ploughed before anything
     grew.]]
  end,

  till = function(self, who)
    if self.tilled then
      return "It's perfect. Any more would be showing off."
    elseif who.dog then
      report "{Actor} dig{s} until the crust is crumbs, and some of it is still in the trough."
    elseif who:has "clement" then
      report [[“Me?” says Clement. “Is it allowed?”

     {Actor} set{s} his point to the soil. It is a yard long, that furrow, and he takes it slowly,
     and the earth turns over beside him in one dark unbroken curl. At the end he says nothing at
     all. A gull has appeared from somewhere.]]
    elseif who.race == "dwarf" then
      report "{Actor} find{s} the grain of the crust, and tap{s}. It falls into a fine tilth."
    else
      return "You break a nail. This is a job for a ploughshare, and you did have one."
    end
    self.tilled = true
    award "ploughed"
  end,

  sow = function(self)
    if not self.tilled then
      return [[The bean bounces. That soil wants ploughing first, and you know somebody in the
        trade.]]
    end
    self.sown = true
    the.runner_bean:move(nil)
    report [[{Actor} thumb{s} the bean in at the foot of the pole. Now it only needs a summer.
    {pause}In a film they'd just speed this bit up.]]
  end,

  tick = function(self)
    if not self.sown or self.growth >= SUMMER or pace_now() ~= "fast" then
      return
    end
    self.growth = self.growth + 1
    local news = self.growth == 1 and "From upstairs comes a small green *pop*."
      or self.growth == SUMMER / 2 and [[Something upstairs is creaking, and going round and round.
     June, by the sound of it.]]
      or self.growth == SUMMER
        and [[A tendril looks in at the window, on its way up. That's September, and that's your
          bean.]]
    if self.growth == SUMMER then
      the.beanstalk:move "tower_landing"
      award "grew_bean"
    end
    for _, who in ipairs(news and players() or {}) do
      if who:within "tower" then
        who:tell(news)
      end
    end
  end,

  instead = {
    ["plough cut attack pry second_use second_put_in second_put_on"] = function(self, act)
      if act.noun == the.runner_bean then
        return self:sow()
      elseif act.noun == self or act.noun == the.clement or act.noun.hammer then
        return self:till(act.actor)
      end
      return "It wouldn't come up. You want a climber, and there were bean poles outside that lair."
    end,
    ["spray second_empty"] = "That's kind. It's time that it's short of, though.",
  },
}

scenery "beanstalk" {
  words = "bean stalk vine plant beans flowers leaves",
  leads = "up",
  presence = [[A [beanstalk] as thick as a drainpipe winds [up](up) the pole, covered in red
   flowers.]],
  description = "The leaves come at regular intervals, about seven inches apart, with a handrail.",
  instead = {
    ["cut attack"] = "“Over my dead body,” says somebody, and it may have been me.",
    ["eat take"] = "They've gone stringy. You left it a second too long.",
  },
}

deed "ploughed" { points = 3, title = "ploughing one yard" }
deed "grew_bean" { points = 6, title = "growing a staircase" }

verb "plough" {
  "plough/plow/till/hoe",
  "plough/plow/till/hoe [noun]",
  "plough/plow/till/hoe [noun] with [second held]",
  run = function(act)
    if act.actor:sees "tower_trough" then
      return the.tower_trough:till(act.actor)
    end
    return "It's a lovely thought, but this isn't the place."
  end,
}

verb "sow" {
  "plant/sow/bury [noun held]",
  "plant/sow/bury [noun held] in/at/by [second]",
  hold = "noun",
  run = function(act)
    if act.noun ~= the.runner_bean then
      return "It wouldn't come up."
    elseif not act.actor:sees "tower_trough" then
      return "You've only the one. Save it for somewhere that you need to be ninety feet above."
    end
    return the.tower_trough:sow()
  end,
}

clement_remarks {
  tower_blades = "“Afternoon,” says Clement to the blades. They cut him dead.",
  tower_landing = "Clement has seen the trough. He is being very good, and not saying anything.",
}
