-- Pell and Mell have a page, and will do anything to outdo each other. Setting them to compete
-- gets it; so does a thief's quick hand, a human's tea, or the conker that the dog digs up.

local function have_page()
  return the.muddy_page.in_play
end

---@param who Entity
local function give_up_page(_, who)
  local ball = the.muddy_page
  if ball.in_play then
    ball.in_play = false
    ball.moved = true
    ball:move(who.dog and "wood_oak" or who)
    award "twins_page"
  end
end

deed "twins_page" { points = 3, title = "getting something out of the twins" }

page "muddy_page" {
  location = "wood_oak",
  name = "muddy page",
  words = "football",
  saved = { in_play = true },
  initial = "A [muddy page] is being kicked back and forth, mostly at shins.",
  scrap = "…and it had all been a dream. NO. NO. Come ON, Neville.",
  before = {
    ["take read kick play"] = function(self, act)
      if not self.in_play then
        return
      elseif act.actor.dog then
        give_up_page(self, act.actor)
        return "{Actor} intercept{s} it in mid-air. Both twins claim to have taught {them actor} "
          .. "that."
      end
      return "Pell passes it through your legs. “Ours,” says Mell. “Mine,” says Pell. You might do "
        .. "better to [talk to them](talk to Pell)."
    end,
    steal = function(self, act)
      if self.in_play then
        give_up_page(self, act.actor)
        return "You lift it between one kick and the next. They play on for some time without it."
      end
    end,
    nudge = function(self)
      return self.in_play and "It swerves. “I meant that,” say both twins." or nil
    end,
  },
}

local twin = component "twin" {
  is = "person",
  words = "twin twins child children",
  plural_name = "twins",
  proper = true,
  to_dog = "“He likes me best.” “She's a she, and she likes me.”",
  dialogue = {
    start = {
      "“I'm Pell,” says one. “I'm Mell,” says the other, “and I was going to say it first.”",
      again = "“What?” say the twins, and glare at each other.",
      {
        "May I have that page?",
        "“No,” says Pell.\n\n“I said no louder,” says Mell. “In my head.”",
        when = have_page,
        once = true,
      },
      {
        "Which of you is older?",
        "“Me,” they say. It's a sore point. I wrote them in the same sentence.",
        once = true,
      },
      {
        "Give me that page at once, or else.",
        "“Or else what?” says Pell. “I'm less scared than you,” Mell tells him. It strikes you "
          .. "that they would compete at anything.",
        when = have_page,
        once = true,
      },
      { "I wonder which of you is better at things.", to = "contest", when = have_page },
      { "Carry on.", "They already have.", to = "end" },
    },
    contest = {
      "The ball rolls to a stop. “What things?” says Mell.",
      { "Shouting.", "It's a draw. Some rooks move to another county." },
      { "Keeping still.", "They last four seconds, and dispute the timing.", once = true },
      {
        "Handing a person some litter.",
        "There is a brief, ugly scuffle, and the page is rammed into your hand by two people at "
          .. "once. “Who won?” they pant. You say that it was very close.",
        effect = give_up_page,
        to = "end",
      },
      { "Never mind.", "“I mind less than he does.”", to = "end" },
    },
  },
  topics = {
    ["page/paper/ball/litter/football"] = "“It fell on me.” “It was aiming at me.”",
    ["pell/mell/twin/twins/brother/sister"] = "“That one's the spare,” they say, pointing.",
    ["bryony/ranger"] = "“She told me off twice.” “She told me off *three* times.”",
    ["oak/tree/branch"] = "“There's another page up there.” “I saw it first.” “I saw it higher.”",
    ["sword/clement"] = "“He's boring.” “He let me plant cress.” “He let me plant *more* cress.”",
    ["dark lord/malachar"] = "“I could beat him up.” “I could beat him further up.”",
    ["neville/narrator/gm"] = "“He does both our voices.” “He does mine better.”",
    ["contest/competition/better/race"] = { to = "contest", when = have_page },
  },
  no_topic = "“Don't know,” says Pell. “I don't know more than that,” says Mell.",
  gifts = {
    flask = {
      "There is only one cup. They need all four hands to fight over it, and the page rolls to "
        .. "your feet.",
      when = have_page,
      effect = give_up_page,
      refuse = true,
    },
    old_conker = {
      "They gaze at it. “You *buried* it.” “I was keeping it *safe*.” They have both forgotten "
        .. "everything else in the world.",
      effect = give_up_page,
    },
  },
  no_gift = "“Is there one each?” There isn't, and you have seen what happens.",
  instead = { attack = "They're nine. Put that down, and we'll say no more about it." },
}

twin "pell" {
  location = "wood_oak",
  name = "Pell",
  words = "boy",
  salience = 1, -- so that THE TWINS needs no question
  pronoun = "he",
  presence = "The twins, [Pell](talk to Pell) and [Mell](talk to Mell), are here, disagreeing.",
  description = "Nine years old, with a scab on his left knee that he considers the better scab."
    .. " He would [tell you about it](talk to Pell).",
}

twin "mell" {
  location = "wood_oak",
  name = "Mell",
  words = "girl",
  pronoun = "she",
  scenery = true,
  description = "Nine years old, and standing on a root so as to be the taller."
    .. " She would [like that noted](talk to Mell).",
}

banter "twins_row" {
  cast = { "pell", "mell" },
  loop = true,
  "“I can hold my breath longer than you,” says {pell}.",
  "“I can hold *your* breath longer than you,” says {mell}.",
  "“When I grow up I'm going to be an only child,” says {pell}.",
  "“Copycat,” says {mell}.",
  "{Pell} says nothing.",
  "{Mell} says nothing, faster.",
}
