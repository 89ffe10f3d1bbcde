-- The meeting, which holds both of the act's moral choices: what to say about Sir Aldous, and
-- what to tell people who ask what will become of them. Either way, they sign.

local moot = require "moot"

---@param forgiven boolean
---@return fun(self: Entity, who: Entity)
local function deal_with_aldous(forgiven)
  return function(_, who)
    conscience.decide("understudy", forgiven)
    if not forgiven then
      the.hero_cloak:move(who)
    end
  end
end

---@param honest boolean
---@return fun(self: Entity, who: Entity)
local function answer_them(honest)
  return function(_, who)
    conscience.decide("moot", honest)
    the.petition:move(who)
    moot.disperse()
  end
end

local function aldous_is_waiting()
  return conscience.chose "understudy" == nil
end

-- What has been heard of the players' earlier choices: the virtuous side, and then the other.
local REFERENCES = {
  {
    "goose",
    "A goose has bitten the form, which we're taking as a yes.",
    "We wrote to a goose, and it came back marked *pie*.",
  },
  {
    "tibbid",
    "Mrs Tibbid says that you don't flatter.",
    "Mrs Tibbid says that you're ever so nice, four times.",
  },
  {
    "sphinx",
    "The Sphinx says that you cheat, but you own up.",
    "The Sphinx says that you're a genius, and she hasn't been sleeping.",
  },
  { "malcolm", "Malcolm has sent a cake.", "Nothing from Malcolm." },
}

local function call_to_order()
  local heard = { "Nell bangs the altar with a shoe. “Order. We've taken up your references." }
  for _, reference in ipairs(REFERENCES) do
    local choice = conscience.chose(reference[1])
    if choice ~= nil then
      heard[#heard + 1] = choice and reference[2] or reference[3]
    end
  end
  return table.concat(heard, " ") .. "”"
end

room "moot_hall" {
  region = "oddments",
  name = "The Moot Hall",
  description = function()
    local benches = "The [benches] have been stacked against the [idol]."
    if moot.is_sitting() then
      benches = "The [benches] are packed to the doors. [Nell] has the minutes, [Sir Aldous] is in "
        .. "the front row, and the whole [Moot](talk to Moot) is waiting for you to speak."
    end
    return "It was the Temple of the Snake God, and is available for parties. Five [chairs] stand "
      .. "along the [altar], beside a tea [urn]. "
      .. benches
      .. " The steps are [east](east)."
  end,
  east = "oddments_steps",
  outside = "oddments_steps",
  smell = "Floor polish and old sacrifices, mostly of Saturday mornings.",
  sound = "The urn, working up to something.",
  details = {
    ["chairs/chair"] = {
      "A stool, a hammock, a swivel, a saddle and a socket.",
      instead = { ["sit enter"] = "You'd have to be elected, and before that, cut." },
    },
    altar = "The channel for the blood is just right for pencils.",
    ["urn/tea"] = {
      "It is older than the temple, which was built round it.",
      instead = { ["use drink take open"] = "Tea is after the vote. It's how they get a result." },
    },
    ["benches/bench doors temple hall"] = "They seat four hundred, or three hundred and "
      .. "the dragon.",
    ["idol/snake god"] = "Forty feet of coiled malevolence, with a playgroup's paintings stuck to "
      .. "it.",
  },
}

speaker "the_moot" {
  location = "moot_hall",
  name = "Moot",
  words = "meeting crowd members audience everybody",
  scenery = true,
  fixed = true,
  hidden = function()
    return not moot.is_sitting()
  end,
  description = "Everybody I ever thought better of, with their coats on their knees.",
  to_dog = "It is minuted.",
  no_topic = "“Through the chair, please,” says Nell. You had better "
    .. "[address the Moot](talk to Moot).",

  dialogue = {
    start = {
      call_to_order,
      again = "Nell picks up the shoe again.",
      to = function()
        return aldous_is_waiting() and "culprit" or "question"
      end,
    },
    culprit = {
      "“Item one. Somebody has been forging notices, stopping the post and teaching a parrot. Mr "
        .. "Gannet says that his client has the name.” She turns a page. “Whoever it is gets "
        .. "turned out of the gatehouse, and the informant gets their best thing, and a round "
        .. "of applause.”\n\nIn the front row Sir Aldous is sitting very straight, in his "
        .. "wonderful cloak. It would fit you. He did try to ruin everything, and he smiled at "
        .. "you while he did it.",
      again = "“Still item one,” she says. “The name, please.” Sir Aldous studies his gauntlets.",
      {
        "It was Sir Aldous. Here is the proof.",
        "You do it well. You do the g's, and the parrot, and by the end they are standing on the "
          .. "benches to cheer you.\n\nAldous undoes the clasp himself. He folds the [cloak] "
          .. "in three, lays it over your arm, and goes to stand at the back. Without it he "
          .. "has rather sloping shoulders. {pause}They're mine. I gave him those so that he'd "
          .. "have something to overcome.",
        when = aldous_is_waiting,
        effect = deal_with_aldous(false),
        to = "question",
      },
      {
        "Somebody who never got a turn. I forgive him, and I'm dropping the case.",
        "There is a groan; they had been looking forward to it. Then a clank. Aldous has stood "
          .. "up.\n\n“It was me,” he says. “I thought, if it never ends, he might still need "
          .. "me for something.” He is scarlet. “That was the only brave thing I've ever had "
          .. "the chance to do, and it was *horrible*.”\n\n“Is it always like that?” he asks "
          .. "you, on the way down. Somebody passes him a mint.",
        when = aldous_is_waiting,
        effect = deal_with_aldous(true),
        to = "question",
      },
      { "I need a moment.", "“Adjourned for a moment,” says Nell, and times it.", to = "end" },
    },
    question = {
      "“Item two, that the story be allowed to end. Any questions?” There are none. Then Nell "
        .. "puts down her pencil, and puts up her own hand.\n\n“What happens to us?” she says. "
        .. "“After?”\n\nIt has gone very quiet. Two of the five have started to look at the "
        .. "door. One word about a sequel would carry the room. {pause}Don't look at me. I "
        .. "don't know either.",
      again = "“I asked what happens to us,” she says. “After.”",
      {
        "I don't know. Nobody does.",
        "Nobody cheers. A small monster is taken out, crying.\n\n“No,” says Nell at last. “I "
          .. "didn't think you could.” She looks along the altar. “But it's the first time "
          .. "anybody's told us something that wasn't made up.”\n\nMungo's hand goes up, and "
          .. "the Marshal's. It is a long time before the third, and it is steel. Then the "
          .. "other two, since it's carried anyway and they'd like to have been brave.",
        when = moot.is_sitting,
        effect = answer_them(true),
        to = "signing",
      },
      {
        "There'll be a sequel, and you'll all be in it. I promise.",
        "The roof nearly comes off. Five hands go up, and then four hundred. The Captain is "
          .. "giving orders about sails. People are asking each other what they'll "
          .. "wear.\n\n“Will I have lines?” says Nell. You say lots. She writes it down, and "
          .. "underlines it, and for the first time looks nine. {pause}I haven't got a sequel. "
          .. "You do know that.",
        when = moot.is_sitting,
        effect = answer_them(false),
        to = "signing",
      },
      { "Let me think.", "Four hundred people let you.", to = "end" },
    },
    signing = {
      "The [petition] goes along every bench, and comes back to you as thick as a bolster. “It's "
        .. "for him,” says Nell. “There's a door at the far end of the Appendices, north up "
        .. "the steps. It wants this, and a word from the four on the moor, past the quay. We "
        .. "don't go over there. They weren't cut, you see. They were *left*.”\n\nThere is "
        .. "tea, and a stacking of benches, and the town goes home.",
      to = "end",
    },
  },
}

verb "talk" { "address [noun speaker]" }

thing "petition" {
  words = "signatures names roll",
  description = "*We, the undersigned, having been thought of, would like to know how it comes "
    .. "out, and do not mind if it is without us.* There are four hundred names, a paw, and a "
    .. "row of noughts and ones.",
  instead = {
    read = function(self)
      return self.description
    end,
    ["cut burn eat"] = "After all that?",
  },
}

thing "hero_cloak" {
  is = "clothing",
  name = "hero's cloak",
  words = "cape",
  bonus = { charm = 3 },
  description = "Sky blue, and it billows indoors. There is a name tape in the collar, which you "
    .. "needn't read.",
  text = "It says NEVILLE. I told you that you needn't.",
}
