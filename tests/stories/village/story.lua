-- Characters, quests, hints and the narrator's voice.
story { title = "Village", mode = "free", ranks = { [0] = "Litterbug", [5] = "Hero" } }

voice { sing = "Please don't.", kick_self = "Ow." }

local wrapper = component "wrapper" { is = "thing", name = "wrapper", plural_name = "wrappers" }

room "green" {
  description = "Grass.",
  north = "mill_door",
  east = "inn",
  container "bin" { fixed = true },
  wrapper "wrapper1" {},
  wrapper "wrapper2" {},
  thing "badge" {},
  thing "sword" { is = "speaker", topics = { soil = "“Loamy.”" } },
}
door "mill_door" { between = { "green", "mill" } }
room "mill" { description = "Floury.", south = "mill_door", thing "axe" {} }
room "inn" { description = "Beery.", west = "green" }

person "ranger" {
  location = "green",
  pronoun = "she",
  greeting = "The ranger looks you up and down.",
  reactions = { drop = "“Pick up {noun},” says the ranger." },
  dialogue = {
    start = {
      "“Evening.”",
      again = "“You again.”",
      { "Who are you?", "“I range.”", once = true, id = "introduced" },
      {
        "Any work?",
        to = "work",
        when = function()
          return not the.litter.state
        end,
      },
      {
        "All tidy.",
        "“So it is.”",
        when = function()
          return the.litter:reached "gather"
        end,
        effect = function()
          the.litter:advance "report"
        end,
        to = "end",
      },
      { "Goodbye.", "She nods.", to = "end" },
    },
    work = {
      "“Litter.”",
      {
        "I'll help.",
        effect = function()
          the.litter:begin()
        end,
        to = "end",
      },
      { "Something else.", to = "start" },
    },
  },
  topics = {
    ["litter/sweet wrappers"] = "“Everywhere.”",
    ["litter tray"] = "“I have no cat.”",
    ["@sword"] = { "“It talks.”", "“I said, it talks.”" },
    king = { "“Hush.”", secret = true, once = true },
    job = { to = "work" },
  },
  told = { dragon = "“Not my department.”" },
  no_topic = "“Couldn't say.”",
  shown = { badge = "She salutes." },
  gifts = { badge = "“My badge!”", wrapper = { "“In the bin.”", refuse = true } },
}

person "miller" {
  location = "mill",
  pronoun = "he",
  orders = "take follow wait",
  no_order = "“Shan't.”",
  dialogue = { start = { "“Flour?”", { "Yes.", "“None left.”" }, { "No.", to = "end" } } },
  schedule = { { at = 20, go = "inn", text = "“Pint time.”" } },
}

person "tam" {
  name = "Tam",
  proper = true,
  location = "inn",
  notices = function(_, other)
    return other == the.miller and "Tam waves to {other}."
  end,
}
person "tom" { name = "Tom", proper = true, location = "inn" }
banter "row" { cast = { "tam", "tom" }, "“Is not,” says {tam}.", "“Is too,” says {tom}." }

creature "dog" {
  location = "inn",
  goals = {
    {
      when = function()
        return the.litter.state == "done"
      end,
      go = "bin",
      run = "The dog inspects the bin.",
      once = true,
    },
  },
}

component "crow" { is = "creature", reactions = { jump = "The crow jeers." } }
extend "bin" { after = {
  kick = function()
    spawn("crow", { location = "green" })
  end,
} }

quest "litter" {
  title = "Keep It Tidy",
  points = 5,
  objectives = {
    {
      "gather",
      "Bin the litter",
      goal = 2,
      count = function()
        return #the.bin:contents "wrapper"
      end,
    },
    { "report", "Tell the ranger", needs = "gather" },
  },
  completed = "The green sighs.",
}

deed "armed" { points = 2, title = "finding the axe" }
extend "axe" {
  after = {
    take = function()
      return award "armed" and "It is a fine axe."
    end,
  },
  instead = {
    throw = function()
      unwinnable "The axe is lost."
    end,
  },
}

hint "tidying" {
  title = "What does the ranger want?",
  solved = function()
    return the.litter.state == "done"
  end,
  "Ask her.",
  "Bin the wrappers.",
}
hint "thirst" { title = "Where is the beer?", where = "inn", "Look around you." }
