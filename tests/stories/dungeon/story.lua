-- Race, class and fighting. Stats are extreme, so that every blow's outcome is certain.
story { title = "Dungeon", mode = "free", player_hp = 10, player_stats = { might = 20 } }

component "club" { is = "weapon", damage = 4 }
component "mail" { is = "clothing", armour = 2, bonus = { wits = 1 } }

race "elf" { about = "Tall.", stats = { wits = 2 }, hp = -2 }
race "dwarf" { traits = { sees_in_dark = true } }
class "fighter" { items = { "club", "mail" } }
class "bard" { items = { "lute" }, chosen = "A tavern empties." }

thing "lute" {}

room "gate" {
  description = "Grim.",
  north = "lair",
  down = "pit",
  person "guide" {},
  food "bun" { heals = 3 },
}
room "pit" { dark = true, description = "Bones.", up = "gate" }

room "lair" {
  description = "Smelly.",
  south = "gate",
  creature "troll" { hp = 8, damage = 5, stats = { might = 20 }, hostile = true, thing "tooth" {} },
  creature "imp" {
    hp = 1,
    asleep = true,
    defeated = function()
      return "The imp surrenders."
    end,
  },
}
