-- Stairs, waiting, a walker's detour and the core's own phrases.
story { title = "The Tower" }

voice {
  undone = "Forget I said that. You are in {place}.",
  first_doing = "(after {doing})",
  ending_lost = "Oh dear",
}

room "yard" {
  description = "Cobbles.",
  north = "gate",
  east = "shed",
  thing "latchkey" {},
  food "berry" {
    after = {
      eat = function()
        finish("lost")
      end,
    },
  },
  person "warden" { schedule = { { at = 0, go = "hall" } } },
}

door "gate" { between = { "yard", "hall" }, key = "latchkey" }
room "shed" { description = "Tar.", west = "yard", north = "hall" }
room "hall" { description = "Stairs go up.", south = "gate", east = "shed", up = "roof" }

room "roof" {
  description = "Worn [steps] go down.",
  down = "hall",
  details = { steps = "Hollowed by boots.", ["scratches/mark lead"] = "Initials." },
}
