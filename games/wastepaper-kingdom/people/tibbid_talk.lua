-- What Mrs Tibbid says in each of her hats, and the two choices that are made in front of her.

---@param room string
---@return fun(self: Entity): boolean
local function at(room)
  return function(self)
    return self:within(room)
  end
end

---@param who Entity
local function has_goose(_, who)
  return who:has "goose"
end

---@param is_honest boolean
local function answer(is_honest)
  return function()
    conscience.decide("tibbid", is_honest)
    the.crossing:complete()
    return "She leans on the counterweight, and the pole goes up. The way [east](east) is open."
  end
end

---@param self Entity
---@return Markup
local function greeting(self)
  if story.epilogue then
    return "“I had a day off,” she says. “I sat in the chair. I didn't care for it, and "
      .. "I'm having another on Friday.”"
  elseif conscience.chose "tibbid" then
    return "“It's only me,” she says, and seems to enjoy it."
  end
  local greetings = {
    village_inn = "“What'll it be, my lover?” The accent arrives a moment after she does.",
    village_shop = "“Are you being served? You are now.”",
    village_hall = "“On behalf of the people of Placeholder,” says the Mayor, “all of whom "
      .. "I know personally, welcome.”",
    toll_bridge = self.has_cap and "“Halt,” says the toll-keeper, with relish."
      or the.goose.caught and [[“I'm nobody, until I've got that cap on,” she says, looking at
        your pockets.]]
      or "“I'm not the toll-keeper,” she says. “There's no toll-keeper without the "
        .. "cap, and the Goose has got it. I'm a passer-by.”",
  }
  return greetings[self.location.id] or "“I'm not anybody just now, dear. Walk and talk.”"
end

---@param drink string
local function order(drink)
  return function(self)
    return self:serve(drink)
  end
end

extend "tibbid" {
  dialogue = {
    start = {
      greeting,
      {
        "About your question.",
        to = "question",
        when = function(self)
          local is_unanswered = the.permit.witnessed and conscience.chose "tibbid" == nil
          return is_unanswered and self:within "toll_bridge"
        end,
      },
      { "I've caught the Goose.", to = "pie", when = has_goose },
      {
        "Here's my permit.",
        to = "end",
        when = function(_, who)
          return who:has "permit" and not the.permit.witnessed
        end,
        effect = function(_, who)
          return the.permit:present(who)
        end,
      },
      {
        "I need to cross the bridge.",
        function(self)
          return self:within "village_hall"
              and [[“Then you need a permit, and I shall be delighted, when your number comes
                up. Take a [ticket]. We're on six.” She lowers her voice. “We've always been on
                six. I'd take anything that *looked* like a six.”]]
            or "“You'll want a permit from the Mayor, south of the green. Handsome woman. "
              .. "Give her a few seconds' start.”"
        end,
        when = function()
          return not the.hall_number.served
        end,
      },
      { "An ale, please.", effect = order "ale", when = at "village_inn" },
      { "A cider, please.", effect = order "cider", when = at "village_inn", to = "end" },
      {
        "What do you sell?",
        "“Goods, mainly. We had a run on things.”",
        when = at "village_shop",
        once = true,
      },
      {
        "Was it a close election?",
        "“It went to a recount. I had to be separated.”",
        when = at "village_hall",
        once = true,
      },
      {
        "Tell me about the Goose.",
        "“It's had the toll-keeper's cap since Easter. You can't catch it: whatever you "
          .. "do, it's seen you do it. And then the moment you're *not* doing anything, just "
          .. "going through your pockets, there it is with its head in them. Mad for barley. "
          .. "There's a reward at the inn.”",
        when = function()
          return not the.goose.caught
        end,
      },
      {
        "Haven't we met?",
        "“You'll be thinking of my sister,” she says. “Or one of the others.” Her "
          .. "hand goes up to check which hat it is.",
        once = true,
        when = function()
          return not conscience.chose "tibbid"
        end,
      },
      { "I'll let you get on.", "“No rush,” she says, on her marks.", to = "end" },
    },
    pie = {
      "“Oh, you *beauty*,” she says, and she has a rolling pin, from nowhere. “Hand "
        .. "it over. You'll have the cap, and the pie, and the Cloak of Considerable "
        .. "Advantage.”\n\nThat's plus two to everything. I'd take it. The Goose has gone "
        .. "quiet, and put its head inside your coat.",
      {
        "Take it. Make the pie.",
        effect = function(_, who)
          return the.goose:go_in_pie(who)
        end,
        to = "end",
      },
      {
        "No. I'll find it a home.",
        "“A *home*,” she says. The rolling pin sinks. “Well, there's the cottage, "
          .. "southwest of the green. I did put *anyone at all*. But there's no cloak in it.”",
        to = "end",
      },
    },
    question = {
      "She has her hand on the pole, but she doesn't lift it. She takes off the cap, and "
        .. "doesn't put on anything else.\n\n“You've been all round the village,” she "
        .. "says. “You've met everybody. I've worked very hard on the voices, and it's the "
        .. "one thing I've got, that it's never shown. So I'd like to know. Can anyone "
        .. "tell?”\n\nThis isn't in the binder. {pause} It would make her so happy if you "
        .. "said no.",
      again = "“Can anyone tell?” she says. “That it's all me?”",
      {
        "Yes. Anyone can tell. It's all you.",
        "It hurts her; you watch it go in. “Was it the pencil?” she says. Then, "
          .. "slowly, she sits down on the step of the booth, and her knees go off like two "
          .. "corks.\n\n“Then I needn't *run*,” she says. “I could put up a card. *Back "
          .. "in ten minutes.* {pause} It's Audrey, by the way.”\n\nI didn't know that.",
        effect = answer(true),
        to = "end",
      },
      {
        "No. I've met four different people.",
        "She lights up like a window. “Four!” she says. “And you never even saw the "
          .. "vicar.” She jams the cap back on. “I've been thinking that we could manage a "
          .. "school.”\n\nThat was nice of you. {pause} She'll have to get up at five.",
        effect = answer(false),
        to = "end",
      },
    },
  },

  topics = {
    ["herself/tibbid/audrey/sister/sisters"] = "“There's a lot of Tibbids round here. It's "
      .. "a local name.”",
    ["mayor/election"] = "“Tireless,” she says. “I don't know how she does it. I really don't.”",
    ["innkeeper/inn/pub"] = "“She waters the ale, and she's never once asked the "
      .. "shopkeeper round.”",
    ["shopkeeper/shop/goods/items"] = "“Keeps herself to herself. Well, she'd have to.”",
    ["toll-keeper/toll/bridge/pole"] = "“Eleven years and nobody's got across. It's a "
      .. "record to be proud of.”",
    ["permit/by-laws/stamp/witness"] = "“Issued at the hall, stamped at the shop, witnessed at "
      .. "the bridge with the Mayor stood by. I never thought anyone would *apply*.”",
    ["ticket/number/six/queue/nine"] = "“Six, nine. There's so little in it, when you "
      .. "look at them.”",
    ["ink/pad/footprints/weir"] = "“Follow the blue feet. South of the Common, and on past "
      .. "the pond.”",
    ["hat/hats/tricorn/best hat"] = "“It's the hat that holds the office. Whoever's under it "
      .. "just does the talking. The Mayor's best is round the back.”",
    ["back/gate/door/curtain/round the back"] = "“There's nothing round the back, and I "
      .. "never take my eye off it. Except for cider.”",
    ["goose/cap"] = function()
      local fate = conscience.chose "goose"
      return fate and "“It's been round to complain about the bins. I've a *neighbour*.”"
        or fate == nil and the.goose.caught and [[“You've *got* it. Now it's my dish or that
          cottage.”]]
        or fate == false and "“Quiet, isn't it? I keep leaving the door open.”"
        or "“It comes when you're doing nothing. Counting your things, or asking for help. "
          .. "Have some barley on you, and keep on at it.”"
    end,
    ["pie/reward/cloak/poster"] = "“Bring me the bird, and you'll see. I've had the pastry "
      .. "ready since Easter.”",
    ["barley/mill/miller/sluice/twine"] = "“I was the miller, Tuesdays. I mean that I knew "
      .. "him. There's one bag left, up the hoist.”",
    ["cottage/home/villagers/village/placeholder"] = "“We've been promised thirty more. I "
      .. "keep the cottage aired. One would do.”",
    ["paper/pages/litter"] = "“It comes down thickest when he's had a nice evening planned.”",
    ["neville/narrator/gm"] = "“Three letters, he gave me. I've made them go a long way.”",
    ["dark lord/malachar/tower"] = "“He has a standing order for shoeboxes. I've never "
      .. "liked to ask.”",
    ["clement/sword"] = "“Nicely spoken. We could do with his sort on the council.”",
    ["bryony/ranger/twins"] = "“One job,” she says. “Imagine.”",
    ["guest/lodger/stranger"] = "“Waiting for the bridge. I daren't tell them that they're "
      .. "number seven.”",
    ["chair/rest/holiday/sleep"] = "“I've heard good things,” she says.",
    ["vicar/school"] = "“He's very shy. I haven't got the collar finished.”",
    ["pencil/shoes/running"] = "“Everybody round here has one,” she says, not quite steadily.",
    ["bull/ducks/heron/common/pond"] = "“They were a happy little ecosystem, before.”",
    ["marsh/east"] = "“Never been. I can't get a permit.”",
    ["room/bed"] = "“The upstairs is painted on, dear.”",
    ale = { effect = order "ale", when = at "village_inn", secret = true },
    cider = { effect = order "cider", when = at "village_inn" },
  },
  no_topic = { "“You'd have to ask one of the others.”", "“That's not this hat, dear.”" },
  gifts = {
    goose = { to = "pie", refuse = true },
    toll_cap = {
      effect = function(self)
        self:take_cap()
      end,
    },
    ink_pad = {
      refuse = true,
      effect = function(_, who)
        return who:has "permit" and the.permit:present(who)
          or "“Hang on to it until there's something to stamp.”"
      end,
    },
    flask = {
      "She drinks it while it is hot. She had not known that it came that way.",
      refuse = true,
    },
    page = { "“We've got some, thank you.”", refuse = true },
  },
  shown = {
    goose = { to = "pie", when = has_goose },
    badge = "“Deputy!” she says. “I've often thought of having one of those.”",
  },
  no_gift = "“I haven't a hand free, dear. Not till about March.”",
}
