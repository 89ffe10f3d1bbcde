-- Nell, Clerk of the Moot, who was the third twin. She explains the act, and knows what each
-- member needs. Over a human's tea she will lend the register, which has Aldous's handwriting.

local moot = require "moot"

local ADVICE = {
  { "mungo", "“Old Mungo's in the inn, south of the quay. Nobody's ever let him finish.”" },
  {
    "rudge",
    "“Captain Rudge is on his ship. He isn't speaking to Miss Anstruther in the Crescent, and it "
      .. "takes up all his time.”",
  },
  {
    "mavis",
    "“Mavis is in the starship, west. She's proved that it shouldn't end, so you'll have to "
      .. "unprove it.”",
  },
  {
    "gannet",
    "“Mr Gannet's over the alley, southwest. He's a detective, and nothing's ever happened.”",
  },
  {
    "marshal",
    "“The Marshal's northwest, dying. She needs some last words, and they've got to come from "
      .. "*him*.”",
  },
}

local function who_is_left()
  local lines = {}
  for _, advice in ipairs(ADVICE) do
    if not the[advice[1]].won then
      lines[#lines + 1] = advice[2]
    end
  end
  return lines[1] and table.concat(lines, "\n\n") or "“That's all five,” says Nell."
end

local function begin_canvassing()
  the.oddments_vote:begin()
end

local function is_canvassing()
  return not story.moot_called
end

thing "nell" {
  is = "oddment",
  location = "odd_square",
  name = "Nell",
  words = "clerk girl child triplet clipboard",
  pronoun = "she",
  stays_put = is_canvassing,
  presence = "A small girl with a clipboard, [Nell](talk to Nell), is in charge.",
  description = "Nine years old, with a face that you have seen twice before. She has nobody to "
    .. "argue with, and has put the time into local government.",
  greeting = "“Name?” says the girl. “No, I've got you. You're Item Two.”",
  to_dog = "“Dogs can't vote,” says Nell, and gives it a sticker that says that it has.",
  idle = {
    "Nell ticks something.",
    "“Did not,” Nell says quietly, to see what it's like.",
    "Nell issues a passing ghost with a permit.",
  },
  schedule = {
    period = 40,
    { at = 0, go = "odd_square" },
    { at = 28, go = "oddments_steps", text = "“I've got to change his flowers,” says Nell." },
  },
  instead = {
    talk = function(_, act)
      return moot.is_sitting() and not act.actor.dog and try("talk", the.the_moot)
    end,
    steal = "She has numbered everything on her person, and would know.",
  },

  dialogue = {
    start = {
      function()
        if story.epilogue then
          return "“I've had a letter from Pell,” says Nell, “and a longer one from Mell.”"
        end
        return moot.is_over()
            and [[“North up the steps, and east past the quay,” says Nell. “I've put you down
              as *ongoing*.”]]
          or "“Nell. Clerk of the Moot,” she says. “Is it about the ending, or the bins?”"
      end,
      {
        "It's about the ending.",
        "“He can't finish while we're all still in the margins with our hopes up. It needs a "
          .. "vote. And the Moot can't sit till all five members are willing, and they've each "
          .. "got something the matter.” She looks up. “You can't bribe them, we've nothing to "
          .. "buy. You'll have to be nice.”",
        when = is_canvassing,
        once = true,
        effect = begin_canvassing,
      },
      { "Whom do I still need?", who_is_left, when = is_canvassing, effect = begin_canvassing },
      {
        "The notice says that the meeting is off.",
        "“That's not one of mine. Mine are laminated.” She frowns at it. “That's *forgery*. Take "
          .. "it to Mr Gannet, he'll be so pleased.”",
        when = function()
          return not the.gannet.on_case
        end,
      },
      { "It's about the bins.", "“Thursdays,” says Nell.", once = true },
      {
        "Haven't I seen you somewhere?",
        "“Pell, Mell and Nell. I was the one who said *you've both got a point*.” She straightens "
          .. "her papers. “It slowed the scene down. Do they ever mention me?” You say that "
          .. "they leave a sort of gap. She nods, and ticks something.",
        once = true,
      },
      { "That's all.", "“Meeting closed,” says Nell.", to = "end" },
    },
  },

  topics = {
    ["moot/vote/members/meeting/ending/petition"] = { who_is_left, effect = begin_canvassing },
    ["mungo/parrot"] = "“Everybody says *go on*, and *then what*. He only needs them to say "
      .. "nothing.”",
    ["captain/rudge/anstruther/letter"] = "“He asked, and she answered, and they're both still "
      .. "waiting. I'd look at the post.”",
    ["mavis/robot"] = "“I once left off halfway through a sneeze, and she followed me round all "
      .. "day.”",
    ["gannet/detective/notice/forgery"] = "“He needs a crime. That notice isn't mine, if that's "
      .. "any use.”",
    ["marshal/last words"] = "“She's not as busy dying as she makes out. Look at her knees.”",
    ["aldous/knight/bell"] = "“He's new. They're always worst the first week. If you want him, "
      .. "ring the bell.”",
    ["handwriting/register/sample"] = "“Everybody signs the register, but it's confidential. I "
      .. "only forget that on my tea break, and nobody ever brings any.”",
    ["herself/nell/twins/pell/mell"] = "“They've both got a point,” she says wistfully.",
    ["neville/narrator/author"] = "“We're not cross with him. People think we would "
      .. "be.”\n\n{pause}Aren't you?\n\n“No.”",
    ["paper/pages/dark lord/malcolm"] = "“Some of it sticks here on the way down. We build "
      .. "with it.”",
    ["clement/sword"] = "“Is he licensed?” “Agricultural,” says Clement, and she lets it go.",
    ["oddments/town/margins/bins"] = "“Four hundred and six of us, and a wolf.”",
  },
  no_topic = "“That'd come under Any Other Business.”",
  shown = { forged_notice = "“Not mine. That's a crime, that is. Mr Gannet's never had one.”" },
  gifts = {
    flask = {
      "She has it with four sugars, swinging her legs, and you talk about how hard it is to get "
        .. "good minions. When she gets up, a [leaf] of the register has somehow been left on "
        .. "your side.",
      once = "ever",
      refuse = true,
      effect = function(_, who)
        the.register_leaf:move(who)
      end,
    },
  },
  no_gift = "“I'd have to declare it.”",
}

thing "register_leaf" {
  name = "leaf of the register",
  words = "handwriting sample",
  description = "Tuesday's arrivals. *Aldous Prime. Length of stay: not long, just passing "
    .. "through, going again shortly.* Every g has a little curl in its tail.",
  text = "*Aldous Prime. Length of stay: not long, just passing through, going again shortly.*",
}
