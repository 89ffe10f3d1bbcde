-- Gerald has never found his home, because there is a sign outside it that says BEWARE OF THE
-- MONSTER. The proof is inside, in the dark, or under the doorstep for the dog to dig up.

marsh_room "marsh_lair" {
  region = "marsh_maze",
  name = "Outside the Lair",
  called = "the lair",
  scene = [[A black [cave] gapes in a [mound], with [claw marks] round the entrance and a row of
    old [bean poles] along one side. A [placard] says BEWARE OF THE MONSTER. You could go
    [in](in).]],
  inside = "marsh_den",
  buried = "gerald_bowl",
  sound = "From inside, a tap dripping. It's a homely sort of dread.",
  scent = "It smells exactly like Gerald. How has nobody noticed? There's something buried, too.",
  details = {
    ["cave/lair mound entrance mouth"] = {
      "It's just the size and shape of something nine feet tall with its head down.",
      leads = "inside",
      instead = { knock = "Nobody's in. Nobody has been in for years." },
    },
    ["claw marks/mark claws dates date"] = [[They go up one side in stages, each with a date beside
      it.]],
    ["bean poles/pole beans row"] = [[Somebody grew runners here once. The poles are ninety feet
    long.]],
    ["placard/beware"] = {
      "It has been done with love, and there's a flower in the O.",
      text = "BEWARE OF THE MONSTER.",
      fixed = "It has been hammered in by somebody very strong and very proud.",
    },
  },
}

room "marsh_den" {
  region = "marsh",
  name = "The Lair",
  dark = true,
  darkness = [[It is pitch black, and something soft has just touched your face. You need a light.
    The way [out](out) is behind you.]],
  description = [[The horror of the lair is somewhat offset by the [rug]. An enormous [bed] has been
    turned down ready, and a [scarf] hangs from the roof at face height. There is a [note] on the
    [mantelpiece]. The marsh is [outside](out).]],
  outside = "marsh_lair",
  sound = "The tap.",
  smell = "Airing cupboard.",
  scent = "Gerald, when he was smaller.",
  before = {
    -- The jar or the sign, put down here, would be lost with the only way of getting a light.
    ["drop throw empty"] = function(_, act)
      return not act.actor:in_light() and "Not in the dark. You'd never find it again." or nil
    end,
  },
  details = {
    ["lair/cave horror"] = "It has been kept very nice.",
    rug = "Rag, with a pattern of screaming villagers.",
    ["bed/hot water bottle"] = {
      "There is a hot water bottle in it, stone cold, the size of a calf.",
      instead = { ["enter sit climb"] = "It's been kept for somebody else." },
    },
    ["scarf/roof"] = { "So that's what that was.", fixed = "It's forty feet long, and damp." },
    ["mantelpiece/mantel shelf"] = [[A shelf of rock, with a clean patch where a clock went to the
      seaside.]],
    tap = "It has been left dripping on purpose, against frost.",
    ["note"] = {
      [[*Gone to live at Auntie Maureen's by the sea, now you have a job. Have put up a sign so you
        will know which is ours. Mum.*]],
      fixed = "It's carved into the mantelpiece. A picture would travel better.",
      instead = {
        read = function(self)
          return self.description
        end,
      },
    },
  },

  thing "gerald_portrait" {
    name = "school portrait",
    words = "picture photo photograph painting blazer mount",
    initial = "A [school portrait] has pride of place.",
    description = [[A small monster in a large blazer, with its horns wetted down. The mount says
      GERALD, CLASS 2. He ought to see this.]],
    text = "GERALD, CLASS 2.",
  },
}

thing "gerald_bowl" {
  name = "porridge bowl",
  words = "dish",
  description = "It has GERALD round the rim, and a rabbit at the bottom to eat down to.",
  scent = "Porridge, buried by somebody who said he'd finished it.",
}

thing "runner_bean" {
  name = "runner bean",
  words = "seed beans",
  use = "sow",
  description = [[Purple, speckled and as big as a bar of soap. It wants soft soil and one whole
    summer, and then it will go up ninety feet.]],
  instead = {
    ["eat bite"] = "It would come up eventually, and you wouldn't like where.",
    throw = "It's his mother's. You hang on to it.",
  },
}

clement_remarks {
  marsh_lair = [[“Somebody's double-dug that bean row,” says Clement. “That's no monster. That's a
   mother.”]],
}
