-- The Crossings-Out: a moor where nothing that has a line through it can be touched. A row of dots
-- beneath a thing lets it stand, which mends the bridge.

region "crossings" {
  name = "The Crossings-Out",
  region = "kingdom",
  sound = "Wind, starting to say something and thinking better of it.",
  smell = "Peat, rain and biro.",
  no_exit = "That way it's scribbled over altogether. You can go {exits}.",
  details = {
    ["heather/moor moorland ground grass land"] = "Every sprig has been crossed out separately. It "
      .. "took a whole weekend, and I wasn't even upset.",
    ["lines/line biro ink"] = {
      "Blue, and pressed hard enough to feel from the other side.",
      instead = { ["rub take"] = "It's biro. I wanted to be sure." },
    },
    ["sky/dusk evening clouds"] = { "About ten to eleven, on a Thursday.", distant = true },
    ["path/track"] = "It's fainter than my usual paths. I was hoping you wouldn't notice it.",
  },
}

room "crossings_shore" {
  region = "crossings",
  name = "A Struck-Through Shore",
  description = "Everything here has a [line] through it: the [waves], a [boat], a [gull] in the "
    .. "middle of a cry. The [beach] is made of full stops. A path climbs [east](east) into the "
    .. "heather, and the quay is back [west](west).",
  first = "There's nothing this way. Oddments is things I cut. This is things I {typo can't look "
    .. "at}crossed out. It's a different system.",
  west = "oddments_quay",
  east = "crossings_moor",
  scent = "Four people went east from here, long ago, sharing crisps.",
  details = {
    ["waves/wave sea water tide"] = {
      "They come in, are deleted, and go out again.",
      instead = { ["swim enter drink touch"] = "You come out perfectly dry, with a line on you." },
    },
    boat = {
      "You can still read it, but you couldn't sit in it. That's how it is with "
        .. "crossed-out things.",
      instead = {
        ["enter take touch push"] = "Your hand goes through, and comes back a bit blue.",
      },
    },
    ["gull/cry bird seagull"] = { "It has got as far as “Aa”.", distant = true },
    ["beach/shingle shore"] = {
      "Millions of them, small, black and round. I bought them for the endings and never used one.",
      instead = {
        ["take search dig"] = function(_, act)
          return act.actor:has("full_stops") and "You have plenty." or try("take", the.full_stops)
        end,
      },
    },
    ["full stops"] = {
      "There are plenty left, should you ever want to stop anything else.",
      hidden = function()
        return the.full_stops.location ~= nil
      end,
    },
    quay = { "It has lights on, and people. You could go there.", leads = "west" },
  },

  thing "full_stops" {
    name = "handful of full stops",
    words = "stop dots dot pebbles pebble stones periods row heap",
    initial = "The tide has left a [handful of full stops](take full stops) in a neat heap.",
    description = "Smooth, and surprisingly heavy. One is an ending. Several in a row are "
      .. "just dots.",
    instead = { eat = "That would be the end of you.", count = "Seven. Two ellipses and a spare." },
  },
}

room "crossings_moor" {
  region = "crossings",
  name = "Darling Moor",
  description = "Cancelled [heather] rolls away on every side, grazed by a flock of [darlings]. "
    .. "One [thorn tree] has been crossed out like the rest, yet stands there solid, with a "
    .. "[robin] in it and a row of [dots](x row of dots) beneath. The path runs [west](west) to "
    .. "the shore and [east](east) towards a beck.",
  first = "They tell you to kill your darlings. I drove them up here and opened the door.",
  west = "crossings_shore",
  east = "crossings_beck",
  buried = "unsent_card",
  sound = "“Crepuscular,” bleats something, a long way off.",
  scent = "Darlings, who would run beautifully if BARKED at. And a stamp, licked and then buried.",
  details = {
    ["thorn tree/hawthorn"] = {
      "It has a line through it, but you can lean on it. The only difference that you can see "
        .. "between this tree and everything else is the dots.",
      instead = {
        ["touch push climb"] = "Solid, and prickly with it.",
        talk = function(_, act)
          return act.actor.race == "elf"
            and "“Dots,” it says. “Can't recommend them enough.”"
        end,
      },
    },
    ["row of dots/stet word"] = {
      "Full stops, pressed into the peat, and beside them the word STET. It's what you put under a "
        .. "thing when you've crossed it out and wish you hadn't. It means *let it stand*.",
      fixed = "The robin gives you a look. There are plenty more on the beach.",
    },
    ["robin/bird"] = {
      "It's why I changed my mind about the tree.",
      instead = {
        talk = "It looks at the dots, and then east, and then at you, as at a slow pupil.",
      },
    },
    ["shore/beck"] = { "You would have to go nearer.", distant = true },
  },

  creature "darlings" {
    is = "speaker",
    words = "darling flock sheep sentences",
    plural = true,
    scenery = true,
    description = "Sentences, purple and enormously fleecy. The nearest is *The moon hung over the "
      .. "battlements like the lozenge of some vast, sore god.* It has had a lamb.",
    chatter = {
      "“Her eyes were twin pools,” says one, “with a shallow end.”",
      "“Silence fell, and lay there, and nobody liked to move it.”",
      "“He was a tall man, as tall men so often are.”",
    },
    no_topic = "“Tenebrous,” it says, chewing.",
    to_dog = "They bunch together, and become a paragraph.",
    instead = {
      ["attack cut"] = "No. I know. It's harder than it sounds.",
      ["pet touch kiss"] = "Your arm sinks in to the elbow. It is nearly all adjectives.",
      ride = "It runs on, and on, without so much as a comma, and you fall off.",
      take = "It's far too long to carry.",
    },
  },
  page "peaty_page" {
    name = "peaty page",
    initial = "A [peaty page] has blown against the foot of the tree.",
    scrap = "…whereupon rocks fell and everybody died, so there was no need for anyone to ring.",
  },
}

thing "unsent_card" {
  name = "unsent postcard",
  words = "card stamp whitby",
  description = "A view of Whitby, stamped and addressed to Leeds. *Dear Priya, No news, just "
    .. "wondered if* and then a very good drawing of a pen running out.",
}

---@param how string
---@return string
local function restore_bridge(how)
  if the.struck_bridge.stands then
    return "The bridge is as real as it's going to get."
  end
  the.struck_bridge.stands = true
  award "let_it_stand"
  return how .. " The way [east](east) is open."
end

---@param _ Entity
---@param act Act
local function stampede(_, act)
  if the.struck_bridge.stands or not act.actor.dog then
    return false
  end
  return restore_bridge(
    "{Actor} bark{s}. The darlings pour down to the beck and hide under the bridge, where, being "
      .. "frightened, they leave a row of small black dots. {pause}I suppose that counts."
  )
end

extend "crossings_moor" { instead = { bark = stampede } }

local function lay_dots()
  if not the.struck_bridge.stands then
    the.full_stops:destroy()
  end
  return restore_bridge(
    "{Actor} set{s} the full stops in a row beneath the arch. The stones darken, and take their "
      .. "own weight, and a wagtail that has been waiting for years lands on the "
      .. "parapet.\n\n{pause}Stet, then."
  )
end

extend "full_stops" {
  before = {
    ["put_under put_on put_in drop throw use empty"] = function(self, act)
      if not (act.actor:within("crossings_beck") and act.actor:has(self)) then
        return act.second and act.second.camper and "That would only stop it where it is." or nil
      elseif act.verb == "put_on" and act.second == the.struck_bridge then
        return "They would drop straight through. At the thorn tree they were *under* it."
      end
      return not the.struck_bridge.stands and lay_dots() or nil
    end,
  },
}

---@param _ Entity
---@param act Act
local function say_stet(_, act)
  local topic = (act.topic or ""):lower()
  if
    the.struck_bridge.stands or not (topic:find "stet" or topic:find "dot" or topic:find "stand")
  then
    return false
  end
  return act.actor:has("full_stops") and lay_dots()
    or "The bridge flickers hopefully. It needs the dots as well, and there's a beach full."
end

room "crossings_beck" {
  region = "crossings",
  name = "The Cancelled Bridge",
  description = function()
    local bridge = "There is a stone [bridge], with one heavy [line](x heavy line) ruled through "
      .. "it from end to end. "
    if the.struck_bridge.stands then
      bridge = "A stone [bridge] stands over it, and means to go on standing. "
    end
    return "A [beck] runs fast and black at the bottom of a gully. "
      .. bridge
      .. "On the far side, to the [east](east), is a [glow] that doesn't flicker. The moor is "
      .. "[west](west)."
  end,
  first = "Bridge is out. What a shame.",
  west = "crossings_moor",
  east = {
    to = "crossings_camp",
    when = function()
      return the.struck_bridge.stands
    end,
    refusal = "Your foot goes through the bridge as if through a rumour. It's crossed out. It "
      .. "would have to be let stand, like that thorn tree.",
  },
  down = "You climb down, admire the strip of bare mud under the bridge, and climb up again.",
  scent = "Across the water: woodsmoke, and turnip.",
  instead = { ["say write cast"] = say_stet },
  details = {
    ["beck/stream water river gully bottom"] = {
      "It's the ink from all this. It has to go somewhere.",
      instead = {
        ["swim enter jump"] = "It's too wide, too quick, and it doesn't wash out.",
        drink = "Your tongue is now blue. So is mine, most evenings.",
      },
    },
    ["glow/fire light"] = { "It's nothing. It's marsh gas. With people round it.", distant = true },
    ["heavy line"] = {
      "I used a ruler. It lies along the bridge like a girder, not actually fixed to anything.",
      instead = {
        nudge = function()
          return restore_bridge(
            "*Tsk.* The line drops a short way, and is now an underline. It is **emphatically** a "
              .. "bridge."
          )
        end,
        ["lift take push pull pry"] = function(_, act)
          if act.actor.class ~= "fighter" then
            return "It's as heavy as I felt at the time. You'd need to be a fighter."
          end
          return restore_bridge(
            "{Actor} get{s} both arms under the line, and heave{s} it up to waist height, where it "
              .. "makes a very decent handrail."
          )
        end,
        ["rub cut"] = "It's biro. There's only one way to take back biro, and it's under "
          .. "that tree.",
      },
    },
  },

  scenery "struck_bridge" {
    name = "stone bridge",
    words = "arch mud parapet wagtail",
    saved = { "stands" },
    leads = "east",
    description = function(self)
      return self.stands and "It was always a good bridge."
        or "A packhorse bridge, and you can see the beck through it. Under the arch is a strip of "
          .. "bare mud, where something could be put."
    end,
    under = "A strip of mud, as long as the bridge and about one dot wide.",
    instead = {
      repair = "There's nothing wrong with it. It has only been crossed out.",
      nudge = "It's too big. The line through it is quite thin, though.",
    },
  },
}

deed "let_it_stand" { points = 5, title = "letting a bridge stand" }

clement_remarks {
  crossings_shore = "“Ploughed,” says Clement, looking at the lines. “But nothing put in after.”",
}

clement_topics {
  ["stet/dots/full stops/bridge"] = "“Little round things, in a row, underneath. That's sowing.”",
  ["campfire/camp/thursday/group"] = "“Fallow,” says Clement. “It looks like dead, but it isn't.”",
  ["ibid/librarian"] = "“You get this year what you put in last. I don't see the difficulty.”",
  ["footnote/asterisk"] = "“All the goodness is at the bottom. Same with anything.”",
}

happening "moorland" {
  where = { "crossings_shore", "crossings_moor", "crossings_beck" },
  chance = 8,
  cooldown = 12,
  "It begins to rain, and is changed to *drizzle*, and then to nothing.",
  "A curlew goes over, with a question mark beside it.",
  "A hare starts up, runs ten yards, and is replaced by a better word for hare.",
}
