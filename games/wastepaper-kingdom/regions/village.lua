-- Placeholder: the green, the inn, and the empty cottage that could be a home for the Goose.

region "village" {
  name = "Placeholder",
  region = "kingdom",
  sound = "The bustle of village life. It is all coming from one place, and it has a stitch.",
  smell = "Thatch, beeswax and embrocation.",
  details = {
    ["village/placeholder buildings roofs roof thatch"] = "It's going to be called "
      .. "something with *-wick* in it. I'm very close.",
    ["village green"] = "It's the middle. Everything else was drawn round it, with a saucer.",
    ["ground/floor grass"] = "Worn into grooves, all by the same pair of shoes.",
  },
}

room "village_green" {
  region = "village",
  name = "The Village Green",
  words = "village placeholder",
  description = "This is the bustling village of Placeholder, as it says on the [sign]. An "
    .. "[inn](northwest) stands northwest and a [shop](northeast) northeast, with a [gate] "
    .. "between them. The [town hall](south) is south, and a shut-up [cottage](southwest) "
    .. "southwest. Blue [footprints] come and go from the Common, [east](east), and the wood "
    .. "is back [west](west).",
  first = "There are villagers everywhere, going about their business. {pause} You've just "
    .. "missed them.",
  west = "wood_stile",
  northwest = "village_inn",
  northeast = "village_shop",
  south = "village_hall",
  southwest = "village_cottage",
  east = "common_middle",
  north = staff_only("village_back", "The [gate] is shut, and says NOTHING ROUND THE BACK."),
  inside = "Which? There's the [inn](northwest), the [shop](northeast), the [town hall](south) "
    .. "and the [cottage](southwest). I was up till two.",
  buried = "village_nameplate",
  scent = "One woman, four hundred times. There is old paint buried by the sign, and the earth "
    .. "under the gate is soft.",
  entered = function()
    the.crossing:begin()
  end,
  details = {
    ["sign/population"] = {
      function()
        return conscience.chose "goose"
            and "PLACEHOLDER. POPULATION: 2. The paint is wet, and she has gone over the 2 twice."
          or "PLACEHOLDER. POPULATION: VARIOUS. TWINNED WITH OTHER VILLAGE."
      end,
    },
    ["inn/pub tavern"] = {
      "The Noun and Noun. The board shows two pencil outlines, fighting.",
      leads = "northwest",
    },
    ["shop/store"] = {
      "It has a bow window, because I'd just got a set of compasses.",
      leads = "northeast",
    },
    ["town hall/townhall"] = {
      [[Two pillars, with a building wedged behind them.]],
      leads = "south",
    },
    ["cottage/house"] = {
      "The only chimney with no smoke. The door's on the latch.",
      leads = "southwest",
    },
    ["footprints/prints tracks"] = {
      "Webbed, and in blue ink. They go straight through the flower bed.",
      leads = "east",
    },
    ["flower bed/flowers"] = "It used to spell WELCOME. It now spells ELCO.",
    ["villagers/people crowd"] = "There's one! No. Gone.",
    ["common/wood"] = "Green, where the felt tip held out.",
    ["curtains/curtain string window windows"] = "All the curtains are on one string. It "
      .. "leads over the gate.",
    ["cardboard child"] = "It has a hoop. It has been seven for eleven years.",
  },
}

thing "village_nameplate" {
  name = "old nameplate",
  words = "plate name",
  description = "It says PRIYASWICK, in Neville's best capitals. {pause} She'd have been "
    .. "embarrassed. Then she'd moved, and it would have been odd. Could you put it back, "
    .. "please? Good dog.",
}

room "village_inn" {
  is = "counter",
  region = "village",
  name = "The Noun and Noun",
  description = "A low, brown room, with a [fire] and forty [tankards] for the regulars. Over "
    .. "the [bar] hang a [blackboard] and a [poster] of a goose. A [trapdoor] goes down to the "
    .. "cellar, a [back door] is [east](east), and the green is [southeast](southeast).",
  southeast = "village_green",
  outside = "village_green",
  east = staff_only(
    "village_back",
    "“Staff only, my lover,” says the innkeeper, who is somehow in the way. She would "
      .. "have to be out of the room."
  ),
  down = "Ninety steps, and I've only described the top one. Leave it to the staff.",
  sound = "A hubbub. She does it out of the side of her mouth.",
  smell = "Hops, and pastry that has been rolled out in hope.",
  scent = "Crisps, under the settle, from before you were born.",
  details = {
    ["fire/hearth fireplace settle"] = "It burns paper. It has never once been short.",
    ["tankards/tankard regulars mugs"] = {
      "Each has its own hook. She takes a few down every evening and wets them.",
      instead = { take = "“That's Old Somebody's,” you are told. “He's particular.”" },
    },
    ["inn/room pub"] = "The beams are at the height of your forehead, whoever you are. It took "
      .. "some working out.",
    ["pie/pastry dish"] = {
      "So far it's a dish and an intention.",
      hidden = function()
        return conscience.chose "goose" ~= nil
      end,
      instead = {
        ["buy take eat"] = "“Subject to goose,” says the blackboard, and it has been underlined.",
      },
    },
    ["glass"] = "It has been polished so often that it's now a slightly smaller measure.",
    ["bar/counter stool"] = {
      "Oak, with a dip in it where somebody vaults over.",
      instead = {
        enter = "You take a stool. “That's Old Somebody's,” you are told, and so are the rest.",
      },
    },
    ["blackboard/menu board"] = "[ALE](order ale), on tap. [CIDER](order cider), from the cellar "
      .. "(please allow some time). PIE, subject to goose.",
    ["poster/reward goose picture"] = "WANTED, FOR THEFT OF A HAT AND GENERAL CONDUCT. Bring to "
      .. "the innkeeper. Reward: first slice, and the Cloak of Considerable Advantage. The "
      .. "picture has been drawn from memory, with the pencil gripped in a fist.",
    ["cloak/considerable advantage"] = {
      "It's kept under the bar. Plus two to everything, and it billows indoors. It's the "
        .. "best item in the game.",
      hidden = function()
        return conscience.chose "goose" == false
      end,
      instead = {
        ["take steal wear"] = "It is wrapped round a large mousetrap, and is strictly for "
          .. "whoever brings in the goose.",
      },
    },
    ["trapdoor/cellar steps"] = {
      "Cold air comes up, smelling of apples. It's a long way down for a drink.",
      leads = "down",
      instead = {
        open = "Ninety steps down, and staff only. She'd go herself, if somebody wanted cider.",
      },
    },
    ["back door"] = { "It swings both ways, and has a shoulder-shaped dent.", leads = "east" },
    ["ale/beer pint drink"] = {
      "Brown. It comes out of a tap by her elbow.",
      on_menu = true,
      instead = {
        ["buy take drink"] = function()
          return the.tibbid:serve "ale"
        end,
      },
    },
    ["cider/scrumpy"] = {
      "It lives in the cellar, at the far end.",
      on_menu = true,
      instead = {
        ["buy take drink"] = function()
          return the.tibbid:serve "cider"
        end,
      },
    },
  },
}

verb "buy" { "ask for [noun on_menu!]", "have [noun on_menu!]" }

room "village_cottage" {
  region = "village",
  name = "The Other Villager's Cottage",
  description = "One room, kept aired for a second villager whom I never got round to. There is "
    .. "a [basket] by the [stove], a [tin bath] full of rainwater, and a [card] on the [door]. "
    .. "The green is [northeast](northeast).",
  northeast = "village_green",
  outside = "village_green",
  sound = "A clock that somebody comes in and winds.",
  smell = "Clean straw and lavender.",
  scent = "Nobody. You have never smelled nobody before, and you don't care for it.",
  details = {
    ["basket/straw bed"] = {
      "Wide, low and full of straw. You couldn't get a person in it. Something about the "
        .. "size of a goose, perhaps.",
      instead = { enter = "It isn't for you. You've got somewhere to be." },
    },
    ["stove/clock"] = "She lights it on Sundays and winds the clock, so that the place won't "
      .. "feel unlived in to whoever doesn't live in it.",
    ["tin bath/rainwater water tub"] = {
      "The only water for miles that isn't blue.",
      source = "water",
      instead = { ["swim enter"] = "You would be getting out again at the ankles." },
    },
    ["second villager"] = "I got as far as *tall?*",
    ["window/mantelpiece"] = "It looks out on the green. There's a smear on the outside, at "
      .. "about beak height.",
    ["cottage/room house"] = "Snug. There's no knob on the door; something has had it off.",
    ["card/door"] = function()
      return conscience.chose "goose" and "It has a blue footprint on it. That's legally binding."
        or "VACANT. WOULD SUIT ANYONE AT ALL. ANY SPECIES. Apply by being put down in it."
    end,
  },

  page "draught_page" {
    name = "folded page",
    initial = "A [folded page] has been wedged in the window to stop it rattling.",
    scrap = "…and then you all woke up, and it had been a dream, so nobody need feel that they "
      .. "had missed anything by not",
  },
}

clement_remarks {
  village_green = "“Compacted,” says Clement. “Somebody's been running on this.”",
  village_inn = "“I'll not have anything,” says Clement. “It goes straight to my rust.”",
  village_cottage = "“I had a shed like this,” says Clement. “It's a lot, having somewhere.”",
}

clement_topics {
  ["tibbid/innkeeper/shopkeeper/audrey"] = "“You can't crop the same field four times a "
    .. "day. She wants leaving fallow.”",
  ["goose/geese"] = "“It goes when nobody else is going. Like frost.”",
  ["permit/bridge/hat/hats/tricorn/office/mayor"] = "“I've often thought I could hold "
    .. "office. I've a pommel that'd take a hat.”",
  ["village/placeholder/common"] = "“Good silt, under the stationery.”",
  ["twine/string/sluice/mill"] = "“String's on the list,” he says eagerly.",
}

extend "narrator" {
  topics = {
    ["@tibbid"] = "The binder just says TBD, and I read it out by mistake. I was going to do the "
      .. "other thirty at the weekend.",
    ["goose/geese/initiative"] = "It isn't in the notes. It never rolled initiative, so it "
      .. "hasn't got a turn, so it goes whenever nobody else is having one. You only have to "
      .. "check your INVENTORY and it's off.",
    ["village/placeholder"] = "It's grown on me. That's the danger.",
    ["permit/bridge/toll"] = "I based it on transferring a pension. I've simplified it, obviously.",
  },
}

happening "village_life" {
  where = "village_green",
  chance = 15,
  cooldown = 10,
  "An upstairs window opens and a voice calls, “Morning!” Some seconds later, from a "
    .. "different window, it answers, “Can't complain!”",
  "A length of string tightens, and three curtains twitch at once.",
  "A cardboard child is pulled slowly across the far end of the green.",
}
