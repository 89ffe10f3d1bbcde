-- What the seed decides. SURVEY reports what must be true of every layout.
story { title = "Wilds" }

room "jetty" { description = "Wet." }
room "shore" { description = "Dry.", south = "island" }

component "bog" {
  is = "room",
  details = { mud = "Thick." },
  start = function(self)
    self.name =
      compose("<mood> Bog", { mood = { "Sullen", "<very> Deep" }, very = { "Very", "Fairly" } })
  end,
}

labyrinth "marsh" {
  from = "jetty",
  goal = "island",
  size = 9,
  loops = 2,
  filler = "bog",
  scatter = { "boot" },
  room "island" { north = "shore" },
  room "reeds" {},
  room "hut" { optional = true },
}

thing "boot" {}
creature "frog" { location = "reeds", wanders = "marsh", wander_chance = 100 }
creature "heron" {
  location = "jetty",
  idle = { "The heron blinks.", "The heron yawns." },
  idle_chance = 100,
}
person "poet" { location = "jetty", one_of = "guest" }
person "spy" { location = "jetty", one_of = "guest" }
thing "ghost" { location = "jetty", appears = 0 }
thing "oar" { starts_in = { "hut", "reeds" } }

happening "owl" { where = "jetty", chance = 100, cooldown = 2, "An owl coughs." }
happening "splash" { where = "marsh", chance = 100, once = true, "Something splashes." }

verb "survey" {
  "survey",
  run = function()
    local joined, one_way = 0, 0
    for _, place in ipairs(the.marsh:contents "room") do
      joined = joined + (the.heron:route(place) and 1 or 0)
      for _, exit in ipairs(place:exits()) do
        local back = exit.to:exits()
        one_way = one_way + 1
        for _, way in ipairs(back) do
          one_way = one_way - (way.to == place and 1 or 0)
        end
      end
    end
    local facts = "{joined} joined, {one_way} one-way, {guests} guest, frog {frog}, boot {boot}."
    say(facts, {
      joined = joined,
      one_way = one_way,
      guests = #the.jetty:contents "person",
      frog = the.frog:within "marsh" and "in" or "out",
      boot = the.boot:within "marsh" and "in" or "out",
    })
  end,
}
