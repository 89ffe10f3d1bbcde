-- The campfire of the last session. Neville stopped the game with all four in mid-sentence, because
-- he was sure how the sentences ended. Something near each of them shows how it really does.

quest "last_session" {
  title = "The Last Session",
  text = "Four adventurers have been in the middle of a sentence for eleven years.",
  points = 10,
  begins = function()
    return the.crossings_camp:visited()
  end,
  objectives = {
    {
      "finish",
      "Find out what each was going to say",
      goal = 4,
      count = function()
        return the.crossings_camp:sentences_finished()
      end,
    },
    {
      "go",
      "Ask Sister Perpetua whose go it is",
      needs = "finish",
      when = function()
        return the.campfire.burning
      end,
    },
  },
}

---Text that also shows what one of the four was going to say.
---@param id string
---@param text string
---@return fun(): string
local function clue_to(id, text)
  return function()
    the[id].understood = true
    return text
  end
end

local see_turnip = clue_to(
  "camp_ulf",
  "Turnip. It was the only thing on the rations table, so they had it every night for six years. "
    .. "Ulf has pushed his to the side of the bowl, and is looking at it with real hatred."
)

local see_sock = clue_to(
  "camp_moth",
  "The wool comes out from under the cloak, and after it two lockpicks, and on the lockpicks most "
    .. "of a sock. It is about as long as your thumb.\n\n{pause}Jo was on the ginger biscuits that "
    .. "whole autumn. I thought she'd gone off the custard creams."
)

local see_envelope = clue_to(
  "camp_sister",
  "Behind her back she is holding an envelope, with NEVILLE on it in four colours of felt tip. "
    .. "{pause}I saw the corner of that. I thought it was a letter of resignation."
)

extend "story" {
  before = {
    -- The four are declared later, in people/thursday.lua, so their clues are gathered here.
    ["look_behind look_under search steal"] = function(_, act)
      if act.noun == the.camp_sister and not the.campfire.burning then
        return see_envelope()
      elseif act.noun == the.camp_moth and not act.noun.finished then
        return see_sock()
      end
    end,
  },
}

room "crossings_camp" {
  region = "crossings",
  name = "The Last Session",
  description = function()
    return (
      the.campfire.burning and "A [campfire] crackles in a hollow, and its [sparks] go up. "
      or "A [campfire] stands still in a hollow, with its [sparks] hanging over it. "
    )
      .. "There are five [logs] round it, and a [pot]. Nothing here has been crossed out. A path "
      .. "goes [north](north) to a tarn, and the bridge is [west](west)."
  end,
  first = "Oh. {pause 1500}They've kept well.\n\nIt was the night before the tower. They all "
    .. "started talking at once, and I could tell what was coming, so I said, *let's leave it "
    .. "there*. And I left it there.",
  west = "crossings_beck",
  north = "crossings_tarn",
  sound = function()
    return the.campfire.burning and "The fire, and four people with nothing that needs saying."
      or "Four breaths, drawn in."
  end,
  smell = "Woodsmoke, and turnip.",
  scent = clue_to(
    "camp_moth",
    "Four people. No: the one in the cloak is two people, one very new."
  ),
  sentences_finished = function(self)
    local count = 0
    for _, camper in ipairs(self:contents("camper")) do
      count = count + (camper.finished and 1 or 0)
    end
    return count
  end,
  details = {
    ["logs/log fifth seat"] = {
      "Four are taken. They always dragged up a fifth, and I always said that I'm not really *in* "
        .. "it, and they always dragged it up.",
      instead = { ["sit enter"] = "{Actor} sit{s} a while on the fifth log. It is warm." },
    },
    ["pot/bowl stew turnip turnips supper spoon"] = {
      see_turnip,
      instead = { ["eat taste search smell take"] = see_turnip },
    },
    ["yellow wool/thread strand cloak sock knitting lockpicks"] = {
      function()
        return the.camp_moth.understood and "It is going to be a very small sock."
          or "One strand, the colour of a duckling, leading in under the cloak. It asks to "
            .. "be pulled."
      end,
      instead = { ["pull take lift open search look_under nudge steal follow"] = see_sock },
    },
    ["torn corner/scrap"] = "The corner of a map. The rest has blown away to the north.",
    ["hands/hand back envelope"] = {
      function()
        return the.campfire.burning and "Empty, and being warmed." or see_envelope()
      end,
      fixed = "She'll hand it over when she has finished her sentence.",
    },
    hollow = "Just out of the wind. They spent forty minutes choosing it.",
    ["tarn/bridge"] = { "You would have to go nearer.", distant = true },
  },

  scenery "campfire" {
    words = "fire flames flame sparks spark",
    saved = { "burning" },
    description = function(self)
      return self.burning and "It is burning down nicely, at last."
        or "Each flame is exactly where I left it. It's still warm. I come and check."
    end,
    instead = {
      ["blow burn touch"] = function(self)
        return self.burning and "It's doing very well by itself." or "It's waiting, like the rest."
      end,
    },
  },
}

thing "thursday_note" {
  name = "Thursday group's note",
  words = "envelope letter card thursday",
  description = "*Dear Neville, We have had a lovely time. We know it has to stop soon, what with "
    .. "everything, and we don't mind. We would just really like to know how it comes out. Love, "
    .. "Priya, Jo, Alan, Alan.*\n\nDon't read it out. I'd like to have it handed to me.",
  smell = "Felt tip.",
  instead = { ["cut burn eat"] = "No." },
}

verb "search" { "stir [noun]" }

clement_remarks { crossings_camp = "Clement, for once, has nothing to say about the soil." }
