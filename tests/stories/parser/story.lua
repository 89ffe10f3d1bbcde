-- A house with one of everything that the parser has to tell apart.
story { title = "The Parser's House", start_in = "hall" }

local coin = component "coin" { is = "thing", name = "coin", plural_name = "coins" }

room "hall" {
  description = "A [table] stands under a [peg], beside a [chair].",
  north = "kitchen",
  east = "oak_door",
  west = "porch_door",
  down = "cellar",
  supporter "table" { scenery = true, description = "Scratched pine." },
  supporter "peg" { scenery = true, clothing "hat" { name = "felt hat" } },
  seat "chair" { scenery = true },
  lamp "brass_lamp" { name = "brass lamp", words = "lantern", description = "Dented." },
  thing "iron_key" { name = "iron key" },
  thing "silver_key" { name = "silver key" },
  container "box" { name = "wooden box", open = false, thing "gem" {} },
  container "case" {
    name = "glass case",
    open = false,
    transparent = true,
    fixed = true,
    thing "ruby" { description = "It glows." },
  },
  container "sack" { capacity = 5 },
}

door "oak_door" { name = "oak door", between = { "hall", "study" }, key = "iron_key" }
door "porch_door" { name = "porch door", between = { "hall", "porch" }, open = false }

room "kitchen" {
  description = "Warm.",
  south = "hall",
  north = "yard",
  thing "cup" {},
  thing "pen" {},
  thing "map" {},
  food "apple" {},
  thing "stove" { fixed = true },
  coin "coin_1" {},
  coin "coin_2" {},
  coin "coin_3" {},
}

room "yard" {
  description = "Muddy.",
  south = "kitchen",
  north = "field",
  thing "axe" {},
  thing "scope" { name = "telescope", words = "scope" },
  person "bob" {
    name = "Bob",
    proper = true,
    pronoun = "he",
    description = "He stoops.",
    orders = "take drop go",
    no_order = "“Not likely.”",
    topics = { ["back pain"] = "“Don't get me started.”", map = "“It's upside down.”" },
    no_topic = "“Couldn't say.”",
    gifts = { coin = "“Ta.”" },
    dialogue = {
      start = {
        "“Morning.”",
        { "Nice day.", "“Is it?”" },
        { "Goodbye.", "“Mind the mud.”", to = "end" },
      },
    },
  },
}

room "field" {
  description = "Flat.",
  south = "yard",
  thing "die" {
    instead = {
      roll = function()
        return "It shows " .. roll "1d1000000" .. "."
      end,
    },
  },
  thing "toadstool" {
    instead = {
      eat = function()
        finish("lost", "That was unwise.")
      end,
    },
  },
}

room "porch" {
  description = "Draughty.",
  east = "porch_door",
  thing "jack" { name = "jack-in-the-box" },
  thing "cruet" { name = "salt and pepper" },
  thing "ring" { name = "One Ring", proper = true },
  thing "portrait" { name = "portrait of Dr. Müller" },
  thing "samovar" { name = "Медный самовар" },
  thing "fan" { name = "扇子" },
  thing "key_ring" { name = "key ring" },
  thing "red_button" { name = "button", words = "red", fixed = true },
  thing "blue_button" { name = "button", words = "blue", fixed = true },
}

room "study" { description = "Quiet.", west = "oak_door", creature "dragon" {} }
room "cellar" { description = "Damp.", dark = true, up = "hall", thing "barrel" { fixed = true } }
