-- Rooms, things and everything that opens, lights, holds or is worn.
story { title = "House", max_players = 3, mode = "free", currency = "pennies" }

extend "player" { capacity = 6, money = 3 }

local coin = component "coin" { is = "thing", name = "coin", plural_name = "coins" }

region "indoors" {
  sound = "A clock ticks somewhere.",
  details = { ["floorboards/floor"] = "They creak." },
  entered = function()
    return "It is warmer indoors."
  end,
}

room "hall" {
  region = "indoors",
  description = "A [rug] lies under a [painting].",
  first = "You wipe your feet.",
  details = { ["painting/picture"] = { "A stern aunt.", behind = "brass_key" } },
  north = "oak_door",
  east = "kitchen",
  down = "cellar",
  outside = "garden",
  scenery "rug" { under = "Only dust." },
  scenery "stairs" { plural = true, leads = "down" },
  seat "chair" {},
  supporter "table" { capacity = 2, thing "cup" {} },
  clothing "hat" { covers = "head", initial = "A hat has been flung in the corner." },
  clothing "cap" { covers = "head" },
  lamp "lantern" { fuel = 12 },
  container "sack" { capacity = 3, coin "coin1" {}, coin "coin2" {} },
  container "box" { open = false, thing "letter" { text = "Dear Sir." } },
}

thing "brass_key" {}
door "oak_door" { between = { "hall", "study" }, key = "brass_key" }

room "study" {
  region = "indoors",
  description = "Quiet.",
  south = "oak_door",
  container "case" { open = false, transparent = true, fixed = true, thing "gem" {} },
  thing "atlas" { entries = { ["france/paris"] = "It is over the water." } },
  device "radio" {},
}

room "kitchen" {
  region = "indoors",
  description = "Steamy.",
  west = "hall",
  scenery "tap" { source = "water" },
  vessel "jug" {},
  food "apple" {},
  food "pie" { portions = 2, price = 2 },
  beverage "tea" { article = "some" },
}

room "cellar" {
  region = "indoors",
  dark = true,
  description = "Cobwebs.",
  up = "hall",
  thing "boot" {},
}

room "garden" {
  description = "Green.",
  inside = "hall",
  east = "lane",
  scenery "moon" { distant = true },
  vehicle "cart" {},
}

verb "put_in" { "stash [noun]" }

room "lane" { description = "Muddy.", west = "garden", no_exit = "Hedges hem you in." }
