-- The lower floors of the Tower of Dread. The key to the Pacing is in the oubliette, where you
-- forget what you came for unless you have tied a knot in a handkerchief. An elf can reach it from
-- the hall, a wizard can nudge it out, and the dog has only the one thought anyway.

region "tower" {
  name = "The Tower of Dread",
  region = "kingdom",
  sound = "A slow tock, which you feel in your fillings.",
  smell = "Brimstone, from a little dish.",
  details = {
    ["tower/dread walls wall stone stones floor"] = [[Black basalt as far as the third floor, where
      I ran out of black.]],
  },
}

quest "climb_tower" {
  title = "The Tower of Dread",
  text = "The Dark Lord is at the top. The tower has been designed to make that difficult.",
  points = 5,
  begins = function()
    return the.tower_foot:visited()
  end,
  objectives = {
    {
      "gate",
      "Get past the guard",
      when = function()
        return the.tower_hall:visited()
      end,
    },
    {
      "blades",
      "Get past the blades",
      needs = "gate",
      when = function()
        return the.tower_landing:visited()
      end,
    },
    {
      "stairs",
      "Get past the lack of stairs",
      needs = "blades",
      when = function()
        return the.tower_scaffold:visited()
      end,
    },
  },
}

room "tower_hall" {
  region = "tower",
  name = "The Hall of Dread",
  description = [[Black [pillars] march into the gloom, and between them hangs a [banner]. There is
    a [visitors' book] on a stand, and a round [hole] in the floor with a rope ladder going
    [down](down). A door marked STAFF is [east](east), the [stairs] go [up](up), and the gate is
    [south](south).]],
  first = "Tremble, if you would.",
  south = "tower_foot",
  outside = "tower_foot",
  east = "tower_mess",
  up = "tower_pacing",
  down = "tower_oubliette",
  scent = "A goblin has gone down that hole nine times, and come up nine times, puzzled.",
  details = {
    ["pillars/pillar gloom"] = "Carved with souls in torment. One has been given a coat hook.",
    ["banner/spider comma"] = {
      "WELCOME HERO. It has been up so long that a spider has added a comma.",
      text = "WELCOME, HERO.",
    },
    ["visitors' book/visitors stand"] = {
      [[The date has been written at the top of every page, in a hopeful hand, and nothing under
        it.]],
      text = "*Name. Quest. How did you hear about us?*",
      instead = { write = "You sign. Far above, somebody drops a cup and starts tidying." },
    },
    ["door/staff"] = {
      "NO HEROES BEYOND THIS POINT, and under that, *unless you want to*.",
      leads = "east",
    },
    ["stairs/stair staircase"] = { "They wind the wrong way, for dread.", leads = "up" },
    ["gate"] = { "It's less impressive from the back.", leads = "south" },
    ["hole/oubliette rope ladder glint"] = {
      function()
        return "The oubliette. It's French for forgetting, and I took that rather literally."
          .. (
            the.pacing_key:within "tower_oubliette" and " A brass [key] glints eight feet down."
            or ""
          )
      end,
      leads = "down",
    },
  },
}

room "tower_mess" {
  region = "tower",
  name = "The Staff Room",
  description = [[Forty [pegs] line the wall, for the Legions of Night, and two have been used.
    There is a [kettle], a [rota], and an [airer] in front of the [stove]. Over the stove hangs a
    [sampler]. The hall is [west](west).]],
  west = "tower_hall",
  sound = "The kettle, ticking as it cools.",
  smell = "Somebody has been heating up fish.",
  scent = "Bones! No. Colleague.",
  instead = { make = "There's a kitty, and you're not in it." },
  details = {
    ["hall"] = { "You can feel the dread from here, under the door.", leads = "west" },
    ["pegs/peg legions"] = "DENISE, TOCK, and thirty-eight that say VACANCY.",
    kettle = {
      "It is labelled KETTLE OF SOULS, and under that, PLEASE REFILL.",
      instead = { ["fill use switch_on"] = "You refill it. You are the first who ever has." },
    },
    rota = {
      "Gate: Denise. Pacing: Tock. Bins, shopping, birthdays and Ultimate Evil: Malcolm.",
      text = "Gate: Denise. Pacing: Tock. Everything else: Malcolm.",
    },
    ["airer/washing vests"] = [[Three very small vests, and a black cloak with the label sticking
    out.]],
    stove = "It burns with a cold green flame. The vests have been there since spring.",
    ["sampler/embroidery"] = {
      "Cross-stitch, by Tock's mother: WHAT YOU'D NOT HAVE FORGOT, PUT IN A KNOT.",
      text = "WHAT YOU'D NOT HAVE FORGOT, PUT IN A KNOT.",
    },
  },

  thing "tock_hanky" {
    name = "spotted handkerchief",
    words = "hanky hankie knot cloth",
    saved = { "knotted" },
    use = "tie",
    initial = "A [spotted handkerchief] is drying on the end of the airer.",
    description = function(self)
      return self.knotted and "It has a knot in it, which will be about something."
        or "Red, with white spots. The corners are creased, as if they were often twisted."
    end,
    instead = {
      ["tie second_tie fold turn"] = function(self, act)
        if self.knotted then
          return "A second knot would only remind you of the first."
        end
        self.knotted = true
        self:move(act.actor)
        return [[{Actor} tie{s} a knot in the corner, thinking firmly of whatever it is you're here
          for.]]
      end,
      untie = function(self)
        self.knotted = false
        return "There. Whatever that was."
      end,
      wear = "For that you'd knot the corners, and one knot would do more good.",
      blow = "It's Tock's. It has only just dried.",
      wave = "There's nobody to surrender to. They're all on their break.",
    },
  },

  page "scorched_page" {
    name = "scorched page",
    initial = "Somebody has rescued a [scorched page] from the stove.",
    scrap = [[…when rocks fell, and everybody died, so there was no need for anyone to make
      excuses.]],
  },
}

verb "write" { "sign [noun text!]" }
verb "tie" { "knot [noun]", "tie/make/put knot in [noun]", "tie/make/put a knot in [noun]" }

local LAPSES = {
  [[You reach out, and stand there with your arm up. What did you come in here for? It wasn't
   scissors.]],
  [[Yes! The, um. {pause}No, it's gone. If only you'd done something beforehand, to remind
    yourself.]],
  "You pick it up, wonder whose it is, and put it back where they'll find it.",
}

---@param who Entity
---@param how string
---@return true
local function recover_key(who, how)
  the.pacing_key:move(who)
  the.pacing_key.moved = true
  award "remembered_key"
  report(how)
  return true
end

room "tower_oubliette" {
  region = "tower",
  name = "The Oubliette",
  description = [[This is a round stone, um. It has [walls]. There are some [umbrellas], and a
    [shelf] of things that people came down with, and a [ladder] going {typo sideways}[up](up).]],
  first = "I had a really good description for this.",
  up = "tower_hall",
  sound = "That tune. You know the one. It goes, no, that's the other one.",
  smell = "It takes you right back to something.",
  scent = "Key. Key. Key. Key.",
  details = {
    ["umbrellas/umbrella"] = {
      "All of them. This is where they go.",
      fixed = "You'd only leave it somewhere.",
    },
    ["shelf/things"] = "Nine cups of tea, each with one sip gone, and the name of that actor.",
    ["ladder/rope"] = { "It's for, you know. With the feet.", leads = "up" },
  },
  instead = {
    ["remember think"] = "You had it a second ago. People tie knots in things, don't they?",
    write = "You make a note, and a moment later find a baffling note.",
  },
}

thing "pacing_key" {
  location = "tower_oubliette",
  name = "brass key",
  words = "winding butterfly",
  initial = "A big [brass key] lies in the middle of the floor, in plain view.",
  description = "It has wings like a butterfly, and a label: PACING. DO NOT TAKE INTO OUBLIETTE.",
  saved = { lapses = 0 },
  before = {
    ["take steal pull"] = function(self, act)
      local who = act.actor
      if self.moved then
        return
      elseif who.dog then
        return recover_key(
          who,
          [[{Actor} {has} only one thought at a time, and it is too big to fall
      out. Key!]]
        )
      elseif who:has "tock_hanky" and the.tock_hanky.knotted then
        return recover_key(
          who,
          [[Your mind goes blank. You reach for the handkerchief to mop it, and there's a knot. Now
            why would, *key*. {Actor} grab{s} it before it can wear off.]]
        )
      end
      self.lapses = self.lapses + 1
      return LAPSES[(self.lapses - 1) % #LAPSES + 1]
    end,
    nudge = function(self)
      return not self.moved
          and "You raise the wand, and wonder what the stick is for. It might work from upstairs."
        or nil
    end,
  },
}

-- The same key, as it is seen from above.
scenery "key_below" {
  location = "tower_hall",
  name = "brass key",
  hidden = function()
    return the.pacing_key.moved
  end,
  description = "It's at the bottom of the oubliette. You'd need very long arms, or to go down.",
  before = {
    ["take reach"] = function(_, act)
      return act.actor.race ~= "elf" and "It's eight feet down. There is a ladder."
        or recover_key(
          act.actor,
          "{Actor} lie{s} down and lower{s} an arm. The hand forgets, but the shoulder reminds it."
        )
    end,
    nudge = function(_, act)
      return recover_key(
        act.actor,
        [[Nudge by nudge, the key climbs the ladder, and hops into
     {actor's} hand.]]
      )
    end,
  },
}

deed "remembered_key" { points = 5, title = "remembering what you came in for" }

clement_remarks {
  tower_hall = "“I'm only coming in to look,” says Clement. “I want that understood.”",
  tower_oubliette = "“Lovely bit of,” says Clement. “Brown. Goes under plants.”",
}

clement_topics {
  ["denise/union/skeleton/strike"] = [[“Nobody consulted *me*, you know. I'd tell her so, if you
    held me up.”]],
  ["tock/pacing/time/metronome"] = "“You can't hurry a season. Well, he can.”",
  ["bean/trough/planting"] = [[“Break the crust, pop it in, give it a summer. That's all there is to
   anything.”]],
  ["blades/blade"] = "“Back and forth all day and nothing sown. It's no life.”",
}

happening "tower_noises" {
  where = { "tower_foot", "tower_hall", "tower_mess" },
  chance = 8,
  cooldown = 15,
  "High above, somebody tries a terrible laugh, coughs, and runs a tap.",
  "A bat goes by with a lanyard on.",
  "There is a peal of thunder. That was me, with the baking tray.",
}
