-- Try it with `toybox play .`, and look for mistakes with `toybox check .` and `toybox test .`
story {
  title = "The Lighthouse",
  about = "A small story to build on.",
  intro = "Night is falling, a ship is due, and the lighthouse is dark.",
}

room "jetty" {
  description = "[Waves] slap at the [planks]. The lighthouse stands to the [north](north).",
  details = {
    ["waves/sea water"] = "Cold, grey and getting bigger.",
    ["planks/jetty"] = "Slippery with weed.",
  },
  north = "blue_door",
  person "keeper" {
    pronoun = "she",
    description = "Her ankle is bandaged, and her temper is not much better.",
    dialogue = {
      start = {
        "“Ninety steps,” says the keeper, “and me with this ankle.”",
        { "What happened?", "“A crab happened.”", once = true },
        {
          "Shall I light the lamp?",
          "“You'll want this.” She hands you an iron key.",
          once = "ever",
          effect = function(_, player)
            the.iron_key:move(player)
            the.rescue:begin()
          end,
          to = "end",
        },
        { "Goodbye.", to = "end" },
      },
    },
    topics = { ["ship/boat"] = "“Due within the hour, and she doesn't know about the rocks.”" },
  },
}

thing "iron_key" { description = "Heavy, and cold from the sea air." }

door "blue_door" { between = { "jetty", "tower" }, key = "iron_key" }

room "tower" {
  name = "Top of the Tower",
  description = "Ninety steps later, the whole dark bay lies below you.",
  details = { ["bay/sea"] = "Somewhere out there is a ship.", steps = "Ninety. You counted." },
  south = "blue_door",
  lamp "great_lamp" {
    fixed = true,
    after = {
      switch_on = function()
        the.rescue:complete()
        finish("won", "The beam swings out over the water, and far away a ship changes course.")
      end,
    },
  },
}

quest "rescue" { title = "Light the lamp", text = "It is at the top of the tower.", points = 10 }

hint "door" {
  title = "How do I get into the lighthouse?",
  solved = function()
    return not the.blue_door.locked
  end,
  "Who would have a key?",
  "Talk to the keeper, and offer to help.",
}
