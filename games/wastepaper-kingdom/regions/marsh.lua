-- The Random Marsh, which is laid out afresh for each seed. Its puzzles form a chain: surprise
-- Nan Sedge for a jar, lure the wisp into it, and light the lair, which is Gerald's home.
-- The wisp goes wherever there is a warning sign. An elf can ask it in, and a wizard nudge it.

region "marsh" {
  name = "The Random Marsh",
  region = "kingdom",
  sound = "Plops, at intervals of one to six seconds.",
  smell = "Hang on. {pause} Fourteen. Eggs.",
  no_exit = "That way came up blank. I'd keep to the duckboards.",
  instead = {
    swim = "You go in up to the, let me see, {pause}ankle. That was lucky. Come out.",
  },
  details = {
    ["marsh/bog swamp mud water ground"] = {
      "Brown, and of no fixed depth. It wasn't here until you looked.",
      source = "water",
      instead = {
        enter = "It closes over your boot with a satisfied noise. You keep to the boards.",
        ["drink taste"] = "There's a table for what you'd catch, and it runs to two sides.",
      },
    },
    ["duckboards/duckboard boards planks path"] = "Slimy, but sound. The ducks use the water.",
    ["reeds/reed rushes"] = "There are between two and twelve of them to the yard.",
    ["mist/fog"] = "It covers whatever I haven't rolled yet.",
    ["sky"] = "Low and grey. The ruled lines show through where it's wet.",
  },
}

---The ways out, which cannot be written until the marsh has been rolled.
---@param here Entity
---@return Markup
local function duckboards(here)
  local ways = {}
  for _, way in ipairs { "north", "east", "south", "west" } do
    local beyond = find(here[way])
    if beyond then
      ways[#ways + 1] = ("[%s to %s](%s)"):format(way, beyond.called, way)
    end
  end
  local last = table.remove(ways)
  if not last then
    return ""
  end
  local others = ways[1] and table.concat(ways, ", ") .. " and " or ""
  return (" Duckboards lead %s%s."):format(others, last)
end

---Declares a room of the labyrinth. `scene` describes it, and `called` is its name in a sentence.
marsh_room = component "marsh_room" {
  is = "room",
  prepare = function(self)
    self.words = (self.called:gsub("'s", ""))
  end,
  description = function(self)
    return self:get "scene" .. duckboards(self)
  end,
}

labyrinth "marsh_maze" {
  name = "The Random Marsh",
  region = "marsh",
  from = "marsh_jetty",
  heading = "east",
  entrance = "marsh_table",
  goal = "marsh_steps",
  size = 8,
  loops = 3,
}

room "marsh_jetty" {
  region = "marsh",
  name = "The Jetty",
  words = "marsh",
  called = "the jetty",
  description = [[A [jetty] runs out into the [mist], and becomes [duckboards] going [east](east).
    On the last dry [post] hang a [bell] and a [card]. The bridge is back [west](west).]],
  first = [[Now, I don't know what's out there either. I roll it up from tables, so that it's a
    surprise for both of us. Bear with me. {pause}*Rattle, rattle.* {pause}Oh dear. Well, we'll go
    with it.]],
  west = "toll_bridge",
  scent = "Something very large has stood here, often, turning round and round.",
  details = {
    ["jetty/post"] = "The last thing for some distance that I put there on purpose.",
    ["bridge"] = { "It looks very definite from here.", distant = true },
    ["card/notice sign"] = {
      "IF MONSTER IS NOT WANDERING PAST, PLEASE RING.",
      text = "IF MONSTER IS NOT WANDERING PAST, PLEASE RING.",
    },
    ["bell/rope clapper"] = {
      "Brass, and green from lack of custom. You could [ring it](ring bell).",
      instead = {
        ["ring pull push shake attack knock use nudge play"] = function(_, act)
          the.gerald:summon(act.actor)
        end,
      },
    },
  },
}

local ENCOUNTERS = {
  "Two to eight leeches, on their way somewhere else. They nod.",
  "A merchant. He looks at the marsh, looks at his map, and is sick with rage.",
  "“An eerie silence.” {pause 1500}That was it.",
  "A patrol of the King's Guard. There isn't a king. They're very relaxed.",
  "“Nan Sedge.” Ah, no, it doesn't count if you were hoping.",
  "“Milk, bin bags, ring Jo.” {pause}That shouldn't be on there.",
}

marsh_room "marsh_table" {
  region = "marsh_maze",
  name = "The Encounter Table",
  called = "the table",
  scene = [[On a hummock stands a picnic [table], ruled into numbered [rows], with a [die] on a
    chain like a pen at the bank. This is where the marsh's creatures wait to be encountered. A
    [bench] has been worn into a number of unusual shapes.]],
  scent = "Leech, merchant, witch, and a big damp worried smell that goes off in all directions.",
  details = {
    ["table/rows row picnic encounter hummock"] = {
      [[One to nineteen are assorted wildlife. Twenty is GERALD, and somebody has added, in claw,
        *sorry if late*.]],
      instead = { read = "It's more fun if you [roll](roll die)." },
    },
    ["bench/shapes creatures"] = {
      "One of the dents has a groove for a tail.",
      instead = { ["sit enter"] = "You sit for a bit. Nobody rolls you. It's a horrible feeling." },
    },
    ["die/dice chain pen"] = {
      "Twenty sides, and moss on the ones that never come up. You could [roll it](roll die).",
      fixed = "I've lost too many under the fridge.",
      instead = {
        ["roll throw shake use nudge turn"] = function()
          return "{Actor} roll{s}. Let's see. " .. pick(ENCOUNTERS)
        end,
      },
    },
  },
}

marsh_room "marsh_pool" {
  region = "marsh_maze",
  name = "The Bottomless Pool",
  called = "the pool",
  scene = [[A round black [pool] goes down for ever. A [moorhen] is standing in the middle of it.
    There are little [scorch marks] all along the [bank], at about the height of a sign.]],
  sound = "The moorhen, walking about.",
  scent = "The wisp comes here on its evenings off, to look at the sign.",
  details = {
    ["pool/bottomless bank"] = {
      "I rolled “bottomless” on one table and “four inches” on another. They're both binding.",
      instead = { ["swim enter jump"] = "You fall for ever, and get your socks wet." },
    },
    ["moorhen/bird hen"] = {
      "It is trying not to look down.",
      instead = {
        talk = function(_, act)
          return act.actor.race == "elf"
              and "“Don't,” it says. “If I think about it I'll go.”"
            or "It says “kurruk”, tightly."
        end,
        take = "It is the only thing holding the pool's two depths apart.",
      },
    },
    ["scorch marks/mark"] = "Something small and hot has been nuzzling the warning sign.",
  },

  thing "danger_sign" {
    name = "warning sign",
    words = "danger tin notice",
    salience = -1,
    initial = "A little tin [warning sign] hangs loosely from a reed.",
    description = "DANGER, it says. KEEP OUT. It's about as big as the label on a jar.",
    text = "DANGER. KEEP OUT.",
    instead = {
      wear = "The wisp would follow you about for life. You want it *in* something.",
      ["put_in put_on tie use"] = function(self, act)
        if act.second ~= the.jam_jar then
          return false
        end
        self:move(the.jam_jar)
        report "{Actor} hook{s} the sign inside the rim. It is now a very dangerous jar."
      end,
    },
  },
}

marsh_room "marsh_mire" {
  region = "marsh_maze",
  name = "The Treacherous Mire",
  called = "the mire",
  scene = [[Bright green [moss] lies over the [mire] like a cloth over a missing table. A [board]
    at the edge once said something, but the [paint] has all flaked off.]],
  sound = "A slow swallowing.",
  scent = "Eleven years of nobody falling in.",
  details = {
    ["mire/moss edge cloth"] = {
      "It would take you, your horse and your next of kin.",
      instead = {
        ["enter swim jump"] = "You put a foot on it, and have to negotiate for the boot.",
      },
    },
    ["board/paint"] = {
      "You can just make out a D and an ANGER. The wisp seems to have gone off it since it faded.",
      text = "D…ANGER.",
      instead = {
        ["second_put_on second_tie"] = "That would keep it *here*. You want it somewhere portable.",
      },
    },
  },
}

---@param how string
local function bottle_wisp(how)
  the.wisp:move(the.jam_jar)
  award "caught_wisp"
  the.wisp:emit(how .. " It turns round twice and settles, and the jar glows like a bedside lamp.")
end

---@param how string
---@return fun(self: Entity, act: Act): string?
local function given_a_jar(how)
  return function(self, act)
    if self:within "jam_jar" then
      return "It is happy where it is."
    elseif not act.actor:sees "jam_jar" then
      return "It bobs your way, but you've nothing to keep it in. Witches have jars."
    end
    bottle_wisp(how)
  end
end

thing "wisp" {
  location = "marsh_mire",
  name = "will-o'-the-wisp",
  words = "wisp will light flame glow",
  lit = true,
  presence = "A [wisp] hangs over the worst part, beckoning without much hope.",
  description = function(self)
    return self:within "jam_jar" and "It has never been anywhere so hazardous. It is purring."
      or [[A flame the size of a plum, and as good as a lantern. It lures travellers to wherever
        they've been warned not to go, so it can't resist a clearly worded sign.]]
  end,
  feel = "Like a warm sneeze.",
  tick = function(self)
    local jar = the.jam_jar
    if self.location.room and jar:place() == self:place() and the.danger_sign:within(jar) then
      bottle_wisp [[The wisp reads the jar. It reads it again. Then it shoots across the mire, and
        in.]]
    end
  end,
  before = {
    ["take put_in pull drop"] = function(self, act)
      if self:within "jam_jar" then
        return "It clings to the inside of the jar. Carry that."
      elseif act.actor:has "danger_sign" and act.actor:has "jam_jar" then
        return "It dodges, but it can't take its eye off your sign. If only that were on the jar."
      end
      return act.actor:has "jam_jar" and "It looks at the jar. The jar is perfectly safe. It yawns."
        or "It slips through your fingers. You'd need a jar, and to make it *want* to go in."
    end,
  },
  instead = {
    nudge = given_a_jar "*Tsk*, goes the wand, and the wisp skids into the jar backwards.",
    ["talk ask tell"] = function(self, act)
      if act.actor.race ~= "elf" then
        return "It flickers something. An elf might know what."
      end
      return given_a_jar [[{Actor} mention{s}, in Elvish, that jars can chip. It is in like a
     shot.]](self, act)
    end,
    blow = "It relights itself, like one of those candles.",
    follow = "That's very kind, and it's touched, but you would drown.",
    ["second_show second_give second_throw"] = function(_, act)
      return act.noun == the.danger_sign
          and [[It rushes up and rubs itself on the word DANGER. It would go anywhere that said
            that.]]
        or "It's only interested in things that are bad for you."
    end,
  },
}

verb "put_on" { "label/mark [second] with [noun held]" }
verb "take" { "catch/trap/capture [noun]" }
verb "put_in" { "catch/trap/capture [noun] in/with [second container]" }

container "jam_jar" {
  location = "nan_sedge",
  name = "jam jar",
  words = "glass label rim",
  transparent = true,
  description = "The label says NEWT (SEEDLESS). It would make a lantern, if it had a light in it.",
  smell = "Newt, with a hint of damson.",
  instead = {
    second_put_in = function(_, act)
      return act.noun ~= the.danger_sign and "It would only get newt on it." or false
    end,
    ["attack throw"] = "It's the only jar I've rolled.",
    ["empty fill"] = "It's better off as it is.",
    close = "The lid went on a different table.",
  },
}

deed "caught_wisp" { points = 4, title = "misleading a will-o'-the-wisp" }

clement_remarks {
  marsh_jetty = "“Wants draining,” says Clement.",
  marsh_mire = [[“That's peat, that is,” says Clement. “Nine thousand years of not being walked
    on.”]],
}

clement_topics {
  ["marsh/bog/mire/mud"] = "“It's soil that's let itself go.”",
  ["gerald/monster"] = "“I knew a bullock like that. Frightened of his own trough.”",
  ["nan/sedge/witch"] = [[“She plants by the moon. I don't hold with it, but you can't fault her
   leeks.”]],
  ["sphinx/riddle"] = "“If I went wrong in a furrow I backed up and did it again. Can't you?”",
}

happening "marsh_weather" {
  where = "marsh",
  chance = 9,
  cooldown = 10,
  "I roll for weather. {pause}“Frogs.” It's only the one. It lands nearby and walks off.",
  "A bubble rises through the mud, thinks better of it, and goes back down.",
  "Sorry, that die's gone under the fridge. For a moment there is no wind of any kind.",
  "I roll for treasure. Some way off, eleven copper pieces fall into the water.",
}
