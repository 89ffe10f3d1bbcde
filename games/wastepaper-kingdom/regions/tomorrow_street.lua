-- The month when it was going to be science fiction. The sliding door opens for whoever does the
-- noise; a fighter can force it, a dwarf mend it and a thief pick it.

local NOISES =
  { "sss", "shh", "ssh", "fsh", "psh", "oosh", "swish", "hiss", "zzz", "noise", "sound" }

---@param how string
---@return string
local function slide(how)
  if the.sliding_door.slid then
    return "It is open already, and enjoying the rest."
  end
  the.sliding_door.slid = true
  award "did_the_noise"
  return how .. " The way [north](north) is open."
end

local function do_the_noise()
  return slide(
    "“Fsssht,” {actor} {say|says}, and the door glides aside. Oh, that's good. You've got the "
      .. "little bit at the end."
  )
end

---@param words string?
---@return boolean
local function sounds_like_a_door(words)
  for _, noise in ipairs(NOISES) do
    if (words or ""):lower():find(noise, 1, true) then
      return true
    end
  end
  return false
end

room "odd_future" {
  region = "oddments",
  name = "Tomorrow Street",
  description = "Silver [domes] line a moving [pavement], under two [moons]. Half a [starship] is "
    .. "parked across the end, with a [sliding door] in its [north](north) side. The present "
    .. "day is [east](east).",
  first = "It was science fiction for one March. I'd had a cold.",
  east = "odd_square",
  north = {
    to = "odd_bridge",
    when = function()
      return the.sliding_door.slid
    end,
    refusal = "You walk into the [door]. It quivers, like something waiting for its cue.",
  },
  sound = "A steady *wom, wom, wom*. I did all the sounds for this bit myself.",
  smell = "Hot foil.",
  scent = "Nothing has ever been spilled here. It is horrible.",
  details = {
    ["domes/dome colanders"] = "If you look closely, they'd drain pasta.",
    ["pavement/moving walkway"] = {
      "It moves at one yard a year. People leave things on it for their grandchildren.",
      instead = { ["ride enter stand"] = "You're on it. Hold tight." },
    },
    ["moons/moon"] = { "One is a moon. The other is where I put my mug down.", distant = true },
    ["starship/ship half"] = {
      "The front half. I was going to do the engines when I understood them.",
      leads = "north",
    },
  },
  instead = {
    ["say make shout sing"] = function(_, act)
      if the.sliding_door.slid or not act.topic then
        return false
      elseif sounds_like_a_door(act.topic) then
        return do_the_noise()
      end
      return not act.noun
          and "The door listens politely. It doesn't want words, it wants the *noise*."
        or false
    end,
    bark = function()
      return not the.sliding_door.slid
        and slide("{Actor} bark{s}, and then sneeze{s}. The sneeze does it.")
    end,
    wave = "It isn't that sort of automatic. It works by ear.",
    door_noise = do_the_noise,
  },

  scenery "sliding_door" {
    name = "sliding door",
    words = "panel runner lock",
    lock = true,
    leads = "north",
    saved = { "slid" },
    description = function(self)
      return self.slid and "It has gone into the wall, where it is happiest."
        or "No handle, just a panel and a bent runner. It always opened by itself when I went "
          .. "*fsssht*, and I'm not going to. Somebody else would have to do the noise."
    end,
    instead = {
      ["open push pull pry attack kick repair unlock"] = function(self, act)
        if self.slid or act.actor.class == "fighter" then
          return slide(
            "{Actor} get{s} the lid into the crack and heave{s}. It opens in total silence, "
              .. "mortified."
          )
        elseif act.actor.race == "dwarf" then
          return slide(
            "One tap straightens the runner. Nine centuries of progress, and nobody had a hammer."
          )
        end
        return "It won't slide. It has never once opened without somebody doing the noise, and "
          .. "I'm not in the mood to go *fsssht*."
      end,
      pick_lock = function()
        return slide("Behind the panel, the whole thing turns out to be a rubber band.")
      end,
      knock = "“IT IS NOT LOCKED,” calls somebody. “YOU HAVE TO DO THE NOISE.”",
      close = "You'd have to do the noise backwards, and people have been hurt.",
    },
  },
}

verb "door_noise" {
  "fsssht/fssht/fsht/fssssht/whoosh/woosh/swoosh/swish/shh/shhh/psst/pssht/hiss",
  "do noise/sound",
  "do the noise/sound",
  "go fsssht/fssht/whoosh",
  report = "{Actor} {go|goes} “Fsssht.” Nothing round here slides.",
}

deed "did_the_noise" { points = 3, title = "getting through a door of the future" }

room "odd_bridge" {
  region = "oddments",
  name = "The Flight Deck",
  description = "Banks of [lights] blink at a swivel [chair]. The [viewscreen] shows the back of "
    .. "a fish shop. On the [console] stands a [jar], and somebody has been round all the "
    .. "[labels] closing the brackets. The street is [south](south).",
  south = "odd_future",
  outside = "odd_future",
  sound = "Something goes *ping*, and a little later, to be tidy, *pong*.",
  scent = "Warm dust, and the knight was here this morning.",
  details = {
    ["lights/banks light"] = "Each one shows whether it is on.",
    ["chair/swivel"] = {
      "The captain's. I never got as far as a captain.",
      instead = {
        ["sit enter turn push"] = "You go three-quarters of the way round. A steel hand completes "
          .. "the circle.",
      },
    },
    ["viewscreen/screen fish shop"] = "Range, four feet. No life signs, but the haddock is on "
      .. "offer.",
    ["console/button buttons controls"] = {
      "One big red button, marked DO NOT (EVER).",
      instead = { ["push use"] = "A small hatch opens and gives you a look." },
    },
    ["jar/paradoxes paradox"] = {
      "PARADOXES, 10p. It is nearly full. Everybody thinks that they're the first.",
      instead = {
        ["take steal open"] = "It contains all the jars that don't contain themselves. Best not.",
      },
    },
    ["labels/label brackets bracket"] = "I used to leave a lot of them open (it's a habit. "
      .. "{pause}A steel hand reaches past you with a pen.)",
  },
}
