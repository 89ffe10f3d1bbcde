-- The noir quarter: Gannet's office, and the club where the joke that Mavis needs can be found.

room "odd_alley" {
  region = "oddments",
  name = "Rain Alley",
  description = "It is night here, and everything is in black and white. [Rain] falls past a "
    .. "[street lamp] into a [puddle]. A [fire escape] climbs [up](up) to a lighted office, "
    .. "and a neon [sign] points [west](west) to the Blue Pencil. It's dry again to the "
    .. "[northeast](northeast).",
  first = "I wrote this in a hat.",
  northeast = "odd_square",
  up = "odd_office",
  west = "odd_club",
  buried = "red_herring",
  sound = "A saxophone. The council has been round twice and can't find it.",
  smell = "Wet raincoat.",
  scent = "Under the rain, under the cobbles: fish.",
  details = {
    ["rain/night"] = {
      "It stops at the corner in a straight line. People bring their window boxes.",
      source = "water",
      instead = { ["drink taste"] = "Neat, no ice." },
    },
    ["street lamp/lamppost post light"] = "It has a worn patch at shoulder height, from leaning.",
    ["puddle/cobbles"] = {
      "It reflects on what might have been.",
      instead = {
        ["jump enter swim kick"] = "You splash. It is the first fun that anybody has had here, "
          .. "and a blind twitches.",
      },
    },
    ["fire escape/ladder stairs office"] = {
      "Nothing here has ever been dry enough to need it.",
      leads = "up",
    },
    ["neon sign/blue pencil club"] = {
      "THE BLUE PENCIL, in grey.",
      text = "THE BLUE PENCIL.",
      leads = "west",
    },
    saxophone = { "It's always in the next street.", distant = true },
  },
}

thing "red_herring" {
  name = "red herring",
  words = "fish",
  description = "The only coloured thing in the alley. It must be tremendously important.",
  instead = { eat = "And never find out what it was for?" },
}

room "odd_office" {
  region = "oddments",
  name = "Gannet Investigations",
  description = "A [blind] lays stripes across a [desk], a [telephone] and a [filing cabinet]. "
    .. "The client's [chair] is still in its wrapping. The fire escape goes back [down](down).",
  down = "odd_alley",
  outside = "odd_alley",
  sound = "The telephone, not ringing. It's very good at it.",
  smell = "Barley water, in a dirty glass.",
  instead = {
    say = function(_, act)
      return (act.topic or ""):find "phone" and "It hasn't asked anything." or false
    end,
  },
  details = {
    ["blind/blinds stripes"] = "He has sat behind it so long that he has tanned in bands.",
    ["desk/drawer bottle glass"] = {
      "Two heel marks on top, and a bottle in the drawer. It's lemon barley. I didn't want to "
        .. "encourage anything.",
      instead = { ["open search drink"] = "Lemon barley. He takes it undiluted." },
    },
    ["telephone/phone"] = {
      "It is the only one in town, which he has not let himself think about.",
      instead = { ["take use ring"] = "Better not. Somebody might be trying to get through." },
    },
    ["filing cabinet/files file"] = {
      "Three drawers: OPEN, CLOSED and COLD.",
      instead = {
        ["open search pick_lock"] = "The first two are empty. The third has his milk in it.",
      },
    },
    ["chair/wrapping client"] = {
      "I did the office, the rain and the hat, and then I couldn't think of a crime.",
      instead = { ["sit enter"] = "It crackles. It has waited a long time to do that." },
    },
    ["fire escape"] = { "Wet.", leads = "down" },
  },
}

room "odd_club" {
  region = "oddments",
  name = "The Blue Pencil",
  description = "A cellar full of little [tables], where cut [lines] come to drink. A [spotlight] "
    .. "shines on a [stage] the size of a tea tray. The alley is [east](east).",
  east = "odd_alley",
  outside = "odd_alley",
  sound = "“It's quiet,” says somebody at the bar. Nobody gives him the other half.",
  smell = "Smoke, from a machine. Nobody here actually does.",
  scent = "Flop sweat and bells.",
  details = {
    ["tables/table leg cellar bar"] = "Each has a candle and a grievance.",
    ["lines/line drinkers"] = {
      "*We meet again* is sitting with *So it begins*. In the corner, *I love you* is on its own, "
        .. "having been changed to a nod.",
      instead = {
        talk = "“You just don't get it, do you?” says one. It's all that it can say, and it "
          .. "smiles to show that there's no harm meant.",
      },
    },
    ["drink/drinks cocktail whisky"] = {
      "The house cocktail is a Mixed Metaphor.",
      instead = {
        ["buy drink take"] = "You have a Mixed Metaphor. It goes down like a house on fire.",
      },
    },
    ["spotlight/light"] = "It follows anybody who looks like leaving.",
    ["stage/microphone tea tray"] = {
      "TONIGHT: BOBBIN, THE COMIC RELIEF. The TONIGHT is carved.",
      instead = { ["climb enter"] = "You get up. Forty faces brace themselves. You get down." },
    },
  },
  instead = {
    applaud = "{Actor} clap{s}. *Thank you, you've been a wonderful audience* bursts into tears.",
    sing = "{Actor} {does} a number. *Is that the best you can do?* calls out, and is shushed.",
  },

  thing "joke_card" {
    name = "cue card",
    words = "joke punchline",
    initial = "A [cue card] has been dropped at the edge of the stage.",
    description = "On the front: *What's the difference between a wizard and a final-salary "
      .. "pension?* On the back: *People still believe in wizards.* {pause}It went down very "
      .. "well at work.",
    instead = {
      ["read turn"] = function(self)
        try("examine", self)
      end,
    },
    after = {
      ["examine take"] = function()
        the.mavis.joke_going = true
      end,
    },
  },

  page "beer_stained_page" {
    name = "beer-stained page",
    initial = "A [beer-stained page] is folded under the leg of a table.",
    scrap = "…for the Dark Lord was none other than the BUTLER. (Go back and put in a butler.)",
  },
}
