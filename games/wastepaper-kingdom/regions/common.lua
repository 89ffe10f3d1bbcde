-- The Common, which belongs to the Goose (people/goose.lua), and the ink that collects at the weir.

region "common" {
  name = "The Common",
  region = "kingdom",
  sound = "Wind in the paper, and no birds. They've been told.",
  smell = "Wet grass and fountain pens.",
  details = {
    ["grass/ground turf common acres"] = "Cropped very short, out of spite.",
    ["paper/drifts"] = "It lies in drifts. Some of it has been stamped on, for a long time, by "
      .. "something with flat feet.",
    ["sky/clouds"] = "Wide ruled, out here.",
    ["footprints/prints tracks"] = "Webbed and blue. They are darkest towards the weir, "
      .. "beyond the pond.",
  },
}

room "common_middle" {
  region = "common",
  name = "The Common",
  description = "Forty acres of [grass], on which anybody may graze anything and nobody dares. A "
    .. "[bull] is standing behind a [gorse bush]. Blue [footprints] lead [south](south) to a "
    .. "pond, a mill stands to the [north](north), and the road runs from the village, "
    .. "[west](west), to the bridge, [east](east).",
  west = "village_green",
  east = "toll_bridge",
  north = "common_mill",
  south = "common_pond",
  scent = "GOOSE. Also a bull, frightened, and barley to the north.",
  details = {
    bull = {
      "Two tons of him. He was meant to be the encounter here. He would be obliged if you "
        .. "didn't look at him, in case it draws attention.",
      instead = {
        ["talk ask"] = function(_, act)
          return act.actor.race == "elf"
              and [[“Never take a turn at it,” he whispers. “It sees turns coming. I only
                stopped to count what I'd got, and it was in my nosebag up to the shoulders.”]]
            or "He shuts his eyes. An elf might get something out of him."
        end,
        ["pet touch kiss"] = "He leans on you, trembling. It is like comforting a wardrobe.",
        ["attack ride climb take"] = "He's been through enough.",
      },
    },
    ["gorse bush/furze"] = "It conceals about a fifth of the bull.",
    road = "It gives the middle of the Common a wide berth, for a straight road.",
    mill = { "The wheel is on the far side, not turning.", leads = "north" },
    pond = { "It's bluer than I meant.", leads = "south" },
    bridge = { "One arch, one booth and one pole.", leads = "east" },
    village = { "From here you can hear her changing gear.", leads = "west" },
  },
}

room "common_pond" {
  region = "common",
  name = "The Pond",
  description = "A pale blue [pond], with three [ducks] keeping to the very edge. In the [reeds] "
    .. "somebody has tried to build a [nest] out of wet paper. The water darkens towards a "
    .. "weir, [east](east), and the Common is [north](north).",
  north = "common_middle",
  east = "common_weir",
  sound = "One duck starts to say something, and the others look at it.",
  scent = "It sleeps here, on its own, and not well.",
  details = {
    ["pond/water edge"] = {
      "The colour of a vein. The strong stuff is further east.",
      source = "water",
      instead = {
        ["swim enter"] = "You'd be that colour until Act Three.",
        ["drink taste"] = "It tastes of the end of a pen.",
      },
    },
    ["ducks/duck"] = {
      "They are in the binder, with names and a turn each. It has done them no good.",
      instead = {
        ["talk ask"] = function(_, act)
          return act.actor.race == "elf"
              and [[“It just turned up,” says one. “It isn't *from* anywhere. It stands outside
                that empty cottage at night, looking in.”]]
            or "They quack, one at a time, in order of dexterity."
        end,
        take = "They have so little left.",
        ["give second_give"] = "They glance over their shoulders, and say that they've eaten.",
      },
    },
    ["reeds/reed rushes"] = "Several have been pulled up and thrown at the others.",
    ["nest/wet paper"] = {
      "It has slumped, and been rebuilt, and slumped. There's a doorknob in it, kept very "
        .. "clean. {pause} Everything else here has somewhere I put it. I suppose if you're "
        .. "not in the binder you don't get a place.",
      instead = {
        search = "A doorknob, from the empty cottage in the village. There are no eggs. It just "
          .. "wanted a bit of a house.",
      },
    },
    ["doorknob/knob"] = {
      "Brass, and still warm. It matches the cottage in the village.",
      instead = { ["take steal"] = "No. It's only got the one thing." },
    },
    weir = { "You can hear it dribbling.", leads = "east" },
  },
}

room "common_weir" {
  region = "common",
  name = "The Weir",
  description = "Every page that falls in the river fetches up against this [weir], and steeps. "
    .. "Below it is a [pool] of what can only be called [ink](examine pool). A [heron] stands "
    .. "in it, navy to the thighs. The pond is [west](west).",
  west = "common_pond",
  sound = "A slow blotting.",
  smell = "The first day of term.",
  scent = "It goes up your nose and writes something.",
  details = {
    ["weir/river pulp sill"] = {
      "A stone sill under a yard of pulp. The words have all washed off, thank {typo God}goodness.",
      instead = { ["climb enter"] = "It only goes to the middle of the river. I ran out of weir." },
    },
    ["pool/ink water"] = {
      "Blue-black and permanent. You could dip something in it, if it were something that "
        .. "you wanted dipped.",
      inky = true,
      instead = {
        ["drink taste"] = "Your tongue goes blue, and you feel that you could have put "
          .. "things better.",
        ["swim enter touch"] = "You try one finger. That's your blue finger now.",
        ["take fill"] = "It runs through your hands, signing them. Bring whatever needs it here.",
      },
    },
    pond = { "Paler, and with more ducks.", leads = "west" },
    ["heron/bird thighs"] = {
      "It has not caught a fish in years, but it has had some lovely adjectives.",
      instead = { ["talk ask"] = "“Bittersweet,” says the heron, and swallows." },
    },
  },

  page "weir_page" {
    name = "blue page",
    initial = "One [blue page] has stuck on the sill, with its writing still on.",
    scrap = "…when suddenly a huge rock fell on everybody. There. Happy? It is ten past two.",
  },
}

clement_remarks {
  common_middle = "“Never been ploughed,” Clement breathes. “Don't look at me. I'm all right.”",
  common_weir = "“You'd get hydrangeas off this,” says Clement.",
}

happening "common_life" {
  where = "common_middle",
  chance = 12,
  cooldown = 12,
  "The bull shifts his weight, and apologises to the bush.",
  "A sheep looks over the horizon, sees how things are, and withdraws.",
  "I roll for weather. {pause} It's this again.",
}
