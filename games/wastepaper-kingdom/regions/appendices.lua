-- The Appendices: Neville's lore, as a library. Ibid keeps the turnstile (people/ibid.lua).

region "appendices" {
  name = "The Appendices",
  region = "kingdom",
  sound = "The hush of nine hundred pages that nobody has needed.",
  smell = "Warm plastic wallets.",
  no_exit = "That's all shelving. You can go {exits}.",
  details = {
    ["shelves/shelf shelving books book volumes volume stacks lore"] = {
      "It's all just background. You don't need any of it. {pause}You could have a *little* look.",
      instead = {
        ["read search take open"] = {
          "*Tides of the Inland Provinces.* It's quite a short one.",
          "*A Grammar of Old High Goblin.* There are eleven tenses, all of them past.",
          "*Kings, 1 to 340.* King 212 is rather good. He's a bee.",
          "*Cheeses of the Realm*, with a fold-out.",
        },
      },
    },
    ["library/appendix appendices room hall walls ceiling"] = "I did these on the nights when I "
      .. "was meant to be doing the ending. It's a very big building.",
    ["floor/parquet ground"] = "Parquet, with a short black rule near the bottom of each wall.",
  },
  instead = {
    ["shout sing"] = "From the direction of the desk comes a “Shh” that was meant for "
      .. "somebody else.",
  },
}

---@param how string
---@return string
local function get_past(how)
  the.appendix_turnstile:release()
  return how .. " The way [north](north) is open."
end

---A rule for the turnstile that only one race or class can use.
---@param origin string
---@param how string
---@param otherwise string
local function knack_of(origin, how, otherwise)
  return function(self, act)
    if self.released then
      return "It spins freely now."
    end
    return (act.actor.race == origin or act.actor.class == origin) and get_past(how) or otherwise
  end
end

room "appendix_a" {
  region = "appendices",
  name = "Appendix A: Enquiries",
  description = "[Shelves] go up until they are lost in their own dust. A [desk] stands across the "
    .. "hall, with a [tray] of forms on it and a [sign] above, and beside it a brass [turnstile] "
    .. "guards the way [north](north). The steps to the town are [south](south).",
  first = "Oh, it's the *Appendices*. I didn't cut these. I only moved them to the back.",
  south = "oddments_steps",
  north = {
    to = "appendix_index",
    when = function()
      return the.appendix_turnstile.released
    end,
    refusal = "The turnstile catches you at the waist. It turns for those who have the "
      .. "[librarian's](talk to Ibid) permission.",
  },
  scent = "Glue, cardigan, and something very small that has been everywhere.",
  details = {
    ["desk/counter stamp date pedal"] = "Oak, with a date stamp on it that is set to yesterday.",
    dust = "It has settled alphabetically.",
    ["steps/town"] = { "They go back down to Oddments.", leads = "south" },
    ["sign/silence star"] = {
      "NO TALKING\\*, with the star painted on.\n\n“\\*Except for talking,” says a very small "
        .. "voice near the floor, and the sign looks a good deal less sure of itself.",
      salience = 1,
      text = "NO TALKING\\*. {pause}“\\*Except for talking,” says a voice near the floor.",
      distant = "It's screwed on well above your head.",
    },
  },

  scenery "reader_forms" {
    name = "tray of forms",
    words = "form application ticket",
    salience = 2,
    description = "APPLICATION FOR A READER'S TICKET. Box 1 asks for the number of your reader's "
      .. "ticket. It would take a human to see a way through it.",
    instead = {
      ["fill write take use sign_form"] = function(_, act)
        if the.appendix_turnstile.released then
          return "You're already in. It would only start a file."
        elseif act.actor.race ~= "human" then
          return "You get as far as Box 1, and have to go and look out of a window."
        end
        return get_past(
          "{Actor} write{s} *see attached* in every box, and attach{es} another form. It is the "
            .. "ancient craft of your people. Ibid stamps it with something like awe."
        )
      end,
    },
  },
  scenery "appendix_turnstile" {
    name = "brass turnstile",
    words = "gate barrier lock arm",
    lock = true,
    saved = { "released" },
    leads = "north",
    description = function(self)
      return self.released and "It is ticking round by itself, out of relief."
        or "It has a small lock, and a counter that reads 0000. A dwarf could crawl under it. "
          .. "Anybody else needs a yes from the librarian."
    end,
    release = function(self)
      self.released = true
      award "passed_ibid"
    end,
    instead = {
      ["pick_lock unlock"] = knack_of(
        "thief",
        "{Actor} lean{s} on it, looking at the ceiling, and it clicks. Ibid will object to this "
          .. "after the next thing you do.",
        "The lock is worked from the desk."
      ),
      ["crawl_under look_under"] = knack_of(
        "dwarf",
        "{Actor} walk{s} under it, barely nodding, and slip{s} the catch from the other side.",
        "You'd have to be a dwarf. I did offer."
      ),
      ["push turn open pry attack"] = function(self, act)
        return self.released and try { verb = "go", direction = "north" }
          or "It gives an inch, and takes it back."
      end,
      ["climb jump"] = "In a *library?*",
    },
  },
}

verb "crawl_under" {
  "crawl/duck/go/squeeze/walk under/beneath [noun]",
  run = function(act)
    try("look_under", act.noun)
  end,
}

verb "sign_form" {
  "fill in/out [noun]",
  "complete [noun]",
  check = function()
    return "{Noun} {has} no boxes to fill in."
  end,
}

deed "passed_ibid" { points = 5, title = "getting a yes out of a librarian" }

room "appendix_index" {
  region = "appendices",
  name = "The Index",
  description = "A round room, lined to the [dome] with little [drawers], in which you could "
    .. "[look up](look up ending) anything at all. Arches lead [west](west) to Elves, "
    .. "[east](east) to Gods and [north](north) to the far end of the alphabet. The desk is "
    .. "[south](south).",
  south = "appendix_a",
  west = "appendix_e",
  east = "appendix_g",
  north = "appendix_y",
  scent = "One drawer has had a sandwich in it. It is under S.",
  details = {
    dome = { "It is painted with the Triumph of Alphabetical Order.", distant = true },
    ["arches/arch elves gods alphabet end desk"] = "They're all clearly labelled. I have "
      .. "a machine.",
  },

  scenery "card_index" {
    name = "drawers",
    words = "index drawer cards card catalogue",
    plural = true,
    description = "Nine thousand cards, in his small, square capitals. LOOK UP whatever you like.",
    instead = { ["open search read pull"] = "It helps to know what you want. LOOK UP something." },
    entries = {
      ["ending/end/exit/way out"] = "ENDING: see Conclusion.",
      conclusion = "CONCLUSION: see Finish.",
      finish = "FINISH: see Appendix Z. This has been crossed out, and *see Ending* put instead.",
      ["z/appendix z/door"] = "Z, APPENDIX: there is no. See the wall in Y, which is perfectly "
        .. "clear and needs no footnote.",
      ["asterisk/star"] = "ASTERISK: worn by gods, followed by Footnotes. Put one on a thing, and "
        .. "you will hear what it left out.",
      footnote = "FOOTNOTE: cannot tell a lie, or a whole sentence. See Asterisk.",
      ["ibid/librarian"] = "IBID: see previous card.",
      ["stet/dots/crossing out/crossings"] = "STET: *let it stand.* A row of dots beneath a thing "
        .. "undoes its crossing-out. Never needed so far.",
      ["neville/narrator"] = "There is a card with his name on it, and no page numbers.",
      ["me/myself/hero/player/you"] = "HERO, THE: hoped for, 1–900.",
      ["thursday/group/friends"] = "THURSDAY: *passim.*",
      priya = "PRIYA: rules, corrects me on, 4, 9, 12–88; is right, 4, 9, 12–88.",
      alan = "ALAN: see Alan.",
      jo = "JO: mug broken by me, 61; says it doesn't matter, 61; I mend it anyway, 62–70.",
      goose = "There is no card. There is a beak-shaped hole in the cards on either side.",
      ["clement/sword"] = "CLEMENT: see Dad.",
      ["dad/father"] = "DAD: allotment of, 3; says little, 3; is missed, *passim.*",
      ["dark lord/malachar/malcolm"] = "MALACHAR: terrible might of, 700; is probably fine up "
        .. "there, 701.",
      ["paper/litter/page"] = "PAPER: nothing to do with me, 1, 2, 3, 5, 8.",
      ["tibbid"] = "TIBBID, MRS: see Innkeeper, Mayor, Shopkeeper, Toll-keeper; see her about "
        .. "a rise.",
      ["god/hat/manners/bow"] = "GODS: see Hats. For the one on the top shelf, see Manners, and "
        .. "mind yours.",
      ["elf/elves"] = "ELVES: 101–140. DWARVES: 141. HUMANS: you know.",
      ["biscuit"] = "BISCUITS: see me.",
      ["bee/bees/king/kings"] = "BEES: see King 212. KING 212: see a doctor, if stung.",
      ["sandwich"] = "It is egg.",
      ["index"] = "INDEX: you are here.",
    },
    no_topic = "There's no card for that. {pause}There is now. I'll fill it in later.",
  },
}

room "appendix_e" {
  region = "appendices",
  name = "Appendix E: Elves",
  description = "Here are the forty [pages](x forty pages) on elves, each under its own glass. An "
    .. "[armchair] has been drawn up to them, with a [lamp] at the right angle and a "
    .. "[visitors' book](x visitors book) on its arm. The Index is [east](east).",
  first = "I did say later. {pause}It's later.",
  east = "appendix_index",
  scent = "Nobody has ever sat in that chair. It is heartbreaking. You could fix it.",
  details = {
    ["armchair/chair arm leg cushion"] = {
      "He has plumped the cushion every week.",
      instead = {
        ["sit enter climb"] = "{Actor} sit{s} for a moment. I'm trying not to look keen.",
      },
    },
    ["lamp/angle"] = "Forty watts, one for each.",
    index = { "It's through the arch.", leads = "east" },
    ["visitors book/visitor visitors'"] = {
      "One entry, in disguised handwriting: *Fascinating! A. Reader.*",
      instead = {
        ["write sign_form"] = "You put *very thorough*. {pause}I'm going to have that framed.",
      },
    },
  },

  scenery "elf_lore" {
    name = "forty pages",
    words = "elves elf glass",
    plural = true,
    saved = { readings = 0 },
    description = "They are numbered, and there are diagrams. You could [read them](read forty "
      .. "pages). There's no obligation.",
    instead = {
      read = function(self, act)
        local extracts = {
          "Pages 1 to 12 are on the ear. You can stop whenever you like.",
          "Pages 13 to 30. Elves have no word for goodbye. They have a word for *I'll just see you "
            .. "to the gate*, and some have been at the gate for centuries.",
          "Pages 31 to 40. An elf who misses somebody plants a tree, and when it is tall enough to "
            .. "be seen from the other's house, considers that he has been in touch.\n\n{pause}"
            .. "You read it *all*. "
            .. (act.actor.race == "elf" and "Was it right? Don't say." or "Nobody's read it all."),
        }
        self.readings = self.readings + 1
        if self.readings == #extracts then
          award "read_elves"
        end
        return extracts[self.readings] or "That's all there is. I could do you some more by Monday."
      end,
    },
  },
  page "bookmark_page" {
    name = "folded page",
    initial = "A [folded page] has been used to level one leg of the chair.",
    scrap = "…and as for what became of them all, see Appendix AA, forthcoming.",
  },
}

deed "read_elves" { points = 2, title = "reading all forty pages on elves" }

clement_remarks {
  appendix_a = "“Is there one on drainage?” whispers Clement. There are six.",
}

happening "library_life" {
  where = "appendices",
  chance = 7,
  cooldown = 14,
  "A trolley goes by on its own, returning something.",
  "A silverfish comes out of Volume Nine, looking older.",
  "Sorry, I've just spotted a mistake in the tide tables. {pause}No. It's right. Carry on.",
}
