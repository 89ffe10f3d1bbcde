-- The ranger, who gives out classes from her lost property box, and the quest about litter.

local function binned()
  return #the.bin:contents("page")
end

quest "litter" {
  title = "Keep the Wood Tidy",
  text = "Nobody leaves the wood until Bryony's three pieces of litter are in her bin.",
  points = 5,
  objectives = {
    { "gather", "Put the pages in the bin", goal = 3, count = binned },
    { "report", "Tell Bryony", needs = "gather" },
  },
}

quest "dark_lord" {
  title = "The Source of the Paper",
  text = "It is the work of the Dark Lord, says Neville. His tower is east, past the marsh.",
  points = 5,
  objectives = {
    {
      "arrive",
      "Reach the top of the Tower of Dread",
      when = function()
        return the.tower_top:visited()
      end,
    },
  },
}

thing "badge" {
  is = "clothing",
  name = "warden's badge",
  words = "deputy tin",
  bonus = { charm = 1 },
  description = "DEPUTY LITTER WARDEN, on tin. She has had it ready for a long time.",
}

---@param self Entity
---@param who Entity
local function equip(self, who)
  the.litter:begin()
  self.has_equipped = true
  if not who.class then
    who:choose(
      "class",
      "There are three things in it, and I should warn you that this is a career."
    )
  end
end

---@param who Entity
local function sign_off(_, who)
  the.badge:move(who)
  the.litter:complete()
  the.dark_lord:begin()
end

local function has_job()
  return the.litter.state == "open"
end

person "bryony" {
  location = "wood_station",
  name = "Bryony",
  words = "ranger woman thatch",
  proper = true,
  pronoun = "she",
  saved = { "has_equipped" },
  presence = "[Bryony](talk to Bryony) the ranger stands by, holding a spike.",
  description = "Weathered, green and upright, like a good gatepost. She can track a sweet wrapper "
    .. "across bare rock, and tell you what the person was like.",
  details = {
    spike = {
      "Ash, with a steel point. It has a notch for every thousand.",
      before = { ["take steal pull"] = "“Seven years' training,” says Bryony, moving it." },
    },
  },
  greeting = "“You,” says the ranger. “[A word](talk to Bryony).”",
  to_dog = "“You'd better have brought a bag,” says Bryony, to nobody in particular.",
  idle_chance = 12,
  idle = {
    "Bryony spears a leaf, inspects it, and lets it off with a warning.",
    "Bryony looks at the sky as one looks at a neighbour's hedge.",
    "Bryony sweeps away your footprints, right up to your heels.",
  },
  reactions = {
    ["drop throw"] = function(_, act)
      local littered = act.noun and act.noun.location == the.wood_station
      return littered and "Bryony looks at it, and then at you. Birds fall silent." or nil
    end,
  },

  dialogue = {
    start = {
      function()
        if story.epilogue then
          return "“Nothing's fallen all day,” says Bryony. “I've had to take up sitting.”"
        end
        return the.litter.state and "“Well?” says Bryony."
          or "“Bryony Thatch, ranger. Eleven years I've kept this wood, and every day it rains "
            .. "*that*.” She points the spike at the sky. “You'll be the hero. You're late.”"
      end,
      {
        "What needs doing?",
        to = "job",
        when = function()
          return not the.litter.state
        end,
      },
      {
        "That's all three in the bin.",
        to = "thanks",
        when = function()
          return has_job() and binned() >= 3
        end,
      },
      {
        "Where should I look?",
        "“One where you came in. The twins have one, west. One's up their oak.”",
        when = function()
          return has_job() and binned() < 3
        end,
      },
      {
        "Where does the paper come from?",
        "“Up,” says Bryony. “Mostly Thursdays, mostly evenings. There's a sort of sigh first, and "
          .. "then—”\n\nThe Dark Lord. She says it's the Dark Lord.",
        once = true,
      },
      { "I'll be getting on.", "“Use the path.”", to = "end" },
    },
    job = {
      "“Three came down this morning. In the bin, please, and then you can go and have your "
        .. "adventure.” She looks you over. “Not like that, though.” She hooks the lost property "
        .. "box off the step with her foot.",
      effect = equip,
      to = "end",
    },
    thanks = {
      "She counts them twice. Then she takes a tin [badge] from her own breast pocket, where it "
        .. "has worn a shape, and puts it in your hand.\n\n“There'll be three more tomorrow,” she "
        .. "says. “Somebody ought to find who's doing it, and ask what's the matter.”\n\nSlay. She "
        .. "means slay them. It's the Dark Lord, he's [east](east), and that's your quest!",
      effect = sign_off,
      to = "end",
    },
  },

  topics = {
    ["litter/paper/pages/page/rubbish/job/quest/work"] = { to = "start" },
    ["herself/bryony/ranger/ranging"] = "“I was meant to have a wolf and a tragic past. He never "
      .. "got round to it. I've made do.”",
    ["spike"] = "“Ash handle. I've had the point replaced twice.”",
    ["bin"] = "“Seventy litres,” she says, softening.",
    ["twins/pell/mell/children"] = "“Never ask them for anything. Just wonder aloud which of them "
      .. "would be better at it.”",
    ["sword/clement/humming/stone"] = "“Everybody pulls. Nobody asks.”",
    ["brambles/hedge/lane"] = "“I leave those for Clement. He needs something to look forward to.”",
    ["oak/tree/branch"] = "“Give it a shake. It's used to it.”",
    ["dark lord/malachar/tower"] = "“Sends a card at midwinter. Always takes his own "
      .. "rubbish home.”",
    ["neville/narrator/gm/sky"] = "“He could do with getting out more.”\n\nShe doesn't say that.",
    ["box/lost property"] = "“Four people left those. Went for their coats and never came back.”",
    ["village/placeholder"] = "“Be nice to Mrs Tibbid. All of her.”",
    ["hut/wood/forest"] = "“It's not deep,” she admits. “But it's clean.”",
  },
  no_topic = "“Not in my wood,” says Bryony.",
  shown = { page = "“Bin,” says Bryony." },
  gifts = {
    page = { "“I'm not a bin,” says Bryony. “That's a bin.”", refuse = true },
    flask = { "She drinks a cup standing up, and rinses it.", refuse = true },
  },
  no_gift = "“I'd only have to put it somewhere.”",
  instead = {
    attack = "She raises the spike an inch. I'm going to say that you think better of it.",
    kiss = "“No,” says Bryony, not unkindly.",
  },
}
