-- The harbour of the cancelled sea voyage. Miss Anstruther's letter is in a bottle under the
-- quay. The boathook gets it, and so do an elf's arm, a wizard's nudge, a dwarf and the dog.

---@param how string
---@return string?
local function land_bottle(how)
  local bottle = the.scent_bottle
  if not bottle.afloat then
    return
  end
  bottle.afloat = false
  bottle:move(nil)
  the.love_letter:move(player.dog and player:place() or player)
  award "landed_bottle"
  return how
    .. " Inside is a [letter], addressed to Captain Rudge. The bottle had been tied to the pile, "
    .. "with a very noble knot; you let it go."
end

---@param act Act
---@return string?
local function reach_for_bottle(_, act)
  local who = act.actor
  if who.dog then
    return land_bottle("{Actor} {is} in, and out, and sharing the sea with everybody.")
  elseif who:has "boathook" then
    return land_bottle("{Actor} get{s} the boathook round its neck, and haul{s} it up.")
  elseif who.race == "elf" then
    return land_bottle("You lie on the quay and let down an arm until it arrives.")
  elseif who.race == "dwarf" then
    return land_bottle(
      "There's a drain in the quay wall, of a very sensible height. You stroll down it and pick "
        .. "the bottle out of the sea."
    )
  end
  return "It's six feet down. Ships generally carry something for this."
end

room "oddments_quay" {
  region = "oddments",
  name = "The Quay",
  description = "The good [ship] *Forthcoming* lies to the [north](north), dressed in [bunting] "
    .. "for a departure that I put off. The [sea] goes out forty yards and stops. There is an "
    .. "[inn] to the [south](south), the square is [west](west), and a [causeway] runs "
    .. "[east](east) to a moor with lines through it.",
  west = "odd_square",
  north = "odd_deck",
  south = "odd_inn",
  east = "crossings_shore",
  down = "It's a six-foot drop into blue crayon.",
  sound = "Gulls. They're just the letter m, but they carry.",
  smell = "Tar, salt and wax crayon.",
  scent = "Lavender water, coming up from under the quay. You could fetch that.",
  details = {
    ["ship/forthcoming gangplank boat"] = {
      "Three masts, and ivy up the anchor chain.",
      leads = "north",
    },
    ["bunting/flags"] = "It said BON VOYAGE, but some have blown away and now it says BOY.",
    ["sea/water harbour crayon"] = {
      "I ran out of blue.",
      instead = {
        ["swim enter"] = "You'd never get it out of your clothes.",
        ["drink taste"] = "You haven't tasted that since you were four.",
      },
    },
    ["inn/pub tavern"] = {
      "The You All Meet. Every story has to start somewhere.",
      leads = "south",
    },
    ["causeway/moor lines"] = {
      "I'd rather not look over there, if it's all the same to you.",
      leads = "east",
    },
    ["quay/pile piles wall drain"] = "Good stone, with a low drain in it and a lot of waving-off "
      .. "still unused.",
    ["gulls/gull"] = { "m, m, m.", distant = true },
  },

  thing "scent_bottle" {
    name = "scent bottle",
    words = "glass message",
    saved = { afloat = true },
    initial = "A [scent bottle] is bobbing under the edge of the quay, and getting nowhere.",
    description = "Cut glass, with a roll of paper inside. It is six feet down, and seems to be "
      .. "caught on something.",
    before = {
      ["take reach pull hook open read steal"] = reach_for_bottle,
      nudge = function()
        return land_bottle(
          "You nudge it just as a wave does, and between you it hops on to the quay."
        )
      end,
    },
  },
}

deed "landed_bottle" { points = 3, title = "collecting the post" }

thing "boathook" {
  location = "odd_deck",
  words = "hook pole boat",
  initial = "A [boathook] is clipped to the rail.",
  description = "Ten feet of ash with a brass hook. There's always a ten-foot pole, if you look.",
  instead = {
    use = function(_, act)
      local target = act.second or find("scent_bottle")
      if not (target and act.actor:sees(target)) then
        return "Say what you'd like to HOOK."
      end
      try("hook", target)
      return true
    end,
  },
}

verb "turn" { "steer [noun]" }

verb "hook" {
  "hook/fish/snag/fetch [noun]",
  "fish for/out [noun]",
  "hook/fish/snag/fetch/get/take/reach/catch/poke [noun] with [second held]",
  run = function(act)
    try("take", act.noun)
  end,
}

room "odd_deck" {
  region = "oddments",
  name = "The Deck of the Forthcoming",
  description = "Everything is coiled that can be. The [wheel] is lashed, the [sails] still have "
    .. "the shop creases in them, and a [chart] is pinned by the [rail]. [Rigging] goes "
    .. "[up](up), a [hatch] goes [down](down), and the quay is [south](south).",
  first = "There was going to be a voyage. Then I found out how many ropes have names.",
  south = "oddments_quay",
  up = "odd_nest",
  down = "odd_hold",
  sound = "Creaking. A boy is paid to do it.",
  scent = "Biscuit below. Very old biscuit. Possibly the first.",
  details = {
    ["wheel/helm"] = {
      "A robin has raised nine families in it.",
      instead = { ["turn untie use"] = "The robin looks at you." },
    },
    ["sails/sail creases mast masts anchor"] = {
      "He has kept the receipt.",
      instead = {
        ["set lift pull"] = "“Not today,” says the Captain. “The sea's only forty yards.”",
      },
    },
    ["chart/map"] = { "It shows the quay, and an arrow.", text = "HERE BE, and then a space." },
    ["rail/deck"] = "Worn pale on the side that faces the Crescent.",
    ["rigging/ropes rope"] = { "That one's a halyard. The rest are Susan.", leads = "up" },
    hatch = { "Square, with stores under it.", leads = "down" },
    ["robin/nest"] = "It has the rating of able seaman.",
  },
}

room "odd_hold" {
  region = "oddments",
  name = "The Hold",
  description = "Stores for three years, by the light of the [hatch](up). There are [crates] of "
    .. "beads for trading, a [barrel] of ship's biscuit, and a [stowaway].",
  up = "odd_deck",
  smell = "Bilge, in mint condition.",
  sound = "Somebody keeping quiet.",
  details = {
    ["crates/crate beads stores"] = {
      "They were for the islanders, who were going to turn out to have much nicer ones.",
      instead = { ["open search take"] = "Beads. You leave them for the islanders." },
    },
    ["barrel/cask"] = {
      "BISCUIT, SHIP'S. ALLOW ONE HOUR PER BITE. NO TALKING POSSIBLE.",
      text = "ALLOW ONE HOUR PER BITE. NO TALKING POSSIBLE.",
      instead = { ["open search"] = "The rest have set into one biscuit, the shape of a barrel." },
    },
    ["stowaway/boots man"] = {
      "A pair of boots behind a crate. He has been here for nine years, and thinks that they must "
        .. "be nearly there.",
      instead = {
        ["talk ask tell"] = "“Are we past the Cape?” he whispers. You haven't the heart. “Thought "
          .. "so,” he says. “It got warmer.”",
      },
    },
    ["hatch/light"] = { "A square of white sky.", leads = "up" },
  },

  thing "ships_biscuit" {
    name = "ship's biscuit",
    words = "hardtack cracker ship ships",
    initial = "One [ship's biscuit] lies on top of the barrel.",
    description = "It has a dent in it, where a weevil gave up. Whoever started on this would "
      .. "have nothing to say for some time.",
    instead = {
      ["eat bite taste"] = "You'd need a beak. Have one of mine.",
      cut = "“I said cake,” says Clement.",
    },
  },
}

room "odd_nest" {
  region = "oddments",
  name = "The Crow's Nest",
  description = "From up here you can see that Oddments is only an inch wide, and goes on for "
    .. "four hundred [pages]. Far to the east is the spark of a [campfire]. A brass "
    .. "[telescope] has rusted on its bracket, pointing inland. The deck is [down](down).",
  down = "odd_deck",
  sound = "Wind, and a long way above it, a fridge.",
  details = {
    ["view/pages"] = { "Every one has a bit of town down the side.", distant = true },
    ["campfire/spark fire"] = {
      "Four people, sitting very still. {pause}Look at something else.",
      distant = true,
    },
    ["telescope/bracket"] = {
      "The Captain comes up every evening to [look through it](look through telescope), for "
        .. "weather.",
      instead = {
        ["look_through use"] = "A window in the Crescent, and in it a pair of opera glasses, "
          .. "pointing straight back.",
        ["turn push take"] = "It has looked one way for too long.",
      },
    },
    ["nest/crow"] = "The crow was cut separately, and lives in town.",
  },
  instead = { jump = "It's sixty feet. I've got a table for that, and you wouldn't like it." },

  page "salty_page" {
    name = "salty page",
    initial = "A [salty page] has blown into the bottom of the nest.",
    scrap = "…whereupon a very large wave came, and that was everybody. (Quick, at least.)",
  },
}
