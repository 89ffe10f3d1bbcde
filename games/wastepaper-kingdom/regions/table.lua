-- The kitchen table, at the scale of a miniature. Neville has hidden behind his screen. It comes
-- down for a natural twenty, however obtained, or for somebody who offers *him* a biscuit.

region "kitchen_table" {
  name = "Behind the Screen",
  sound = "A fridge, a clock, and somebody trying to breathe quietly.",
  smell = "Furniture polish. He did the table specially.",
  no_exit = "That way is the edge of the table, and then lino.",
  details = {
    ["table/tabletop pine wood grain plain"] = "Pine. It extends, and has been extended.",
    ["Neville/gm narrator voice"] = {
      "He's behind the screen, to the north. You can see the top of his head.",
      is = "speaker",
      proper = true,
      hidden = function(_, viewer)
        return the.screen.lowered or viewer and viewer:within "table_screen"
      end,
      chatter = "I'm not here. I'm behind the screen, and that doesn't count as anywhere.",
      no_topic = "I can't hear you. You're very small.",
    },
    ["kitchen/fridge clock lamp light lampshade"] = {
      "It goes up and up, like weather. The clock says ten to eleven.",
      distant = true,
    },
  },
}

quest "last_word" {
  title = "The Last Page",
  text = "Neville is behind his screen. Somebody should go and ask what's the matter.",
  points = 10,
  begins = function()
    return the.table_edge:visited()
  end,
  objectives = {
    {
      "screen",
      "Get him to lower the screen",
      when = function()
        return the.screen.lowered
      end,
    },
    {
      "talk",
      "Talk to Neville",
      needs = "screen",
      when = function()
        return story.epilogue
      end,
    },
  },
}

room "table_edge" {
  region = "kitchen_table",
  name = "The Edge of the Map",
  description = "You step off the [graph paper] onto a plain of varnished pine. You are an inch "
    .. "and a quarter tall, and your feet are joined by a little oval [base]. [Mugs](west) tower "
    .. "to the west and a [dice tray](east) lies to the east. Far to the [north](north) stands a "
    .. "wall of cardboard. The way back into the binder is [south](south).",
  first = "You can't be here. {pause} This is my *kitchen*.",
  south = "appendix_z",
  west = "table_mugs",
  east = "table_tray",
  north = "table_screen",
  scent = "There was a dog in this house once. Under the polish, everything remembers it.",
  details = {
    ["graph paper/map binder"] = "From here you can see the whole kingdom, and how often it has "
      .. "been rubbed out, and how carefully drawn in again.",
    ["base/oval feet"] = "He has glued a pinch of green flock to it, and one tiny flower. He must "
      .. "have done it before he knew who was coming.",
    ["mugs/dice tray wall cardboard"] = { "You would have to go nearer.", distant = true },
  },
}

room "table_mugs" {
  region = "kitchen_table",
  name = "Among the Mugs",
  description = "Four [mugs] stand on four [coasters], clean and dry, with their handles turned "
    .. "towards four [chairs]. Beyond them rises a [plate] of biscuits, arranged in a fan. The map "
    .. "is back [east](east).",
  first = "I just put them out. It's habit. It's no trouble.",
  east = "table_edge",
  scent = "BISCUITS.",
  details = {
    ["mugs/mug handles handle tea"] = {
      "One says WORLD'S OKAYEST CLERIC. Two say ALAN. One has been mended.",
      instead = {
        ["climb enter"] = "Sheer glaze. And it's Jo's.",
        drink = "I don't go as far as filling them. That would be odd.",
      },
    },
    ["coasters/coaster"] = "Views of Whitby.",
    ["chairs/chair"] = { "One has a cushion on it, for Big Alan's back.", distant = true },
    ["plate/biscuits fan creams wafers"] = {
      "Custard creams the size of barn doors. He has been offering them round all evening, and it "
        .. "occurs to you that he hasn't had one.",
      instead = {
        ["take eat push climb"] = "A whole one is beyond you. There's that [corner], though.",
      },
    },
  },

  thing "biscuit_corner" {
    name = "corner of custard cream",
    words = "biscuit crumb piece",
    initial = "A [corner of custard cream] has broken off, about as much as you could carry.",
    description = "It has a bit of the pattern on, and a good seam of cream.",
    instead = {
      ["eat taste"] = "You gnaw the edge. There is plenty left for somebody who needs it.",
    },
  },
}

---@param how string
---@return string
local function lower_screen(how)
  the.screen.lowered = true
  award "lowered_screen"
  return how
    .. " {pause 1200}Two enormous hands appear at the top of the screen, and fold it flat. The way "
    .. "[north](north) is open."
end

deed "lowered_screen" { points = 5, title = "getting behind the screen" }

---@param how string
---@return string
local function turn_die(how)
  if the.great_die.turned then
    return "It says twenty. I'd leave it there."
  end
  the.great_die.turned = true
  return how
    .. " It topples, booms across the felt, and settles. {pause}Twenty.\n\n"
    .. "That's not a *roll*. You can't just put it on the number you {typo need}want. {pause}I "
    .. "mean, I have. For you. About six times tonight. {pause}Oh, go and knock, then."
end

room "table_tray" {
  region = "kitchen_table",
  name = "The Dice Tray",
  description = "Green [felt] stretches away like a bowling green, inside a wooden [rim]. A pair "
    .. "of [birthday candles] have rolled into one corner, a four and a four. The map is "
    .. "back [west](west).",
  west = "table_edge",
  details = {
    ["felt/green tray rim"] = "It is worn bald in one place, by the same throw every Thursday.",
    ["birthday candles/candle four"] = {
      "Never lit. It was a weeknight, and he didn't like to say.",
      fixed = "I'm keeping one. It'll do again next year.",
      instead = { burn = "The match is spent. {pause}It was a kind thought, though." },
    },
  },

  thing "matchstick" {
    words = "match lever beam",
    initial = "A spent [matchstick] lies on the felt, as long as a barge pole.",
    description = "He used it to paint your eyes. It would make a good lever.",
  },
  thing "great_die" {
    name = "twenty-sided die",
    words = "dice d20 boulder",
    saved = { "turned" },
    fixed = "It is twice your height.",
    presence = "A [twenty-sided die] stands here like a boulder.",
    description = function(self)
      return self.turned and "Twenty, in white crayon."
        or "It shows a one. The twenty is on the other side, and there is a gap under one edge."
    end,
    instead = {
      ["push roll turn lift pull kick throw"] = function(_, act)
        if act.actor.class == "fighter" then
          return turn_die("{Actor} put{s} a shoulder to it.")
        end
        return "It rocks, and sits down again. You need something to get under it."
      end,
      climb = "You get up on top of the one, and look across at where the twenty would be.",
      ["pry second_use second_put_under"] = function(_, act)
        if not act.actor:has("matchstick") then
          return "You would need a long lever."
        end
        return turn_die("{Actor} work{s} the matchstick under the edge, and hang{s} on the end.")
      end,
      nudge = function()
        return turn_die("You point the wand. Strictly, it *is* a small thing.")
      end,
    },
  },
}

verb "pry" { "push/turn/roll/move/tip [noun] with [second held]" }
verb "look_behind" { "peek/peep behind/round/over [noun]", "go around/round/behind [noun]" }

verb "put_under" {
  "put/slide/push/post [noun held] under/beneath/through [second]",
  hold = "noun",
  check = function()
    return "{Noun} won't do any good under {second}."
  end,
}

---@param self Entity
---@param act Act
local function offer(self, act)
  if self.lowered then
    return "He's just north of here. You can give it to him yourself."
  elseif act.noun ~= the.biscuit_corner then
    return "I can't look at that just now. I'm not really {typo all right}available."
  end
  act.noun:destroy()
  return lower_screen(
    "{Actor} push{es} it through the gap, and ask{s} whether he would like a biscuit.\n\n{pause}"
      .. "Oh. {pause}Nobody ever asks the. {pause}Yes. Yes, I would, actually."
  )
end

room "table_screen" {
  region = "kitchen_table",
  name = "The Screen",
  description = function()
    if the.screen.lowered then
      return "The [screen] lies flat, like a drawbridge. You can walk [north](north) across the "
        .. "[dragon], or back [south](south) to the map."
    end
    return "The game master's [screen] goes up like a cliff, with a [dragon] painted on it. There "
      .. "is a [gap] under the fold, and a [sticky note] at about the height of a church. The map "
      .. "is back [south](south)."
  end,
  south = "table_edge",
  north = {
    to = "table_binder",
    when = function()
      return the.screen.lowered
    end,
    refusal = "No players behind the screen. It's the only rule I've never bent.",
  },
  details = {
    dragon = {
      "He traced it. The back legs are a horse's.",
      instead = {
        attack = "It's the only dragon in the game, and you've dented it. Five hundred experience.",
      },
    },
    ["sticky note/rule yellow"] = {
      "NO PEEKING, it says, and underneath, in Priya's writing: *unless natural 20.*",
      text = "NO PEEKING. *Unless natural 20.*",
    },
  },

  scenery "screen" {
    words = "cardboard wall cliff gap fold neville",
    is = "speaker",
    saved = { "lowered" },
    description = "Three cereal boxes and a lot of tape. Through the gap you can see a bit of "
      .. "jumper, and hear a stomach rumble.",
    sound = "A stomach rumbles. It has been talking for three hours on nothing.",
    chatter = "There's nobody here. {pause}I've been so busy handing things round that I've come "
      .. "over a bit funny, that's all.",
    no_topic = "I'm not taking questions.",
    instead = {
      knock = function(self)
        if self.lowered then
          return "It's open."
        elseif not the.great_die.turned then
          return "Have you got a twenty? {pause}I can see the tray from here. That's a one."
        end
        return lower_screen("{Actor} knock{s}. {pause}A rule's a rule, I suppose.")
      end,
      ["second_give second_put_under second_put_in second_show second_throw"] = offer,
      ["climb push attack cut open pull"] = "Please don't. It's load-bearing.",
      ["look_under look_through"] = "Jumper.",
      look_behind = "That's *peeking*. There's a note about it.",
    },
  },
}

clement_remarks {
  table_edge = "“No soil at all,” whispers Clement. “How does he live?”",
  table_binder = "“I'll stay out of this,” says Clement. “Hedges, string and cake.”",
}

room "table_binder" {
  region = "kitchen_table",
  name = "The Last Page",
  description = function()
    return "You are standing at the back of a ring [binder], on its very last [page]"
      .. (story.epilogue and ". " or ", which is blank. ")
      .. "A blue [biro] lies across it, and a [red pen]. Beyond the edge of the table, a "
      .. "[wastepaper basket] has overflowed onto the lino. The screen is [south](south)."
  end,
  south = "table_screen",
  instead = { write = "It's his to write. You could [talk to him](talk to Neville)." },
  details = {
    ["binder/rings ring"] = "Everything you have done tonight is under your feet, in "
      .. "plastic wallets.",
    ["page/last blank"] = {
      "It is soft at the corner from being turned to.",
    },
    ["biro/blue"] = { "Chewed flat.", fixed = "It's the size of a felled tree." },
    ["red pen"] = {
      "For crossing out. It is nearly empty, and it hums a little, as Clement would if he were "
        .. "the other sort of sword.",
      fixed = "Not without a word to him first.",
    },
    ["wastepaper basket/bin lino overflow"] = {
      "It stands just beside the map. So that's all it was: he isn't a very good shot.",
      distant = true,
    },
  },
}
