-- The stairs stop, so a bean must be grown. Clement ploughs the trough (or a dwarf hammers it, or
-- the dog digs), and the Pacing, set to fast, supplies the summer.

-- Ticks of fast time. At any other pace a summer is longer than anybody would wait.
local SUMMER = 30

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
    ["wait sleep sing"] = function()
      return the.tower_trough.sown
          and the.tower_trough.growth == 0
          and story.time_rate <= 1
          and "You watch the soil. At this pace it will be September in September."
        or nil
    end,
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
      the.tower_gull:move "tower_landing"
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
    if not self.sown or self.growth >= SUMMER or story.time_rate <= 1 then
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
        who:tell(news --[[@as Markup]])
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
    ["water spray second_empty"] = "That's kind. It's time that it's short of, though.",
  },
}

scenery "tower_gull" {
  name = "gull",
  words = "seagull bird",
  distant = true,
  description = "It has come sixty miles. It says something to Clement that sounds like *at last*.",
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
  tower_landing = "Clement has seen the trough. He is being very good, and not saying anything.",
}
