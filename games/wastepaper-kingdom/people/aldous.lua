-- Sir Aldous Prime, who was the hero until you came. He is all help, and all of it is wrong.
-- The bell in the square fetches him, and he cannot refuse an autograph.

local moot = require "moot"

---@param who Entity
local function sign(_, who)
  the.autograph:move(who)
end

local function has_not_signed()
  return not the.autograph.location
end

local function is_unjudged()
  return conscience.chose "understudy" == nil
end

local SIGNING = "“Mine?” he says. “Really?” He has a [likeness] out of his breastplate before you "
  .. "can nod, from "
  .. "a stack that has never been started, and signs it with his tongue between his teeth."

local function opening()
  if is_unjudged() then
    return "“My dear replacement,” says Sir Aldous warmly. “How can I help?”"
  elseif story.epilogue then
    return conscience.chose "understudy"
        and "“I got a cat out of a tree this morning,” says Aldous. “It scratched me. Look!”"
      or "“I hear you finished it,” says Aldous. “Was it good? The last bit? I always wondered.”"
  end
  return conscience.chose "understudy"
      and "“I'm taking the parrot for lessons,” says Aldous. “We're doing *please go on*.”"
    or "“It hangs better if you do the top clasp,” says Aldous, not looking at you."
end

thing "aldous" {
  is = "oddment",
  location = "oddments_gate",
  name = "Sir Aldous",
  words = "prime knight hero armour understudy",
  pronoun = "he",
  presence = "[Sir Aldous](talk to Aldous) is here, catching the light.",
  description = "Six foot six, in armour without a scratch on it. He has a jaw, and a full head "
    .. "of hair, and is {typo everything I}said to be marvellous with figures. He isn't based "
    .. "on anybody.",
  smell = "Metal polish.",
  details = {
    ["wonderful cloak"] = {
      "Sky blue, and billowing. There's no wind.",
      hidden = function()
        return conscience.chose "understudy" == false
      end,
    },
    ["jaw/chin hair teeth smile"] = "You could strike a match on it, and he would thank you.",
    ["gauntlet/gauntlets ink spot breastplate"] = "There is fresh ink on the right forefinger. He "
      .. "puts it behind his back.",
  },
  greeting = "“You must be the hero!” cries a knight, wringing your hand. “Aldous Prime. I was "
    .. "you, until Tuesday. No hard feelings whatever.”\n\nOh, no.",
  to_dog = "“I was to have had a hound,” says Sir Aldous. “He's lovely. Does he do anything?”",
  idle = {
    "Sir Aldous puts one foot up on something and looks at the horizon.",
    "Sir Aldous rubs at a spot of ink on his gauntlet, and sees you notice.",
    "Sir Aldous practises a modest laugh.",
  },
  schedule = {
    period = 80,
    { at = 0, go = "odd_square", text = "“Time I polished the bell,” says Sir Aldous." },
    { at = 20, go = "odd_crescent" },
    {
      at = 40,
      go = "oddments_quay",
      text = "“I'll just see if anybody's drowning,” says Sir Aldous.",
    },
    { at = 60, go = "oddments_gate" },
  },

  summon = function(self)
    moot.linger(self)
    if moot.is_sitting() then
      return "It rings across an empty town. They're all at the Moot Hall."
    elseif self:within "odd_square" then
      return "“Yes!” says Sir Aldous, from just behind you. “Oh. It's you.”"
    end
    self:move "odd_square"
    return "Before the clapper has swung back there is a tremendous clanking, and "
      .. "[Sir Aldous](talk to Aldous) skids into the square. “Where's the peril?” he pants. "
      .. "He sees who it is, and puts his smile back on."
  end,

  dialogue = {
    start = {
      opening,
      {
        "What is this place?",
        "“Oddments! Everything he thought better of. We're all still *in* the binder, you see, "
          .. "round the edges, so he can't end it unless we agree. There's a Moot that votes "
          .. "on it.” He sighs. “Postponed, I hear. What rotten luck. Shall I help you back "
          .. "down the hole?”",
        once = true,
        effect = function()
          the.oddments_vote:begin()
        end,
      },
      {
        "What do you mean, you were me?",
        "“Eleven years in the first paragraph, with my foot in the stirrup. Then somebody said "
          .. "they'd come and play.” His teeth are very white. “And I'm *delighted*.”",
        once = true,
      },
      {
        "Any advice?",
        {
          "“Old Mungo loves to be asked questions. Jump in as often as you can.”",
          "“Try the robot with a paradox. I don't believe anybody has.”",
          "“Nothing behind the saloon. I shouldn't even look.”",
          "“Whatever you do, don't trouble the little girl in the square.”",
        },
        when = is_unjudged,
      },
      {
        "Did you write that notice?",
        "“What a marvellous question,” says Sir Aldous. “That's just the sort of thing I'd have "
          .. "asked.” It would take a professional to get any further.",
        when = function(_, who)
          return who:knows "forged_notice" and not the.gannet.won
        end,
        once = true,
      },
      {
        "Could I have your autograph?",
        SIGNING,
        when = function()
          return has_not_signed() and the.gannet.on_case
        end,
        effect = sign,
        to = "end",
      },
      {
        "I've seen the sandwiches.",
        "For a moment he has no expression at all, and looks like somebody you might know. "
          .. "“They're no trouble,” he says. “I'm up anyway.”",
        when = function()
          return the.odd_gatehouse:visited()
        end,
        once = true,
      },
      {
        "I know it was you.",
        "“I expect you'll want to say so at the meeting,” he says. “I should. It's a very good "
          .. "scene.” His armour is rattling slightly.",
        when = function()
          return the.gannet.won and is_unjudged()
        end,
        once = true,
      },
      {
        "Goodbye.",
        "“If you need me, there's a bell in the square. Nobody has to, of course.”",
        to = "end",
      },
    },
  },

  topics = {
    ["autograph/signature/handwriting/sample/likeness/sign"] = {
      SIGNING,
      when = has_not_signed,
      effect = sign,
      secret = true,
    },
    ["himself/aldous/hero/tuesday"] = "“Oh, there's nothing to tell. Orphan, prophecy, good with "
      .. "horses. I've never actually met one.”",
    ["moot/vote/meeting/members"] = "“Five impossible people. I'd hate to see you waste your "
      .. "afternoon.”",
    ["notice/forgery/management"] = "“Beautifully written, I thought.”",
    ["parrot/cage/mungo"] = "“Has he a parrot? What a thoughtful present. From whoever.”",
    ["letter/bottle/anstruther/rudge/captain"] = "“I posted it in the sea myself. One can't answer "
      .. "for the tides.”",
    ["neville/narrator/author"] = "“We were very close. He used to do my voice in the "
      .. "car.”\n\nOnly on long journeys.",
    ["clement/sword"] = "“Is that him? May I— no. No, he's yours. Does he come out of the stone "
      .. "nicely?”",
    ["dark lord/malachar/malcolm"] = "“I had a speech ready for him. Did you do a speech?”",
    ["paper/pages/ending/endings"] = "“I'm in three thousand of them,” he says. “I've checked.”",
    ["key/gatehouse/door/diary"] = "“Just somewhere to keep my polish. I shan't be there long.”",
    ["bell/peril"] = "“I put it up myself. People here are wonderfully lucky, it turns out.”",
    ["nell/mavis/gannet/marshal"] = "“Salt of the earth. Wouldn't listen to a word.”",
  },
  no_topic = "“I'd have known that,” he says, “if I'd been on the quest.”",
  shown = {
    forged_notice = "He reads it without moving his eyes. “Shocking,” he says.",
    aldous_diary = "“That's a very common sort of diary,” he says, going white.",
  },
  gifts = {
    flask = { "“Heroes don't,” he says, and watches the cup all the way back.", refuse = true },
  },
  no_gift = "“No, no. You found it. You get to find things.”",
  instead = {
    steal = function(self, act)
      if not has_not_signed() then
        return "Only another ninety-nine of them."
      end
      sign(self, act.actor)
      return "You slide a [likeness] out of his breastplate. He has signed them all in advance."
    end,
    attack = "“Oh, *would* you?” he says, lighting up. But Clement would never speak to you again.",
  },
}

thing "autograph" {
  name = "autograph",
  words = "signed likeness signature picture handwriting sample",
  description = "It shows the jaw. *Greetings, and good going! Aldous.* Every g has a little curl "
    .. "in its tail.",
  text = "*Greetings, and good going! Aldous.*",
}
