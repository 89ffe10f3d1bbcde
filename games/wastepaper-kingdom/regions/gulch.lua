-- The western. Behind its false fronts is the one thing about the Marshal that Neville did not
-- write, which is what he needs for her last words.

---@param act Act
local function pick_sprig(_, act)
  if the.sweet_pea.location then
    return "One's enough. She counts them."
  end
  the.sweet_pea:move(act.actor)
  the.marshal.found_out = true
  return "{Actor} pick{s} one [sweet pea], with a good long stem."
end

room "odd_gulch" {
  region = "oddments",
  name = "Noon Gulch",
  description = "One street of [dust], under a [clock] that says twelve. The [bank] and the "
    .. "[jail] look oddly thin. A line of [drips] leads [north](north) through the swing doors "
    .. "of the [saloon], and the square is [southeast](southeast).",
  first = "As you arrive, somebody hurries out of the saloon, hides a watering can, and lies down "
    .. "in the road.",
  southeast = "odd_square",
  north = "odd_backlot",
  inside = "odd_backlot",
  sound = "Somebody whistling five notes, with long gaps for squinting.",
  smell = "Dust, and from the north, unaccountably, a wedding.",
  instead = {
    write = "You draw. “Wrong sort,” says the Marshal. “But that's a nice horse.”",
  },
  scent = "She has been going in and out of that saloon with manure. You like her enormously.",
  details = {
    ["dust/road gulch"] = "There is a Marshal-shaped hollow in it, with a cushion.",
    clock = { "It's always noon. They have a terrible time with lunch.", distant = true },
    ["bank/jail fronts"] = {
      "They're only fronts. The bank has been robbed twice, by people walking round it.",
      behind = "Props, and a glimpse of something pink. The way through is the saloon.",
      instead = {
        ["enter open steal"] = "You go in, and are out. The saloon is the only one that "
          .. "leads anywhere.",
      },
    },
    ["saloon/doors door swing"] = {
      "You can see daylight through it, and something green.",
      leads = "north",
    },
    ["drips/drip trail water"] = {
      "Water. It hasn't rained here since I invented it.",
      leads = "north",
      instead = {
        follow = function()
          player:queue "north"
          return true
        end,
      },
    },
    ["watering can"] = {
      "“Never seen it before,” says the Marshal.",
      instead = { take = "“That's evidence,” says the Marshal, and moves it behind her." },
    },
    cushion = "Gingham.",
  },
}

room "odd_backlot" {
  region = "oddments",
  name = "Behind the Saloon",
  description = "There's nothing here, it's just the back of the… {pause}oh.\n\nEvery [prop] that "
    .. "holds up the street has been strung with [twine], and up it, eight feet high, in every "
    .. "colour that I own a pencil for, grow [sweet peas]. They are planted in a horse "
    .. "[trough] and eleven [hats]. The street is [south](south).",
  first = "I didn't put those there.",
  south = "odd_gulch",
  outside = "odd_gulch",
  smell = "My nan's. Sorry. It smells of sweet peas.",
  sound = "One bee, who can't believe it either.",
  entered = function()
    the.marshal.found_out = true
  end,
  details = {
    ["sweet peas/flowers flower plants blooms labels colour"] = {
      "Each row has a label, in a hand more used to wanted posters. The newest says NEXT YEAR'S. "
        .. "{pause}All I ever wrote about her was the hat. If I'd known this, I'd have known "
        .. "what she'd say.",
      salience = 1,
      smell = "It goes straight in and finds you aged six.",
      instead = {
        ["take cut pull pick_lock steal"] = pick_sprig,
        water = "They have been done four times since noon, and it's noon.",
        talk = function(_, act)
          return act.actor.race == "elf"
              and "“She sings to us,” they say. “Mostly about hangings.”"
            or false
        end,
      },
    },
    ["props/prop"] = "Two-by-four. From this side, the whole West is a trellis.",
    ["twine/string"] = {
      "Tied in small, gentle nooses.",
      instead = { cut = "“Not that string,” says Clement. “That's working.”" },
    },
    ["trough/soil horse"] = "Full of black, crumbling, home-made earth.",
    ["hats/hat"] = "Black ones. They came with holes in for drainage, after she met their owners.",
    bee = "It commutes from the Crescent.",
  },
}

verb "water" { "water [noun]", run = "I expect {noun} will manage." }

thing "sweet_pea" {
  name = "sweet pea",
  words = "sprig flower stem",
  description = "Pale pink, with a frill. It weighs nothing, and you can smell it from here.",
  smell = "June.",
  instead = { eat = "They're poisonous. It's the one fact I have." },
}
