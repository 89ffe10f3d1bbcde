-- The middle of Oddments. Neville describes as little as he can until the first vote is won.
-- The square has the forged notice that Gannet needs, and the bell that fetches Sir Aldous.

local moot = require "moot"

region "oddments" {
  name = "Oddments",
  region = "kingdom",
  sound = "Several kinds of background music, each keeping to its own street.",
  smell = "Pencil shavings, and other people's dinners.",
  details = {
    ["sky/margin margins line"] = {
      "Plain white, with one red line down the side. Nothing was ever meant to be written here.",
      distant = true,
    },
    ["town/oddments roofs roof buildings streets"] = "No two parts of it are from the same book. "
      .. "They have been very good about the joins.",
    ["next street/square quay steps alley deck gate future present"] = {
      "It's just through there, getting on without you.",
      distant = true,
    },
    ["ground/floor"] = "Paper, trodden hard. You can make out a bit of long division.",
  },
}

room "oddments_gate" {
  region = "oddments",
  name = "The Gate of Oddments",
  description = moot.by_temper(
    "There's a [gate]. It's got a [sign] on it, and a [door] in it. There's some sort of town "
      .. "[north](north). I haven't prepared any of this, and the [hole] that you made in my "
      .. "sky is just there, if you'd like to go back [down](down).",
    "The town [gate] is half drawbridge and half airlock, with a painted [sign] across the join. "
      .. "A narrow [door] in one side leads [up](up) to the gatehouse. The square is "
      .. "[north](north), and the [hole] in the sky goes [down](down). It lets in quite a nice "
      .. "light, actually."
  ),
  north = "odd_square",
  down = "tower_top",
  up = "gatehouse_door",
  inside = "gatehouse_door",
  buried = "spare_key",
  scent = "Metal polish, going to and fro at all hours. It has buried a key by the door.",
  details = {
    ["gate/drawbridge airlock join arch square"] = {
      "It is propped open with a trilogy.",
      leads = "north",
    },
    sign = {
      "ODDMENTS. TWINNED WITH NOTHING. PLEASE DO NOT ASK PEOPLE WHAT THEY WERE FOR.",
      text = "ODDMENTS. TWINNED WITH NOTHING. PLEASE DO NOT ASK PEOPLE WHAT THEY WERE FOR.",
    },
    ["hole/tear rip light"] = {
      "You can see the top of Malcolm's tower through it. That was eighty-gram paper.",
      leads = "down",
      instead = { repair = "It's a bit late for tape." },
    },
    ["trilogy"] = {
      "Volume one, and two blocks of wood.",
      instead = { read = "It opens with a family tree. You back away." },
    },
  },
}

room "odd_square" {
  region = "oddments",
  name = "Meanwhile Square",
  words = "town oddments",
  description = function()
    return (
      moot.votes() == 0
        and [[It's a square. It has a [fountain], a [noticeboard] and a [bell]. I'm not doing
          adjectives.]]
      or "Seven streets from seven different stories meet at a [fountain], like guests at a "
        .. "wedding. There is a parish [noticeboard], and a gleaming, valiant, *lambent* brass "
        .. "[bell]. I'd been saving those up."
    )
      .. "\n\nIt is the future to the [west](west), raining to the [southwest](southwest), noon "
      .. "to the [northwest](northwest) and 1811 to the [northeast](northeast). The quay is "
      .. "[east](east), the steps are [north](north) and the gate is [south](south)."
  end,
  south = "oddments_gate",
  north = "oddments_steps",
  west = "odd_future",
  southwest = "odd_alley",
  northwest = "odd_gulch",
  northeast = "odd_crescent",
  east = "oddments_quay",
  entered = function()
    story.oddments_seen = true
  end,
  scent = "Everybody. Whoever pinned up that notice had metal polish on his hands.",
  details = {
    ["fountain/water youth basin"] = {
      "It was the Fountain of Youth, until I saw what that would do to pensions.",
      source = "water",
      instead = {
        ["drink taste"] = "It has been turned right down. You feel as you did at about half past "
          .. "two.",
        ["enter swim"] = "You paddle, and your feet come out a fortnight younger than the rest of "
          .. "you.",
        second_put_in = "It would come out too young to be any use.",
        search = "No coins. People here have gone off wishing.",
      },
    },
    ["noticeboard/board parish cards card"] = {
      function()
        return "Small cards. SIDEKICK SEEKS SIDE. FOR SALE, GUN, HUNG ON WALL IN FIRST ACT, NEVER "
          .. "FIRED. MOOT TODAY, WHEN ALL FIVE MEMBERS ARE WILLING: APPLY TO THE CLERK."
          .. (the.forged_notice.moved and "" or " A [notice] has been pinned over that one.")
      end,
      instead = {
        ["read search"] = function(self)
          try("examine", self)
        end,
      },
    },
    adjectives = moot.by_temper("No.", "Help yourself. I've got *crepuscular* if you want it."),
    ["square/meanwhile"] = "It's where people wait while the story is somewhere else.",
  },

  scenery "hero_bell" {
    name = "brass bell",
    words = "plate rope",
    description = "The plate says IN CASE OF PERIL, RING FOR HERO. Somebody polishes it daily, "
      .. "and the rope has never been pulled out of its first curl.",
    text = "IN CASE OF PERIL, RING FOR HERO.",
    instead = {
      ["ring pull push use play attack knock shake nudge"] = function()
        return the.aldous:summon()
      end,
    },
  },

  thing "forged_notice" {
    name = "handwritten notice",
    words = "forgery forged note handwriting",
    initial = "A [handwritten notice] has been pinned up, very recently and very straight.",
    description = "*Meeting not going ahead. Nothing to be gained by staying. Kind regards, the "
      .. "Management.* Every g has a little curl in its tail. Oddments has no Management.",
    smell = "Metal polish.",
    instead = {
      read = function(self)
        return self.description
      end,
      ["cut burn"] = "That's evidence.",
    },
  },
}

room "oddments_steps" {
  region = "oddments",
  name = "The Further Steps",
  description = "A broad flight of [steps], numbered in small Roman numerals, climbs "
    .. "[north](north) to the Appendices. Halfway up, on the [west](west) side, is the "
    .. "[Moot Hall](west). A [plinth] stands on the other. The square is [south](south).",
  first = moot.by_temper(
    "I'd rather you didn't go in the Appendices. I'd rather you didn't go in any of it.",
    "Mind xiv, it's loose."
  ),
  south = "odd_square",
  north = "appendix_a",
  up = "appendix_a",
  west = "moot_hall",
  inside = "moot_hall",
  sound = "From the north, the hush of a great many things not being read.",
  scent = "Old glue from the north, and something very small that runs along the bottom of things.",
  details = {
    ["steps/step flight stairs numerals xiv"] = {
      "They go from i to xxiv, and don't count towards the total.",
      leads = "north",
      instead = { count = "Twenty-four. It's written on them." },
    },
    ["hall/moot"] = { "A temple of the Snake God, with a ramp added.", leads = "west" },
    ["appendices"] = { "Twenty-six wings, one reader.", leads = "north" },
    ["plinth/statue inscription flowers jar"] = {
      "TO THE AUTHOR, WHO THOUGHT OF US. There is no statue, since nobody knows what he looks "
        .. "like, but there are fresh flowers in a jar. {pause}That'll be some other author.",
      text = "TO THE AUTHOR, WHO THOUGHT OF US.",
      instead = {
        ["climb enter"] = "You stand on it for a moment. It's a lot of responsibility.",
        take = "Leave those. {pause}Please.",
      },
    },
  },
}

room "odd_crescent" {
  region = "oddments",
  name = "Misapprehension Crescent",
  description = "Nine cream-coloured [houses] curve round a [lawn], each with a [window] for "
    .. "being seen at. There is a [bench], and a small [lake] for gentlemen to come out of. "
    .. "The square is [southwest](southwest).",
  first = "This was when Jo said there could be more feelings in it. I did a great deal of "
    .. "research, some of it twice.",
  southwest = "odd_square",
  sound = "A pianoforte, being played at somebody.",
  instead = {
    bow = "Nine curtains curtsey.",
    dance = "You dance with nobody for two minutes, and are talked of for a year.",
  },
  smell = "Lavender water and unspoken regard.",
  scent = "She walks from here to the quay every day, and turns round just before the ship.",
  details = {
    ["houses/house door doors crescent"] = {
      "Each is worth four thousand a year, and has it on the door instead of a number.",
      instead = {
        ["enter knock open"] = "A footman tells you that the family is not at home. The family, "
          .. "behind him, nods.",
      },
    },
    ["window/windows curtain curtains"] = "Nine curtains drop back into place.",
    ["lawn/grass"] = "A path has been worn in it, by taking turns about it.",
    ["gentlemen/gentleman"] = "They are all in the lake at present, waiting for somebody to walk "
      .. "by.",
    bench = {
      "It seats two, eleven feet apart.",
      instead = {
        ["sit enter"] = "You sit. By teatime it is all over the Crescent that you are engaged.",
      },
    },
    ["lake/water"] = {
      "Waist deep, and heated.",
      source = "water",
      instead = {
        ["swim enter"] = "You come out with your shirt clinging. Behind one of the windows "
          .. "somebody drops a tray.",
      },
    },
  },

  page "perfumed_page" {
    name = "perfumed page",
    initial = "A [perfumed page] has been left on the bench, where it is sure to be misconstrued.",
    scrap = "…and then everybody got married. (Count them. Odd number. Mrs Tibbid twice?)",
  },
}

clement_remarks {
  oddments_gate = "“No soil,” Clement whispers. “None at all. What's holding everybody up?”",
  odd_crescent = "“All that lawn,” says Clement, “and not one potato.”",
  odd_future = "“I don't suppose they've ploughs, in the future.” He thinks. “They'll be hungry, "
    .. "then.”",
  odd_alley = "“Now this,” says Clement, “would bring the barley on.”",
  oddments_quay = "“They talk about ploughing that,” says Clement, of the sea. “I'd like to see "
    .. "the furrow.”",
  odd_backlot = "“Somebody's *made* this,” says Clement. “Out of tea leaves and horse. That's "
    .. "eight years' work, that's a real tilth. You want to tell himself about this.”",
}

clement_topics {
  ["oddments/margins/town"] = "“It's headland. The bit round the edge where you turn the horse. "
    .. "All the best flowers are there.”",
  ["aldous/knight"] = "“I was meant for him, you know. He'd have kept me lovely and never let me "
    .. "near a hedge.”",
  ["moot/vote"] = "“Five gates, five different latches. No good kicking.”",
  ["sweet peas/marshal"] = "“You have to keep cutting them, or they stop. It's the only thing I "
    .. "know of that likes it.”",
}

extend "narrator" {
  topics = {
    ["oddments/margins"] = {
      moot.by_temper(
        "I'm not discussing it.",
        "I only ever put things to one side. I didn't think of it as *a* side, with people on it."
      ),
      secret = true,
    },
    ["aldous/sir aldous"] = {
      "He was going to be my character, if anybody else ever ran it. Then you said you'd come, "
        .. "and there's only room for one hero. {pause}I did it on Tuesday. With a ruler.",
      secret = true,
    },
    ["nell/triplet"] = {
      "I couldn't do a third voice. That's all it was. She'd done nothing wrong.",
      secret = true,
    },
    ["mungo/mavis/gannet/rudge/anstruther/moot"] = {
      moot.by_temper(
        "Never heard of them.",
        "Go and ask. I only find out what they think when I hear myself say it."
      ),
      secret = true,
    },
  },
}

happening "oddments_traffic" {
  where = { "odd_square", "oddments_steps", "oddments_quay", "odd_future", "odd_crescent" },
  chance = 9,
  cooldown = 10,
  "A subplot goes by on a bicycle, and is never seen again.",
  "Two men carry a large twist across the street. You saw it coming.",
  "A chorus line from the week it was a musical comes round the corner, sees that you are busy, "
    .. "and backs out in step.",
  "A herd of adverbs is driven past, slowly, noisily and unnecessarily.",
  "Somebody's long-lost brother asks if you have a birthmark. You haven't. He thanks you anyway.",
}
