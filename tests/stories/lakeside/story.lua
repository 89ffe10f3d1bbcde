-- Commands that leave out what they are about, or name what is somewhere else.
story { title = "Lakeside" }

room "shore" {
  name = "The Shore",
  description = "A [lake], a [log] and the [door] of a boathouse. Far off is a [castle].",
  north = "boathouse",
  no_exit = "Nettles. Try {exits}.",
  details = {
    lake = { "Cold.", instead = { swim = "You last a second." } },
    log = { "Mossy.", instead = { sit = { "It is damp.", "It is damp still." } } },
    door = { "Ajar.", instead = { knock = "An oar falls over." } },
    castle = { "Small, from here.", distant = true },
  },
}

room "boathouse" { name = "The Boathouse", description = "Empty.", south = "shore" }
