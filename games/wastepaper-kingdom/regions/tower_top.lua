-- The top of the tower, where the plot turns (see people/malcolm.lua). Afterwards the way on is
-- through the sky, which anybody can reach from the top of the shoeboxes, and an elf from the floor.

room "tower_scaffold" {
  region = "tower",
  name = "The Scaffolding",
  description = [[Up here the tower is only [pencil], with [planks] laid across it. The whole
   [kingdom] is spread out below, going white. Somebody has rigged a [shrimping net] over the drop,
   and put a [doormat] and a [milk bottle] at the foot of a [ladder] going [up](up). The
   [beanstalk](down) goes down.]],
  first = [[You know, we could stop here for tonight. It's a good cliffhanger. Or there's a side
   quest I could do you, with a badger. {pause}No. No, all right.]],
  down = "tower_landing",
  up = "tower_top",
  sound = "Overhead, somebody is saying “Fool! *Fool.* Foo-ool,” and clearing his throat.",
  smell = "Rain, and pencil shavings.",
  scent = "Slippers.",
  details = {
    ["pencil/planks plank lines drop"] = "2H. I'd tread on the bits that I went over twice.",
    ["kingdom/view land paper"] = {
      [[From here you can see that the paper isn't coming from the tower. It's coming from above it.
     {pause}That's perspective.]],
      distant = true,
    },
    ["shrimping net"] = {
      "It is set to catch paper on the way *down*. I expect he's, um, reusing it.",
      fixed = "It's lashed on, with wool.",
    },
    ["doormat/mat"] = {
      "ABANDON HOPE, and a picture of a hedgehog.",
      under = "A spare key, to a door I never drew.",
    },
    ["milk bottle"] = {
      "Rinsed. The note in it says *Just the one again please*.",
      fixed = "The milkman's expecting it.",
    },
    ladder = { "Twelve rungs. I could make it more.", leads = "up" },
    ["beanstalk/stalk bean"] = {
      "It has got to the top, and is feeling about for more.",
      leads = "down",
    },
  },
  instead = { jump = "I'm not rolling for that. I haven't got enough dice." },

  page "netted_page" {
    name = "fresh page",
    initial = "A [fresh page] has just landed in the net. It's still warm.",
    scrap = [[…but the hero, on the very last ladder, decided to stay there, and they had a nice
    chat.]],
  },
}

local ENDINGS = {
  "No. 212. *…and they were all made dukes, and lived near each other.*",
  "No. 1,340. *…but it was not the real Dark Lord, so they would have to meet again next week.*",
  "No. 2,006. *…and Priya's cleric said something clever (ask Priya).*",
  "No. 2,871 is just *The*.",
  [[No. 3,555. *…and they stood in the hall a good while with their coats on, still talking.* That
   one has hardly been crumpled at all.]],
}

local function has_decided()
  return conscience.chose "malcolm" ~= nil
end

room "tower_top" {
  region = "tower",
  name = "The Top of the Tower",
  description = function()
    local sky = the.tower_sky.torn and "A long rip in the [sky] leads [up](up)."
      or "The [sky] is so close that you can see the ruling."
    return "The Throne Room of Dread has no walls yet. It has a [throne], an [ironing board], and "
      .. "hundreds of [shoeboxes], stacked in steps and neatly labelled. "
      .. sky
      .. " The [ladder] goes [down](down)."
  end,
  down = "tower_scaffold",
  up = {
    to = "oddments_gate",
    when = function()
      return the.tower_sky.torn
    end,
    refusal = [[There's nothing up there but the [sky]. That's the top of the page. That's where it
    stops.]],
  },
  sound = function()
    return the.tower_sky.torn and "Through the tear, a long way off, a town."
      or "Just above the sky, somebody breathing."
  end,
  smell = "Warm ironing.",
  scent = "One man, one mug, eleven years.",
  details = {
    ["throne/cushion skulls"] = {
      "Skulls, with a cushion. It has been turned to face the ladder.",
      instead = {
        ["sit enter climb"] = "From here you would see anybody who came, the moment that they did.",
      },
    },
    ["ironing board/iron"] = [[The iron is on its lowest setting. There is a page on the board, half
    smooth.]],
    ladder = { "The top rung has been dusted every day.", leads = "down" },
  },

  supporter "shoeboxes" {
    is = "enterable",
    words = "shoebox boxes box endings ending stack labels files pages steps",
    plural = true,
    scenery = true,
    saved = { read_so_far = 0 },
    description = [[HAPPY, A to F. BITTERSWEET. WEDDINGS. ROCKS FALL. They go up like a staircase,
    nearly to the sky, and you could [read](read shoeboxes) them or [climb](climb shoeboxes)
    them.]],
    instead = {
      ["read open search take"] = function(self)
        if not the.malcolm.has_told then
          return "Those are his evil plans. You don't want those. [Confront him](talk to Malachar)!"
        end
        self.read_so_far = self.read_so_far % #ENDINGS + 1
        return ENDINGS[self.read_so_far]
      end,
      climb = function(self)
        try("enter", self)
        return true
      end,
      ["burn attack kick push"] = "“Please,” says Malcolm. “They're the only copies.”",
    },
    after = {
      enter = [[You climb the endings, box by box. They bear your weight perfectly well. The [sky]
     brushes your hair.]],
    },
  },

  scenery "tower_sky" {
    name = "sky",
    words = "ruling margin line corner edge rip tear perforations dog ear",
    saved = { "torn" },
    leads = "up",
    description = function(self)
      return self.torn and "The edges are soft and furry. Beyond them it is white, with chimneys."
        or [[Pale blue lines, and along one side a red one: the margin. Just there a corner has come
          up, from being turned so often. It looks as if it would [tear](tear sky).]]
    end,
    instead = {
      ["tear cut pull open take attack push lift fold pry"] = function(self, act)
        local who = act.actor
        if self.torn then
          return "I think you've done enough."
        elseif not has_decided() then
          return "Leave the sky alone, please. There's a Dark Lord [right there](talk to Malachar)."
        elseif who.race ~= "elf" and not who:within "shoeboxes" then
          return [[You can't reach. Good. There's nothing here to stand on but some old rubbish of
            mine.]]
        end
        self.torn = true
        award "tore_sky"
        report [[{Actor} take{s} hold of the corner.

      Don't. That's not a way. There's nothing there, it's only where I put things. I haven't got
      any *notes* for it. Look, I'll do the badger, you'd like the badger, he's got a—

      {pause 1200}It makes a very small sound, for a sky.

      White light comes through, and a smell of chimneys. The way [up](up) is open. {pause}Well, I'm
      not describing it.]]
      end,
      touch = "Eighty grams, narrow feint.",
      nudge = [[The corner lifts, and drops. It needs a hand. It needs *not* a hand, I mean. Leave
        it.]],
    },
  },
}

verb "tear" {
  "tear/rip/peel [noun]",
  "tear/rip/peel open/up/back/through [noun]",
  "tear/rip [noun] open/up",
  run = "I'd rather you didn't get a taste for that.",
}

deed "tore_sky" { points = 5, title = "going off the edge of the page" }

clement_remarks {
  tower_scaffold = "“When we get up there,” says Clement, “you remember what I do and don't.”",
}

clement_topics {
  ["endings/ending/shoeboxes"] = {
    "“You've to get the crop in, however well it looks standing. Else it just goes over.”",
    when = has_decided,
  },
}
