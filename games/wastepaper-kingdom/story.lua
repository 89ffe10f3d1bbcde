-- The Wastepaper Kingdom. Each act lists its own regions, people and hints.

story {
  title = "The Wastepaper Kingdom",
  about = "A comic adventure, run by a game master who has been preparing it for eleven years.",
  credits = "Written for Toybox. Neville would like to thank the Thursday group.",
  start_in = "wood_gap",
  max_players = 4,
  open_world = true,
  ask_origins = false,
  lists_exits = false,
  player_hp = 12,
  player_stats = { might = 0, agility = 0, wits = 0, charm = 0 },
  ranks = {
    [0] = "Passer-by",
    [20] = "Deputy Litter Warden",
    [50] = "Permit Holder",
    [110] = "Protagonist",
    [165] = "Regular",
    [210] = "One of the Thursday Group",
    [231] = "Has Own Mug",
  },
  saved = { "epilogue" }, -- which ending there was, for the open world that follows it
  intro = [[
    Oh! You came. {pause} No, sit anywhere. Not there, that's Priya's. Actually, no, sit there.

    I'm Neville, and I'll be your game master. You say what you do, I say what happens, and there
    are biscuits. I've been working on this campaign for {typo eleven years}a little while, and
    you're the first to play it, so do say if anything's wrong. Not straight away.

    Right. I have a voice for this bit. {pause 900}

    {type}**The Wastepaper Kingdom.** A shadow lies upon the land. So does quite a lot of
    paper.{/type}
  ]],
}

-- Every region but the last is inside this one, so that Neville can be spoken to anywhere.
region "kingdom" {}

require "narrator"
require "voice"
require "conscience"
require "origins"
require "table_talk"
require "paper"
require "companions.clement"
require "companions.dog"

require "acts.prologue"
require "acts.one"
require "acts.two"
require "acts.three"
require "acts.three_beyond"
require "acts.ending"
