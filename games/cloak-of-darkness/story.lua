-- The design is Roger Firth's, made for comparing story-writing systems. The words are our own.
story {
  title = "Cloak of Darkness",
  about = "Three rooms, one cloak and five minutes at the opera.",
  credits = "After the reference game designed by Roger Firth.",
  intro = [[
    The rain has followed you all the way across town, and you are glad to shut the doors of the
    opera house on it. You had expected a crowd. There is not so much as an usher.
  ]],
}

deed "hung_cloak" { title = "hanging up the cloak" }
deed "read_message" { title = "reading the message" }

room "foyer" {
  name = "Foyer of the Opera House",
  description = [[
    [Chandeliers] blaze over an acre of red [carpet], all for you. The bar is [south](south) and the
    cloakroom [west](west). The street [doors] are north.
  ]],
  details = {
    ["chandeliers/chandelier lights"] = "Somebody lit all those, and then left.",
    ["carpet/red"] = "Deep enough to lose a shoe in.",
    ["doors/street door rain"] = "The rain is still out there, waiting for you.",
    bar = { "It lies to the south.", leads = "south" },
    cloakroom = { "It lies to the west.", leads = "west" },
  },
  north = "You have only just got out of that weather. It can manage without you.",
  south = "bar",
  west = "cloakroom",
}

room "cloakroom" {
  description = [[
    Rows of [holes] in the [wall] show where the hooks used to be. One brass [hook] has held on.
    The foyer is back [east](east).
  ]],
  details = { ["holes/rows"] = "It was a busy place once.", ["wall/walls"] = "Mostly holes." },
  east = "foyer",
  supporter "hook" {
    name = "small brass hook",
    words = "peg",
    scenery = true,
    description = "A small brass hook, screwed to the wall and keen to be of use.",
  },
}

clothing "cloak" {
  name = "black velvet cloak",
  words = "dark coat cape",
  location = "player",
  worn = true,
  description = "Fine velvet, damp at the hem, and so black that the light nearby seems "
    .. "to drain into it.",
  before = {
    ["drop put_on put_in throw give"] = function(_, act)
      return act.room ~= the.cloakroom and "A cloak this good belongs in a cloakroom."
    end,
  },
  after = {
    put_on = function()
      award "hung_cloak"
    end,
  },
}

local HARMLESS = { look = true, back = true, exit = true, go_to = true }

room "bar" {
  name = "Foyer Bar",
  description = "The [bar] is shabbier than the foyer, and just as empty. The way out is "
    .. "[north](north).",
  details = { ["bar/counter"] = "Not a bottle, not a glass, not a barman." },
  north = "foyer",
  saved = { scuffs = 0 },
  dark = function()
    return not the.cloak:within "cloakroom"
  end,
  before = {
    any = function(self, act)
      local harmless = HARMLESS[act.verb] or verbs[act.verb].ticks == false
      if act.actor:in_light() or harmless or act.direction == "north" then
        return false
      end
      if act.verb == "go" then
        self.scuffs = self.scuffs + 2
        return "You blunder about in the dark, and disturb something underfoot. Better go "
          .. "back north."
      end
      self.scuffs = self.scuffs + 1
      return "Careful. In this dark you could easily disturb something."
    end,
  },
  thing "message" {
    words = "sawdust floor scrawled writing",
    fixed = "It would run through your fingers.",
    presence = "Somebody has written a [message] in the sawdust on the floor.",
    instead = {
      ["read examine"] = function()
        if the.bar.scuffs > 1 then
          return finish(
            "lost",
            "Your own feet have been all over it. You can just make out: *You have lost.*"
          )
        end
        award "read_message"
        finish("won", "The letters are as crisp as when they were traced: *You have won.*")
      end,
    },
  },
}

hint "darkness" {
  title = "Why is the bar so dark?",
  "Have a good look at what you are wearing.",
  "Go west, hang the cloak on the hook, and then visit the bar.",
}
